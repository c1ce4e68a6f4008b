import { html } from "/lib/preact.js";
import { t } from "../backend.js";
import { Amounts, Art, duration, figure, signed } from "../ui/parts.js";

/** @import { Stocks, View } from "./view.js" */
/** @typedef {{seconds: number, gains: Stocks, finished: Stocks, ripened: Stocks, ranShort: Stocks, full: Stocks, goals: string[]}} Away */

const GOALS_SHOWN = 3;

/** @param {{view: View, gems: number | undefined}} props */
export function Stores({ view, gems }) {
  const inUse = Object.entries(view.stores).filter(([stock, { perHour }]) => view.stocks[stock] > 0 || perHour !== 0);
  return html`<ul class="stores" aria-label=${t("town.stores")}>
    ${inUse.map(
      ([stock, { cap, perHour }]) => html`<li title=${t("town.cap", { stock: t(`stock.${stock}`), cap })}>
        <${Amounts} of=${{ [stock]: view.stocks[stock] }} />
        ${perHour !== 0 && html`<small>${view.stocks[stock] >= cap ? t("town.full") : t("town.rate", { rate: signed(perHour) })}</small>`}
      </li>`,
    )}
    <li><${Amounts} of=${{ people: view.population }} /><small>${t("town.free", { count: view.freeWorkers })}</small></li>
    ${gems !== undefined && html`<li><${Amounts} of=${{ gems }} /></li>`}
  </ul>`;
}

/** @param {{view: View}} props */
export function Goals({ view }) {
  const open = Object.values(view.goals).filter((goal) => !goal.reached);
  return html`<section class="card">
    <h2>${t("town.goals")}</h2>
    ${open.length === 0 && html`<p class="soft">${t("town.noGoals")}</p>`}
    ${open.slice(0, GOALS_SHOWN).map(
      ({ title, progress, count, gems }) => html`<label class="goal">
        <span class="spread">${title}<${Amounts} of=${{ gems }} /></span>
        <progress max=${count} value=${progress}></progress>
      </label>`,
    )}
  </section>`;
}

/** @param {{away: Away, view: View, onClose: () => void}} props */
export function AwayCard({ away, view: { catalog, goals }, onClose }) {
  /** @type {(figures: Stocks, line: (name: string, figure: number) => string) => string[]} */
  const each = (figures, line) => Object.entries(figures ?? {}).map(([name, value]) => line(name, value));
  const news = [
    ...each(away.finished, (type, count) =>
      t("away.finished", { count, name: catalog.buildings[type]?.title ?? type }),
    ),
    ...each(away.ripened, (crop, count) =>
      t("away.ripened", { count, name: catalog.crops[crop]?.title ?? t("town.ground.tree") }),
    ),
    ...each(away.ranShort, (stock, seconds) =>
      t("away.short", { stock: t(`stock.${stock}`), time: duration(seconds) }),
    ),
    ...each(away.full, (stock, seconds) => t("away.full", { stock: t(`stock.${stock}`), time: duration(seconds) })),
    ...(away.goals ?? []).map((goal) =>
      t("town.reached", { title: goals[goal]?.title ?? goal, gems: figure(goals[goal]?.gems ?? 0) }),
    ),
  ];
  return html`<section class="card overlay away" aria-labelledby="away-title">
    <${Art} name="town/mill" />
    <h2 id="away-title">${t("away.title")}</h2>
    <p class="soft">${t("away.passed", { time: duration(away.seconds) })}</p>
    <${Amounts} of=${away.gains ?? {}} format=${signed} />
    <ul>${news.map((line) => html`<li>${line}</li>`)}</ul>
    <button class="primary" onClick=${onClose}>${t("away.close")}</button>
  </section>`;
}
