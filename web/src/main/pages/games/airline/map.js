import { html } from "/lib/preact.js";
import { t, wardrobe } from "../backend.js";

/** @typedef {Record<string, number | undefined>} Counts */
/** @typedef {{from: string, to: string, model: string, passengers: number, profit: number}} Route */
/** @typedef {{name: string, cash: number, worth: number, profit: number, planes: Counts, slots: Counts, routes: Route[]}} Company */
/** @typedef {{name: string, x: number, y: number, demand: number, slots: number, free: number, onOffer: number}} Airport */
/**
 * @typedef {object} TurnResults
 * @property {{airport: string, company: string, amount: number}[]} slotsSold
 * @property {{company: string, order: import("/sdk/meanwhile.js").Command, code: string}[]} ordersFailed
 */
/**
 * @typedef {object} View
 * @property {number} turn
 * @property {number} turns
 * @property {string} [deadline]
 * @property {boolean} open
 * @property {boolean} over
 * @property {string} [winner]
 * @property {number} slotRent
 * @property {Record<string, {price: number, seats: number, range: number}>} models
 * @property {Record<string, Airport>} airports
 * @property {Record<string, Company>} companies
 * @property {Record<number, TurnResults | undefined>} results
 */

/** In km, as the picture of the map is drawn. */
const [LEFT, TOP, WIDTH, HEIGHT] = [-200, -150, 3150, 2850];

/** @type {(view: View, company: string) => number} */
export const liveryOf = (view, company) => Object.keys(view.companies).sort().indexOf(company);

/** @param {{view: View, me: string, planned: {from: string, to: string}[], chosen: string, onChoose: (code: string) => void}} props */
export function RouteMap({ view, me, planned, chosen, onChoose }) {
  const flights = [
    ...Object.entries(view.companies).flatMap(([id, { routes }]) =>
      routes.map((route) => ({ ...route, id, flying: true })),
    ),
    ...planned.map((route) => ({ ...route, id: me, flying: false })),
  ];
  return html`<svg class="route-map" viewBox="${LEFT} ${TOP} ${WIDTH} ${HEIGHT}" role="group" aria-label=${t("airline.map")}>
    <image href=${wardrobe.picture("airline/map")?.url} x=${LEFT} y=${TOP} width=${WIDTH} height=${HEIGHT} />
    ${flights.map(
      ({ from, to, id, flying }) =>
        html`<${Flight} ends=${[from, to].sort().map((code) => view.airports[code])} livery=${liveryOf(view, id)} flying=${flying} />`,
    )}
    ${Object.entries(view.airports).map(
      ([code, { name, x, y, demand }]) => html`<g
        class="airport" transform="translate(${x} ${y})" role="button" tabindex="0" aria-label=${name} aria-pressed=${code === chosen}
        onClick=${() => onChoose(code)}
        onKeyDown=${(/** @type {KeyboardEvent} */ event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), onChoose(code))}
      >
        <circle class="reach" r="150" />
        <circle class="halo" r=${45 + demand} />
        <circle class=${view.companies[me]?.slots[code] ? `held livery-${liveryOf(view, me)}` : "dot"} r=${18 + demand * 0.7} />
        <text y=${100 + demand}>${name}</text>
      </g>`,
    )}
  </svg>`;
}

/** @param {{ends: Airport[], livery: number, flying: boolean}} props */
function Flight({ ends: [from, to], livery, flying }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  // Each company has its own bend, so that rivals on one route can both be seen.
  const bend = (livery % 2 ? -1 : 1) * (0.12 + 0.06 * livery);
  const [x, y] = [from.x + dx / 2 + (dy * bend) / 2, from.y + dy / 2 - (dx * bend) / 2];
  const heading = (Math.atan2(dy, dx) * 180) / Math.PI;
  return html`
    <path class="flight livery-${livery} ${flying ? "" : "planned"}" d="M${from.x} ${from.y}q${dx / 2 + dy * bend} ${dy / 2 - dx * bend} ${dx} ${dy}" />
    ${
      flying &&
      html`<image href=${wardrobe.picture("airline/plane")?.url} x="-65" y="-65" width="130" height="130" transform="translate(${x} ${y}) rotate(${heading})" />`
    }
  `;
}
