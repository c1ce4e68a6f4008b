import { html } from "../ui/html.js";
import { time } from "../ui/format.js";
import { List } from "../ui/load.js";
import { Action, Badge, Heading } from "../ui/parts.js";
import { AUDIENCES, newDraft } from "./draft.js";

/** @import {Json} from "../api.js" */

/** @param {Json} experiment */
export const stateOf = ({ state }) => html`<${Badge} tone=${state === "running" && "good"}>${state}<//>`;

/** @type {import("../ui/parts.js").Columns} */
const COLUMNS = {
  Experiment: ({ key }) => html`<a href="#/experiments/${key}">${key}</a>`,
  State: (experiment) => html`${stateOf(experiment)} ${experiment.winner && `${experiment.winner.group} won`}`,
  Enrols: ({ percent, enroll }) => `${percent}% of ${AUDIENCES[enroll]}`,
  Groups: ({ groups }) => groups.map((/** @type {Json} */ group) => group.name).join(", "),
  Started: ({ startedAt }) => time(startedAt),
};

export function Experiments() {
  return html`<${Heading}
      title="Experiments"
      about="Give groups of players different releases, and see which does better."
    >
      <${Action} needs="live-ops" class="primary" onClick=${newDraft}>New experiment<//>
    <//>
    <div class="card"><${List} from="/experiments" columns=${COLUMNS} empty="There is no experiment yet." /></div>`;
}
