import { html } from "/lib/preact.js";
import { t } from "../backend.js";
import { figure, onSubmit } from "../ui/parts.js";

/** @import { Command } from "/sdk/meanwhile.js" */
/** @import { Company, View } from "./map.js" */
/** @typedef {{orders: Command[], ready: boolean, preview: Company}} Mine */
/** @typedef {(command: Command) => unknown} Send */

const USUAL_BID = 20_000;

/**
 * @param {View} view
 * @param {Command} order
 */
export function describe(view, { type, model, airport, amount, from, to }) {
  const name = (/** @type {string} */ code) => view.airports[code]?.name ?? "";
  return t(`order.${type}`, {
    model: t(`plane.${model}`),
    airport: name(airport),
    amount,
    from: name(from),
    to: name(to),
  });
}

/** @param {{view: View, mine: Mine, code: string, send: Send}} props */
export function AirportPanel({ view, mine: { preview }, code, send }) {
  const airport = view.airports[code];
  const others = Object.keys(view.airports).filter(
    (other) => other !== code && preview.slots[other] && preview.slots[code],
  );
  const flies = (/** @type {string} */ other) =>
    preview.routes.some(({ from, to }) => [from, to].includes(code) && [from, to].includes(other));
  const bid = onSubmit(({ amount }) => send({ type: "bid", airport: code, amount: Number(amount) }));
  return html`<section class="card">
    <h2 class="spread">${airport.name}<small>${t("airline.demand", airport)}</small></h2>
    <p class="soft">${t("airline.slots", { ...airport, mine: preview.slots[code] ?? 0, rent: view.slotRent })}</p>
    <form class="row" onSubmit=${bid}>
      <input name="amount" type="number" min="1" defaultValue=${USUAL_BID} aria-label=${t("airline.amount")} required />
      <button disabled=${airport.onOffer === 0}>${t("airline.bid")}</button>
    </form>
    ${others.length === 0 && html`<p class="soft">${t("airline.how")}</p>`}
    <ul class="list">
      ${others.map((to) => {
        const { name, x, y } = view.airports[to];
        const type = flies(to) ? "closeRoute" : "openRoute";
        return html`<li>
          <span>${t("airline.distance", { name, km: Math.round(Math.hypot(x - airport.x, y - airport.y)) })}</span>
          <button onClick=${() => send({ type, from: code, to })}>${t(`airline.${type}`)}</button>
        </li>`;
      })}
    </ul>
  </section>`;
}

/** @param {{view: View, mine: Mine, send: Send}} props */
export function Orders({ view, mine: { orders, ready, preview }, send }) {
  return html`<section class="card" aria-label=${t("airline.orders")}>
    <h2 class="spread">${t("airline.orders")}<small>${t("airline.left", { cash: preview.cash })}</small></h2>
    <div class="row">
      ${Object.entries(view.models).map(
        ([model, plane]) => html`<button class="tile" onClick=${() => send({ type: "buyPlane", model })}>
          <b>${t("order.buyPlane", { model: t(`plane.${model}`) })}</b>
          <span>${figure(plane.price)}</span>
          <span>${t("airline.plane", { range: plane.range, count: preview.planes[model] ?? 0 })}</span>
        </button>`,
      )}
    </div>
    ${orders.length === 0 && html`<p class="soft">${t("airline.noOrders")}</p>`}
    <ol class="orders">${orders.map((order) => html`<li>${describe(view, order)}</li>`)}</ol>
    <div class="row">
      <button disabled=${orders.length === 0 && !ready} onClick=${() => send({ type: "undo" })}>${t("airline.undo")}</button>
      <button class="primary" disabled=${ready} onClick=${() => send({ type: "ready" })}>${t(ready ? "airline.waiting" : "airline.ready")}</button>
    </div>
  </section>`;
}
