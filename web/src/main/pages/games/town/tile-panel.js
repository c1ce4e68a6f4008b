import { html } from "/lib/preact.js";
import { t } from "../backend.js";
import { Amounts, duration } from "../ui/parts.js";
import { Output } from "./tools.js";
import { buildingAt, groundAt, keyOf, plotAt } from "./view.js";

/** @import { Building, Stocks, View } from "./view.js" */
/** @import { Command } from "/sdk/meanwhile.js" */
/** @typedef {{label: string, command: Command, cost?: Stocks, question?: string}} Action */
/** @typedef {{title: string, notes: string[], actions: Action[]}} Description */

/** @type {Record<string, string>} */
const GROUNDS = { ".": "grass", T: "tree", "~": "water", "^": "rock", "=": "highway", "#": "road", "+": "lostRoad" };

/** @type {(type: string, cost?: Stocks, more?: object) => Action} */
const action = (type, cost, more) => ({ label: t(`town.do.${type}`), command: { type, ...more }, cost });

/**
 * What is on a tile, and what its builder can do there.
 * @param {{view: View, tile: import("../ui/stage.js").Point, send?: (command: Command) => unknown}} props
 */
export function TilePanel({ view, tile, send }) {
  const building = buildingAt(view, tile);
  const kind = building && view.catalog.buildings[building.type];
  const { title, notes, actions } = building ? describeBuilding(view, building) : describeGround(view, tile);
  return html`<section class="card" aria-label=${t("town.tile")}>
    <h2 class="spread" aria-live="polite">${title}<small>${tile.x}, ${tile.y}</small></h2>
    ${kind && html`<${Output} kind=${kind} level=${Math.max(1, building.level)} />`}
    ${notes.map((note) => html`<p class="soft">${note}</p>`)}
    ${
      send &&
      actions.length > 0 &&
      html`<div class="row wrap">
      ${actions.map(
        ({
          label,
          command,
          cost,
          question,
        }) => html`<button key=${label} onClick=${() => (!question || confirm(question)) && send({ ...command, ...tile })}>
          ${label}${cost && html`<${Amounts} of=${cost} />`}
        </button>`,
      )}
    </div>`
    }
  </section>`;
}

/**
 * @param {View} view
 * @param {import("../ui/stage.js").Point} tile
 * @returns {Description}
 */
function describeGround(view, tile) {
  const sapling = view.trees[keyOf(tile)];
  const ground = sapling ? "tree" : GROUNDS[groundAt(view, tile) ?? "."];
  const title = t(`town.ground.${ground}`);
  const plot = plotAt(view, tile);
  if (plot === "forSale")
    return { title, notes: [t("town.forSale")], actions: [action("buyLand", view.map.plotPrice)] };
  if (plot !== "owned") return { title, notes: [t("town.tooFar")], actions: [] };
  if (sapling?.ripeAt > view.age) {
    return {
      title,
      notes: [t("town.grownIn", { time: duration(sapling.ripeAt - view.age) })],
      actions: [action("demolish")],
    };
  }
  if (ground === "tree") return { title, notes: [], actions: [action("fell")] };
  if (ground === "road" || ground === "lostRoad") return { title, notes: [], actions: [action("demolish")] };
  return { title, notes: [t("town.controls")], actions: [] };
}

/**
 * @param {View} view
 * @param {Building} building
 * @returns {Description}
 */
function describeBuilding({ age, catalog, population, slowed }, { type, level, status, doneAt, crop, ripeAt = 0 }) {
  const kind = catalog.buildings[type];
  const next = kind?.levels[level];
  const notes = ["site", "working"].includes(status) ? [] : [t(`town.status.${status}`)];
  const actions = [];
  if (slowed[type]) {
    const lacks = slowed[type].lacks.map((stock) => t(`stock.${stock}`)).join(", ");
    notes.push(t("town.slowed", { percent: slowed[type].percent, lacks }));
  }
  if (crop && ripeAt > age) notes.push(t("town.ripeIn", { time: duration(ripeAt - age) }));
  else if (crop) actions.push(action("harvest"));
  else if (kind?.field && level > 0) {
    for (const [name, seed] of Object.entries(catalog.crops).filter(([, each]) => each.population <= population)) {
      const label = t("town.do.plant", { crop: seed.title, time: duration(seed.growSeconds) });
      actions.push({ ...action("plant", seed.cost, { crop: name }), label });
    }
  }
  if (doneAt !== undefined) {
    const gems = Math.max(1, Math.ceil((doneAt - Math.floor(age) + 1) / catalog.secondsPerGem));
    notes.push(t("town.doneIn", { time: duration(doneAt - age) }));
    actions.push(action("hurry", { gems }, { maxGems: gems }));
  } else if (next?.population > population) notes.push(t("town.upgradeAt", { population: next.population }));
  else if (next) actions.push(action("upgrade", next.cost));
  if (level > 0 && Object.values(kind?.perHour ?? {}).some((rate) => rate < 0)) {
    actions.push(action(status === "paused" ? "resume" : "pause"));
  }
  const name = kind?.title ?? type;
  return {
    title: level > 1 ? t("town.level", { name, level }) : name,
    notes,
    actions: [...actions, { ...action("demolish"), question: t("town.sureToRemove", { name }) }],
  };
}
