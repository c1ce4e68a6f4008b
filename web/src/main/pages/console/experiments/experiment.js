import { html, useState } from "../ui/html.js";
import { call, get, query } from "../api.js";
import { count, number, time } from "../ui/format.js";
import { ask, Field, Percent, Reach, Reason, saveAs } from "../ui/forms.js";
import { Load } from "../ui/load.js";
import { Action, Badge, Card, Heading, Table } from "../ui/parts.js";
import { AUDIENCES, discardDraft, editDraft, KINDS } from "./draft.js";
import { stateOf } from "./list.js";
import { Metric } from "./metric.js";

/** @import {Json} from "../api.js" */

/** @param {{id: string}} props */
export function Experiment({ id }) {
  const path = `/experiments/${id}`;
  const load = () => Promise.all([get(path), get(`${path}/results`)]);
  return html`<${Load} from=${path} using=${load} againIn=${() => 30_000}>${page}<//>`;
}

/** @param {Json[]} loaded */
function page([experiment, results]) {
  const { key, state, percent, enroll, groups, startedAt, winner } = experiment;
  /** @type {Map<string, number>} */
  const sizes = new Map(results.groups.map((/** @type {Json} */ group) => [group.name, group.players]));
  const enrolled = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  /** @type {import("../ui/parts.js").Columns} */
  const columns = {
    Group: (group) =>
      html`${group.name} ${group === groups[0] && html`<span class="soft">(the control)</span>`}
      ${group.name === winner?.group && html`<${Badge} tone="good">winner<//>`}`,
    Weight: (group) => group.weight,
    Players: (group) => number(sizes.get(group.name) ?? 0),
    Release: ({ release }) => (release ? html`<a href="#/releases/${release}">${release}</a>` : "No change"),
    Actions: (group) =>
      group.release &&
      startedAt &&
      group.name !== winner?.group &&
      html`<${Action} needs="live-ops" onClick=${() => promote(key, group)}>Give to everyone<//>`,
  };
  const about = html`${stateOf(experiment)} ${percent}% of
  ${AUDIENCES[enroll]}${startedAt && html`, since ${time(startedAt)}`}`;
  return html`<${Heading} title=${key} about=${about}>
      ${startedAt && html`<button onClick=${saveAs(`/experiments/${key}/export`, `${key}.csv`)}>Export CSV</button>`}
      ${!startedAt && html`<${Action} needs="live-ops" onClick=${() => discardDraft(key)}>Discard<//>`}
      ${state === "draft" && html`<${Action} needs="live-ops" onClick=${() => editDraft(experiment)}>Edit<//>`}
      ${state === "running" && html`<${Action} needs="live-ops" onClick=${() => setShare(experiment)}>Set the share<//>`}
      ${state === "draft" && html`<${Action} needs="live-ops" class="primary" onClick=${() => start(experiment)}>Start<//>`}
      ${state === "running" && html`<${Action} needs="live-ops" onClick=${() => stop(key, enrolled)}>Stop<//>`}
    <//>
    ${
      results.sampleRatio.alarm &&
      html`<p class="notice bad" role="alert">
        <strong>Do not trust these results.</strong> The groups' sizes are further from their weights than chance
        explains, so something is dropping or adding players in one of them.
      </p>`
    }
    ${
      winner &&
      html`<p>
        The winner is <strong>${winner.group}</strong>. Its files became the release
        <a href="#/releases/${winner.release}">${winner.release}</a>.
      </p>`
    }
    ${startedAt && results.metrics.map((/** @type {Json} */ metric) => html`<${Metric} metric=${metric} control=${groups[0].name} />`)}
    <${Card} title="Groups"><${Table} rows=${groups} columns=${columns} /><//>
    <${Metrics} experiment=${experiment} />`;
}

/** @param {{experiment: Json}} props */
function Metrics({ experiment: { metrics, missingEvents } }) {
  /** @type {import("../ui/parts.js").Columns} */
  const columns = {
    Metric: ({ name }) => name,
    Event: ({ event }) =>
      html`<code>${event}</code>${" "}
      ${missingEvents.includes(event) ? html`<${Badge} tone="warn">never arrived<//>` : html`<${Badge} tone="good">has arrived<//>`}`,
    Kind: ({ kind, day }) => (kind === "retention" ? `${KINDS[kind]} on day ${day}` : KINDS[kind]),
  };
  return metrics.length > 0 && html`<${Card} title="Metrics"><${Table} rows=${metrics} columns=${columns} /><//>`;
}

/** @param {{experiment: Json, percent: number}} props */
function Enrolment({ experiment: { enroll, groups }, percent }) {
  const release = groups.find((/** @type {Json} */ group) => group.release)?.release;
  if (!release) return html`<${Reach}>No group has a release, so nobody's game changes.<//>`;
  if (enroll === "new-players")
    return html`<${Reach}>This enrols ${percent}% of new players, and nobody from before the start.<//>`;
  /** @param {Json} reach */
  const say = ({ players }) =>
    html`This enrols about <strong>${number(Math.round((players * percent) / 100))}</strong> of
      ${count(players, "recent player")}.`;
  return html`<${Reach}><${Load} from="/releases/${release}/reach">${say}<//><//>`;
}

/** @param {Json} experiment */
function start(experiment) {
  ask({
    title: `Start ${experiment.key}?`,
    body: html`<${Enrolment} experiment=${experiment} percent=${experiment.percent} /><${Reason} />`,
    submit: "Start",
    action: ({ reason, force }) =>
      call("POST", query(`/experiments/${experiment.key}/start`, { reason }), { force: Boolean(force) }),
  });
}

/** @param {{experiment: Json}} props */
function ShareFields({ experiment }) {
  const [percent, setPercent] = useState(experiment.percent);
  const onInput = (/** @type {Json} */ event) => setPercent(Number(event.target.value));
  return html`<${Percent} initial=${experiment.percent} onInput=${onInput} hint="A lower share drops nobody." />
    <${Enrolment} experiment=${experiment} percent=${percent} />`;
}

/** @param {Json} experiment */
function setShare(experiment) {
  ask({
    title: `Who is enrolled in ${experiment.key}?`,
    body: html`<${ShareFields} experiment=${experiment} /><${Reason} />`,
    submit: "Set the share",
    action: ({ percent, reason }) =>
      call("PATCH", query(`/experiments/${experiment.key}`, { reason }), { percent: Number(percent) }),
  });
}

/** @param {string} key @param {number} enrolled */
function stop(key, enrolled) {
  ask({
    title: `Stop ${key} for good?`,
    body: html`<${Reach}>${count(enrolled, "player")} will get the usual files again, and the results are frozen.<//
      ><${Reason} />`,
    submit: "Stop",
    danger: true,
    action: (reason) => call("POST", query(`/experiments/${key}/stop`, reason)),
  });
}

/** @param {string} key @param {Json} group */
function promote(key, { name, release }) {
  /** @param {Json} reach */
  const say = ({ reached }) =>
    html`This stops the experiment, and gives the files of ${release} to
      <strong>${count(reached, "recent player")}</strong>.`;
  ask({
    title: `Give ${name} to everyone?`,
    body: html`<${Reach}><${Load} from="/releases/${release}/reach?percent=100">${say}<//><//>
      <${Field} label="Name of the new release" name="name" initial="${key}-winner" required /><${Reason} />`,
    submit: "Give to everyone",
    action: ({ reason, force, ...named }) =>
      call("POST", query(`/experiments/${key}/promote`, { reason }), { ...named, group: name, force: Boolean(force) }),
  });
}
