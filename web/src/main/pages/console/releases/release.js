import { html, useState } from "../ui/html.js";
import { call, query } from "../api.js";
import { bytes, count, instant, number, time } from "../ui/format.js";
import { ask, Field, leave, Percent, Reach, Reason, tell } from "../ui/forms.js";
import { Load } from "../ui/load.js";
import { Action, Card, Facts, Heading } from "../ui/parts.js";
import { playerIds } from "../ui/typed.js";
import { Differences } from "./differences.js";
import { audience, devices, share } from "./list.js";

/** @import {Json} from "../api.js" */

/** @param {{id: string}} props */
export function Release({ id }) {
  /** @param {Json} release */
  function show(release) {
    const { rollout, scheduled } = release;
    const live = rollout.percent > 0 || rollout.players.length > 0 || scheduled.length > 0;
    const facts = {
      "Who gets it": audience(release),
      Reach: (live || !release.experiments.length) && html`<${Load} from="/releases/${id}/reach">${reach}<//>`,
      Scheduled: scheduled.length > 0 && schedule(release),
      Devices: devices(release.target),
      Files: `${count(release.fileCount, "file")}, ${bytes(release.size)}`,
      "The server reads": release.serverFiles.join(", ") || null,
    };
    return html`<${Heading} title=${id} about=${html`Published ${time(release.createdAt)}`}>
        ${
          live
            ? html`<${Action} needs="live-ops" onClick=${() => rollBack(release)}>Roll back<//>`
            : html`<${Action} needs="live-ops" onClick=${() => remove(release)}>Delete<//>`
        }
        <${Action} needs="live-ops" class="primary" onClick=${() => setShare(release)}>Set the share<//>
      <//>
      ${notices(release.warnings)}
      <${Card} title="Rollout"><${Facts} of=${facts} /><//>
      <${Differences} release=${release} />`;
  }
  return html`<${Load} from="/releases/${id}">${show}<//>`;
}

/** @param {Json} counts */
const reach = ({ reached, players }) => html`<strong>${number(reached)}</strong> of ${count(players, "recent player")}`;

/** @param {Json} release */
const schedule = ({ scheduled }) =>
  scheduled.map((/** @type {Json} */ next) => html`<div>${share(next)} from ${time(next.at)}</div>`);

/** @param {string[]} warnings */
const notices = (warnings) => warnings.map((warning) => html`<p class="notice warn">${warning}</p>`);

/** @param {Json} release */
const inExperiments = ({ experiments }) =>
  experiments.map(
    (/** @type {Json} */ { key, players }) =>
      html`<p>The experiment ${key} gives it to ${count(players, "player")}.</p>`,
  );

/** Changes the rollout, and shows what the server has to say of that. @param {Json} release @param {Json} change */
async function rollOut(release, change) {
  const { warnings } = await call("PUT", `/releases/${release.name}/rollout`, change);
  const fresh = warnings.filter((/** @type {string} */ warning) => !release.warnings.includes(warning));
  if (fresh.length) tell("The rollout has changed", notices(fresh));
}

/** @param {{release: Json}} props */
function ShareFields({ release }) {
  const { name, rollout } = release;
  const [percent, setPercent] = useState(rollout.percent);
  const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    target.validity.valid && setPercent(target.value);
  return html`<${Percent} initial=${rollout.percent} onInput=${onInput} />
    <${Reach}>
      <${Load} from="/releases/${name}/reach?percent=${percent}">
        ${(/** @type {Json} */ counts) => html`This reaches ${reach(counts)}.`}
      <//>
    <//>
    ${inExperiments(release)}
    ${
      release.scheduled.length > 0 &&
      html`<fieldset>
        <legend>Scheduled</legend>
        ${schedule(release)}
        <small>Only a rollback cancels this. A change at the same time replaces an entry.</small>
      </fieldset>`
    }
    <${Field}
      label="Named players"
      name="players"
      rows="2"
      initial=${rollout.players.join("\n")}
      hint="Ids of testers, who get it whatever the share."
    />
    <div class="row">
      <${Field} label="From" name="at" type="datetime-local" hint="If empty, now." /><${Reason} />
    </div>`;
}

/** @param {Json} release */
function setShare(release) {
  ask({
    title: `Who gets ${release.name}?`,
    body: html`<${ShareFields} release=${release} />`,
    submit: "Roll out",
    action: ({ percent, players, at, reason, force }) =>
      rollOut(release, {
        percent: Number(percent),
        players: playerIds(players),
        at: instant(at),
        force: Boolean(force),
        reason,
      }),
  });
}

/** @param {Json} release */
function rollBack(release) {
  const { name, scheduled } = release;
  const losing = (/** @type {Json} */ counts) =>
    html`This takes it from ${reach(counts)}. They get the earlier files again.`;
  ask({
    title: `Roll back ${name}?`,
    body: html`<${Reach}><${Load} from="/releases/${name}/reach">${losing}<//><//>
      ${scheduled.length > 0 && html`<fieldset><legend>It cancels the schedule</legend>${schedule(release)}</fieldset>`}
      ${inExperiments(release)}<${Reason} />`,
    submit: "Roll back",
    danger: true,
    action: (reason) => call("PUT", `/releases/${name}/rollout`, { percent: 0, ...reason }),
  });
}

/** @param {Json} release */
function remove(release) {
  const { name, experiments } = release;
  if (experiments.length) {
    const advice = html`<p>Stop the experiment, or take the release out of its draft, before you delete it.</p>`;
    return tell(`${name} is in use`, [inExperiments(release), advice]);
  }
  ask({
    title: `Delete ${name}?`,
    body: html`<p>Nobody has it, and its name will be free again.</p>
      <${Reason} />`,
    submit: "Delete",
    danger: true,
    action: (reason) => call("DELETE", query(`/releases/${name}`, reason)).then(() => leave("#/releases")),
  });
}
