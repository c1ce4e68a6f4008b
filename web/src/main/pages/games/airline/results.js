import { html } from "/lib/preact.js";
import { t } from "../backend.js";
import { figure, signed } from "../ui/parts.js";
import { liveryOf } from "./map.js";
import { describe } from "./orders.js";

/** @import { View } from "./map.js" */

/** @param {{view: View, me: string}} props */
export function Standings({ view, me }) {
  const ranked = Object.entries(view.companies).sort(([, a], [, b]) => b.worth - a.worth);
  return html`<ol class="list scores" aria-label=${t("airline.standings")}>
    ${ranked.map(
      ([id, { name, worth, profit }]) => html`<li class="livery-${liveryOf(view, id)}">
        <span>${id === me ? t("page.you", { name }) : name}</span>
        ${profit !== 0 && html`<small>${signed(profit)}</small>`}${figure(worth)}
      </li>`,
    )}
  </ol>`;
}

/** @param {{view: View, me: string, events: Record<string, any>[]}} props `events` are those of the last turn's end */
export function Results({ view, me, events }) {
  const name = (/** @type {string} */ code) => view.airports[code].name;
  const lines = [
    ...(view.companies[me]?.routes ?? []).map(({ from, to, passengers, profit }) =>
      t("result.route", { from: name(from), to: name(to), passengers, profit: signed(profit) }),
    ),
    ...events
      .filter(({ type, company }) => type === "orderFailed" && company === me)
      .map(({ order, code }) => t("result.failed", { order: describe(view, order), why: t(`result.${code}`) })),
    ...events
      .filter(({ type }) => type === "slotSold")
      .sort((a, b) => Number(b.company === me) - Number(a.company === me))
      .map(({ airport, company, amount }) =>
        t("result.slot", { company: view.companies[company]?.name ?? "", airport: name(airport), amount }),
      ),
  ];
  const title = t("result.title", { turn: events.at(-1)?.turn ?? (view.over ? view.turn : view.turn - 1) });
  return html`<section class="card results" aria-label=${title}>
    <h2>${title}</h2>
    ${lines.length === 0 && html`<p class="soft">${t("result.none")}</p>`}
    <ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>
  </section>`;
}
