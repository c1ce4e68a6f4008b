import { html, useState } from "../ui/html.js";
import { call, getAll, query } from "../api.js";
import { ask, Field, leave, Percent, Reason } from "../ui/forms.js";
import { Load } from "../ui/load.js";

/** @import {View} from "../../lib/preact.js" */
/** @import {Json} from "../api.js" */

/** @type {Record<string, string>} */
export const AUDIENCES = { everyone: "all players", "new-players": "new players" };

/** @type {Record<string, string>} */
export const KINDS = { conversion: "Share who did it", sum: "Sum per player", retention: "Retention" };

const BLANK = { percent: 100, groups: [{ name: "control" }, {}], metrics: [{}] };

export function newDraft() {
  ask({
    title: "New experiment",
    body: html`<${DraftFields} draft=${BLANK} />`,
    submit: "Save as a draft",
    async action(values, form) {
      const made = await call("POST", "/experiments", draftOf(values, form));
      await leave(`#/experiments/${made.key}`);
    },
  });
}

/** @param {Json} draft */
export function editDraft(draft) {
  ask({
    title: `Edit ${draft.key}`,
    body: html`<${DraftFields} draft=${draft} />`,
    submit: "Save",
    action: (values, form) => call("PUT", `/experiments/${draft.key}`, draftOf(values, form)),
  });
}

/** @param {string} key */
export function discardDraft(key) {
  ask({
    title: `Discard ${key}?`,
    body: html`<p>Its testers get the usual files again, and its key will be free.</p>
      <${Reason} />`,
    submit: "Discard",
    danger: true,
    action: (reason) => call("DELETE", query(`/experiments/${key}`, reason)).then(() => leave("#/experiments")),
  });
}

/** @param {{draft: Json}} props */
function DraftFields({ draft: { key, enroll, percent, groups, metrics } }) {
  /** @param {Json[]} releases */
  function groupRows(releases) {
    const options = { "": "No change", ...Object.fromEntries(releases.map(({ name }) => [name, name])) };
    /** @param {Json} group @param {number} index */
    const row = ({ name, weight = 1, release = "" }, index) =>
      html`<${Field} label=${index ? `Group ${index + 1}` : "Control"} name="name" initial=${name} required />
        <${Field} label="Weight" name="weight" type="number" min="0.001" step="any" initial=${weight} required />
        <${Field} label="Release" name="release" options=${options} initial=${release} />`;
    return html`<${Rows} title="Groups" noun="group" least=${2} initial=${groups} row=${row} />`;
  }
  const metricRow = (/** @type {Json} */ metric) => html`<${MetricRow} metric=${metric} />`;
  return html`<div class="row">
      <${Field} label="Key" name="key" placeholder="cheaper-hats" initial=${key} readonly=${Boolean(key)} required />
      <${Field} label="Enrol" name="enroll" options=${AUDIENCES} initial=${enroll} />
      <${Percent} label="Share (%)" initial=${percent} />
    </div>
    <${Load} from="releases" using=${() => getAll("/releases")}>${groupRows}<//>
    <${Rows} title="Metrics" noun="metric" least=${0} initial=${metrics} row=${metricRow} />`;
}

/** @param {{metric: Json}} props */
function MetricRow({ metric: { name, event, day = 1, kind: first = "conversion" } }) {
  const [kind, setKind] = useState(first);
  const choose = (/** @type {Json} */ change) => setKind(change.target.value);
  return html`<${Field} label="Metric" name="name" placeholder="Buyers" initial=${name} required />
    <${Field} label="Event" name="event" placeholder="server.purchase.hat" initial=${event} required />
    <${Field} label="Kind" name="kind" options=${KINDS} initial=${kind} onChange=${choose} />
    ${kind === "retention" && html`<${Field} label="Day" name="day" type="number" min="0" initial=${day} required />`}`;
}

/** @param {{title: string, noun: string, least: number, initial: Json[], row: (item: Json, index: number) => View}} props */
function Rows({ title, noun, least, initial, row }) {
  const [items, setItems] = useState(initial.map((item, id) => ({ item, id })));
  const append = () => setItems([...items, { item: {}, id: (items.at(-1)?.id ?? 0) + 1 }]);
  /** @param {{item: Json, id: number}} entry @param {number} index */
  function show({ item, id }, index) {
    // The second click of a double click would land on the next row's button.
    const remove = (/** @type {MouseEvent} */ click) =>
      click.detail < 2 && setItems(items.filter((each) => each.id !== id));
    return html`<div key=${id}>
      <div class="row">${row(item, index)}</div>
      ${items.length > least && html`<button type="button" class="plain" onClick=${remove}>Remove this ${noun}</button>`}
    </div>`;
  }
  return html`<fieldset name=${title}>
    <legend>${title}</legend>
    ${items.map(show)}
    <button type="button" class="plain" onClick=${append}>Add a ${noun}</button>
  </fieldset>`;
}

/** The values in each of the {@link Rows} with this title. @param {HTMLFormElement} form @param {string} title */
function rowsOf(form, title) {
  return Array.from(form.querySelectorAll(`[name=${title}] .row`), (row) => {
    const fields = /** @type {NodeListOf<HTMLInputElement>} */ (row.querySelectorAll("[name]"));
    return Object.fromEntries(Array.from(fields, (field) => [field.name, field.value.trim()]));
  });
}

/** @param {Json} values @param {HTMLFormElement} form */
function draftOf({ key, enroll, percent }, form) {
  return {
    key,
    enroll,
    percent: Number(percent),
    groups: rowsOf(form, "Groups").map(({ weight, ...group }) => ({ ...group, weight: Number(weight) })),
    metrics: rowsOf(form, "Metrics").map(({ day, ...metric }) => ({ ...metric, day: day && Number(day) })),
  };
}
