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

/**
 * The last turn's results, and those of earlier turns, which may have passed while I was away.
 * @param {{view: View, me: string}} props
 */
export function Results({ view, me }) {
  const last = view.over ? view.turn : view.turn - 1;
  const flights = (view.companies[me]?.routes ?? []).map(({ from, to, passengers, profit }) =>
    t("result.route", {
      from: view.airports[from].name,
      to: view.airports[to].name,
      passengers,
      profit: signed(profit),
    }),
  );
  const earlier = Object.keys(view.results)
    .map(Number)
    .filter((turn) => turn < last)
    .reverse();
  const concernsMe = (/** @type {number} */ turn) =>
    Object.values(view.results[turn] ?? {}).some((outcomes) => outcomes.some(({ company }) => company === me));
  const myLatest = [last, ...earlier].find(concernsMe);
  const title = t("result.title", { turn: last });
  return html`<section class="card results" aria-label=${title}>
    <h2>${title}</h2>
    ${flights.length === 0 && html`<p class="soft">${t("result.none")}</p>`}
    <${Lines} of=${[...flights, ...outcomesOf(view, last, me)]} />
    ${earlier.map(
      (turn) => html`<details key=${turn} open=${turn === myLatest}>
        <summary>${t("result.earlier", { turn })}</summary>
        <${Lines} of=${outcomesOf(view, turn, me)} />
      </details>`,
    )}
  </section>`;
}

/** @param {{of: string[]}} props */
const Lines = ({ of }) => html`<ul>${of.map((line) => html`<li>${line}</li>`)}</ul>`;

/**
 * My failed orders, my slots, and then the others' slots.
 * @param {View} view
 * @param {number} turn
 * @param {string} me
 */
function outcomesOf(view, turn, me) {
  const { slotsSold = [], ordersFailed = [] } = view.results[turn] ?? {};
  return [
    ...ordersFailed
      .filter(({ company }) => company === me)
      .map(({ order, code }) => t("result.failed", { order: describe(view, order), why: t(`result.${code}`) })),
    ...[...slotsSold]
      .sort((a, b) => Number(b.company === me) - Number(a.company === me))
      .map(({ airport, company, amount }) =>
        t("result.slot", {
          company: view.companies[company].name,
          airport: view.airports[airport].name,
          amount,
        }),
      ),
  ];
}
