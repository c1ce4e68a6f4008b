import { html } from "/lib/preact.js";
import { t } from "../backend.js";
import { Amounts, Art, duration, signed } from "../ui/parts.js";

/** @import { BuildingType, Stocks, View } from "./view.js" */
/**
 * @typedef {object} Tool
 * @property {string} picture Also its id.
 * @property {string} title
 * @property {number} size
 * @property {Stocks} cost
 * @property {number} population That unlocks it.
 * @property {import("/sdk/meanwhile.js").Command} command Lacking only the tile.
 * @property {BuildingType} [kind]
 */

/**
 * @param {View} view
 * @returns {Tool[]}
 */
export function toolsOf({ catalog }) {
  const tools = Object.entries(catalog.buildings).map(([building, kind]) => {
    const { title, size, levels } = kind;
    return /** @type {Tool} */ ({
      ...levels[0],
      picture: building,
      title,
      size,
      kind,
      command: { type: "build", building },
    });
  });
  tools.push({
    picture: "road",
    title: t("town.road"),
    size: 1,
    cost: catalog.roadCost,
    population: 0,
    command: { type: "road" },
  });
  if (catalog.trees) tools.push({ ...catalog.trees, picture: "tree", size: 1, command: { type: "plantTree" } });
  return tools.sort((a, b) => a.population - b.population);
}

/** @param {{view: View, chosen: Tool | undefined, onChoose: (picture?: string) => void}} props */
export function BuildMenu({ view, chosen, onChoose }) {
  return html`<div class="build-menu" role="group" aria-label=${t("town.build")}>
    ${toolsOf(view).map(({ picture, title, cost, population }) => {
      const locked = population > view.population;
      const inHand = picture === chosen?.picture;
      return html`<button class="tile" disabled=${locked} aria-pressed=${inHand} onClick=${() => onChoose(inHand ? undefined : picture)}>
        <${Art} name="town/${picture}" />
        <b>${title}</b>
        ${locked ? t("town.locked", { population }) : html`<${Amounts} of=${cost} />`}
      </button>`;
    })}
  </div>`;
}

/** @param {{tool: Tool, onDone: () => void}} props */
export function ToolPanel({ tool: { title, kind }, onDone }) {
  return html`<section class="card">
    <h2>${title}</h2>
    <p>${t("town.place")}</p>
    ${
      kind &&
      html`<${Output} kind=${kind} level=${1} />
      <p class="soft">
        ${t("town.takes", { time: duration(kind.levels[0].buildSeconds) })}${" "}
        ${kind.workers > 0 && t("town.workers", { count: kind.workers })} ${kind.needsRoad && t("town.needsRoad")}${" "}
        ${kind.beside && t(`town.beside.${kind.beside}`)}
      </p>`
    }
    <button onClick=${onDone}>${t("town.done")}</button>
  </section>`;
}

/** @param {{kind: BuildingType, level: number}} props */
export function Output({ kind: { perHour, residents }, level }) {
  return html`
    ${
      Object.keys(perHour).length > 0 &&
      html`<p>${t("town.perHour")} <${Amounts} of=${perHour} format=${(/** @type {number} */ rate) => signed(rate * level)} /></p>`
    }
    ${residents > 0 && html`<p>${t("town.homeOf")} <${Amounts} of=${{ people: residents * level }} /></p>`}
  `;
}
