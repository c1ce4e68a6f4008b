import { html } from "/lib/preact.js";
import { t } from "../backend.js";
import { Amounts, Art, duration, signed } from "../ui/parts.js";

/** @import { Stocks, View } from "./view.js" */
/** @typedef {{seconds: number, gains: Stocks, finished: Stocks, ripened: Stocks, ranShort: Stocks, full: Stocks, goals: string[]}} Away */

const GOALS_SHOWN = 3;
const WORTH_TELLING_SECONDS = 300;

/** @param {{view: View, gems: number | undefined}} props */
export function Stores({ view, gems }) {
  const inUse = Object.entries(view.stores).filter(([stock, { perHour }]) => view.stocks[stock] > 0 || perHour !== 0);
  return html`<ul class="stores" aria-label=${t("town.stores")}>
    ${inUse.map(
      ([stock, { cap, perHour }]) => html`<li title=${t("town.cap", { stock: t(`stock.${stock}`), cap })}>
        <${Amounts} of=${{ [stock]: view.stocks[stock] }} />
        ${Math.abs(perHour) >= 1 && html`<small>${view.stocks[stock] >= cap ? t("town.full") : t("town.rate", { rate: signed(perHour) })}</small>`}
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
  /** @type {(counts: Stocks, titles: Record<string, {title: string}>) => string[]} */
  const counted = (counts, titles) =>
    Object.entries(counts).map(([name, count]) => `${count} × ${titles[name]?.title ?? name}`);
  const timed = (/** @type {Stocks} */ seconds) =>
    Object.entries(seconds)
      .filter(([, span]) => span >= WORTH_TELLING_SECONDS)
      .map(([stock, span]) => `${t(`stock.${stock}`)} (${duration(span)})`);
  const news = Object.entries({
    finished: counted(away.finished, catalog.buildings),
    ripened: counted(away.ripened, catalog.crops),
    goals: away.goals.map((goal) => goals[goal]?.title ?? goal),
    short: timed(away.ranShort),
    full: timed(away.full),
  }).filter(([, items]) => items.length > 0);
  return html`<section class="card overlay away" aria-labelledby="away-title">
    <h2 id="away-title"><${Art} name="logo" /> ${t("away.title")}</h2>
    <p class="soft">${t("away.passed", { time: duration(away.seconds) })}</p>
    <${Amounts} of=${away.gains} format=${signed} />
    <ul>${news.map(([kind, items]) => html`<li><b>${t(`away.${kind}`)}</b> ${items.join(", ")}</li>`)}</ul>
    <button class="primary" onClick=${onClose}>${t("away.close")}</button>
  </section>`;
}
