import { html } from "./html.js";
import { may } from "../api.js";

/** @import {View} from "../../lib/preact.js" */
/** @import {Json} from "../api.js" */
/** @typedef {Record<string, (row: Json) => View>} Columns By heading. The one named Actions has no visible heading. */

/** @param {{title: View, about?: View, children?: View}} props */
export function Heading({ title, about, children }) {
  return html`<div class="heading">
    <div>
      <h1>${title}</h1>
      ${about && html`<p class="soft">${about}</p>`}
    </div>
    <div class="actions">${children}</div>
  </div>`;
}

/** @param {{title: string, actions?: View, children: View}} props */
export function Card({ title, actions, children }) {
  return html`<section class="card" aria-label=${title}>
    <div class="heading">
      <h2>${title}</h2>
      <div class="actions">${actions}</div>
    </div>
    ${children}
  </section>`;
}

/** A button that only this role and stronger ones see. @param {{needs: string} & Json} props */
export function Action({ needs, ...button }) {
  return may(needs) && html`<button ...${button} />`;
}

/** @param {{rows: Json[], columns: Columns}} props */
export function Table({ rows, columns }) {
  const all = Object.entries(columns);
  return html`<div class="scrolls" tabindex="0">
    <table>
      <thead>
        <tr>
          ${all.map(([name]) => html`<th><span class=${name === "Actions" ? "unseen" : ""}>${name}</span></th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr>
              ${all.map(([name, cell]) => html`<td class=${name === "Actions" ? "last" : ""}>${cell(row)}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** Those that are false or null are left out. @param {{of: Record<string, View>}} props */
export function Facts({ of }) {
  const facts = Object.entries(of).filter(([, value]) => (value ?? false) !== false);
  return html`<dl class="facts">
    ${facts.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

/** @param {{tone?: "good" | "warn" | "bad", children: View}} props */
export function Badge({ tone, children }) {
  return html`<span class="badge ${tone ?? ""}">${children}</span>`;
}

/** @param {{children: View}} props */
export function Empty({ children }) {
  return html`<p class="empty">${children}</p>`;
}

/** @param {{title: string, value: unknown, open?: boolean}} props */
export function Raw({ title, value, open }) {
  const text = typeof value === "string" ? value : JSON.stringify(value, null, 2);
  return html`<details open=${open}>
    <summary>${title}</summary>
    <pre tabindex="0">${text}</pre>
  </details>`;
}
