import { html, useState } from "../ui/html.js";
import { call, getAll } from "../api.js";
import { time } from "../ui/format.js";
import { ask, Field, leave, Percent } from "../ui/forms.js";
import { List, Load } from "../ui/load.js";
import { Action, Badge, Heading } from "../ui/parts.js";

/** @import {View} from "../../lib/preact.js" */
/** @import {Json} from "../api.js" */

/** @type {Record<string, string>} */
export const AUDIENCES = { everyone: "all players", "new-players": "new players" };
const KINDS = { conversion: "Share who did it", sum: "Sum per player", retention: "Retention" };

/** @param {Json} experiment */
export const stateOf = ({ state }) => html`<${Badge} tone=${state === "running" && "good"}>${state}<//>`;

/** @type {import("../ui/parts.js").Columns} */
const COLUMNS = {
  Experiment: ({ key }) => html`<a href="#/experiments/${key}">${key}</a>`,
  State: stateOf,
  Enrols: ({ percent, enroll }) => `${percent}% of ${AUDIENCES[enroll]}`,
  Groups: ({ groups }) => groups.map((/** @type {Json} */ group) => group.name).join(", "),
  Started: ({ startedAt }) => time(startedAt),
};

export function Experiments() {
  return html`<${Heading}
      title="Experiments"
      about="Give groups of players different releases, and see which does better."
    >
      <${Action} needs="live-ops" class="primary" onClick=${draft}>New experiment<//>
    <//>
    <div class="card"><${List} from="/experiments" columns=${COLUMNS} empty="There is no experiment yet." /></div>`;
}

/** @param {{title: string, add: string, least: number, row: (index: number) => View}} props */
function Rows({ title, add, least, row }) {
  const [length, setLength] = useState(least);
  return html`<fieldset name=${title}>
    <legend>${title}</legend>
    ${Array.from({ length }, (_, index) => html`<div class="row">${row(index)}</div>`)}
    <button type="button" class="plain" onClick=${() => setLength(length + 1)}>${add}</button>
    ${length > least && html`<button type="button" class="plain" onClick=${() => setLength(length - 1)}>Remove the last</button>`}
  </fieldset>`;
}

/** The values in each of the {@link Rows} with this title. @param {HTMLFormElement} form @param {string} title */
function rowsOf(form, title) {
  return Array.from(form.querySelectorAll(`[name=${title}] .row`), (row) => {
    const fields = /** @type {NodeListOf<HTMLInputElement>} */ (row.querySelectorAll("[name]"));
    return Object.fromEntries(Array.from(fields, (field) => [field.name, field.value.trim()]));
  });
}

/** @param {Json[]} releases */
function groupRows(releases) {
  const options = { "": "No change", ...Object.fromEntries(releases.map(({ name }) => [name, name])) };
  /** @param {number} index */
  const row = (index) =>
    html`<${Field}
        label=${index ? `Group ${index + 1}` : "Control"}
        name="name"
        initial=${index ? "" : "control"}
        required
      />
      <${Field} label="Weight" name="weight" type="number" min="0.001" step="any" initial="1" required />
      <${Field} label="Release" name="release" options=${options} />`;
  return html`<${Rows} title="Groups" add="Add a group" least=${2} row=${row} />`;
}

function MetricRow() {
  const [kind, setKind] = useState("conversion");
  return html`<${Field} label="Metric" name="name" placeholder="Buyers" required />
    <${Field} label="Event" name="event" placeholder="server.purchase.hat" required />
    <${Field}
      label="Kind"
      name="kind"
      options=${KINDS}
      initial=${kind}
      onChange=${(/** @type {Json} */ event) => setKind(event.target.value)}
    />
    ${kind === "retention" && html`<${Field} label="Day" name="day" type="number" min="0" initial="1" required />`}`;
}

function draft() {
  ask({
    title: "New experiment",
    body: html`<div class="row">
        <${Field} label="Key" name="key" placeholder="cheaper-hats" required />
        <${Field} label="Enrol" name="enroll" options=${AUDIENCES} />
        <${Percent} label="Share (%)" initial=${100} />
      </div>
      <${Load} from="releases" using=${() => getAll("/releases")}>${groupRows}<//>
      <${Rows} title="Metrics" add="Add a metric" least=${1} row=${() => html`<${MetricRow} />`} />`,
    submit: "Save as a draft",
    async action({ key, enroll, percent }, form) {
      const groups = rowsOf(form, "Groups").map(({ name, weight, release }) => ({
        name,
        weight: Number(weight),
        release: release || undefined,
      }));
      const metrics = rowsOf(form, "Metrics").map(({ day, ...metric }) => ({ ...metric, day: day && Number(day) }));
      const made = await call("POST", "/experiments", {
        key: key.trim(),
        enroll,
        percent: Number(percent),
        groups,
        metrics,
      });
      await leave(`#/experiments/${made.key}`);
    },
  });
}
