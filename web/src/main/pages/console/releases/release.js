import { html, useState } from "../ui/html.js";
import { call, query } from "../api.js";
import { bytes, count, instant, number, time, words } from "../ui/format.js";
import { ask, Field, leave, Percent, Reach, Reason } from "../ui/forms.js";
import { Load } from "../ui/load.js";
import { Action, Card, Facts, Heading } from "../ui/parts.js";
import { Differences } from "./differences.js";
import { devices, share } from "./list.js";

/** @import {Json} from "../api.js" */

/** @param {{id: string}} props */
export function Release({ id }) {
  /** @param {Json} release */
  function show(release) {
    const { rollout, scheduled } = release;
    const live = rollout.percent > 0 || rollout.players.length > 0 || scheduled.length > 0;
    const facts = {
      "Who gets it": share(rollout),
      Reach: html`<${Load} from="/releases/${id}/reach">${reach}<//>`,
      Scheduled:
        scheduled.length > 0 &&
        scheduled.map((/** @type {Json} */ next) => html`<div>${share(next)} from ${time(next.at)}</div>`),
      Devices: devices(release.target),
      Files: `${count(release.fileCount, "file")}, ${bytes(release.size)}`,
      "The server reads": release.serverFiles.join(", ") || null,
    };
    return html`<${Heading} title=${id} about=${html`Published ${time(release.createdAt)}`}>
        ${
          live
            ? html`<${Action} needs="live-ops" onClick=${() => rollBack(id)}>Roll back<//>`
            : html`<${Action} needs="live-ops" onClick=${() => remove(id)}>Delete<//>`
        }
        <${Action} needs="live-ops" class="primary" onClick=${() => setShare(release)}>Set the share<//>
      <//>
      ${release.warnings.map((/** @type {string} */ warning) => html`<p class="notice warn">${warning}</p>`)}
      <${Card} title="Rollout"><${Facts} of=${facts} /><//>
      <${Differences} release=${release} />`;
  }
  return html`<${Load} from="/releases/${id}">${show}<//>`;
}

/** @param {Json} counts */
const reach = ({ reached, players }) => html`<strong>${number(reached)}</strong> of ${count(players, "recent player")}`;

/** @param {{release: Json}} props */
function ShareFields({ release: { name, rollout } }) {
  const [percent, setPercent] = useState(rollout.percent);
  const onInput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    target.validity.valid && setPercent(target.value);
  return html`<${Percent} initial=${rollout.percent} onInput=${onInput} />
    <${Reach}>
      <${Load} from="/releases/${name}/reach?percent=${percent}">
        ${(/** @type {Json} */ counts) => html`This reaches ${reach(counts)}.`}
      <//>
    <//>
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
      call("PUT", `/releases/${release.name}/rollout`, {
        percent: Number(percent),
        players: words(players),
        at: instant(at),
        force: Boolean(force),
        reason,
      }),
  });
}

/** @param {string} name */
function rollBack(name) {
  const losing = (/** @type {Json} */ counts) =>
    html`This takes it from ${reach(counts)}. They get the earlier files again.`;
  ask({
    title: `Roll back ${name}?`,
    body: html`<${Reach}><${Load} from="/releases/${name}/reach">${losing}<//><//
      ><${Reason} />`,
    submit: "Roll back",
    danger: true,
    action: (reason) => call("PUT", `/releases/${name}/rollout`, { percent: 0, ...reason }),
  });
}

/** @param {string} name */
function remove(name) {
  ask({
    title: `Delete ${name}?`,
    body: html`<p>Nobody has it, and its name will be free again.</p>
      <${Reason} />`,
    submit: "Delete",
    danger: true,
    action: (reason) => call("DELETE", query(`/releases/${name}`, reason)).then(() => leave("#/releases")),
  });
}
