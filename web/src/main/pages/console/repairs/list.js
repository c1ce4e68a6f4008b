import { html, useState } from "../ui/html.js";
import { call } from "../api.js";
import { instant, number, playerLink, time } from "../ui/format.js";
import { ask, Field, leave, Percent } from "../ui/forms.js";
import { List, Load } from "../ui/load.js";
import { Action, Badge, Card, Heading, Raw } from "../ui/parts.js";
import { playerIds } from "../ui/typed.js";

/** @import {Json} from "../api.js" */
/** @import {Columns} from "../ui/parts.js" */

/** @param {Json} job */
export const titleOf = ({ repairer, slot }) => (repairer ? `Repair ${slot} with ${repairer}` : `Restore ${slot}`);

/** @param {Json} job */
export const stateOf = ({ state, dryRun, undoing }) =>
  html`<${Badge} tone=${{ running: "warn", done: "good" }[/** @type {"running" | "done"} */ (state)]}>
      ${state === "running" && undoing ? "undoing" : state}
    <//>
    ${dryRun && html`<${Badge}>dry run<//>`}`;

/** @type {Columns} */
const JOBS = {
  Job: (job) => html`<a href="#/repairs/${job.id}">${titleOf(job)}</a>`,
  State: stateOf,
  Examined: (job) => number(job.examined),
  Changed: (job) => number(job.changed),
  Failed: (job) => number(job.failed),
  Started: (job) => html`${time(job.createdAt)} by ${job.operator}`,
};

/** @type {Columns} */
const REPAIRERS = {
  Name: ({ name, operatorsOnly }) => html`${name} ${operatorsOnly && html`<${Badge}>operators only<//>`}`,
  Kind: (repairer) => repairer.kind,
  "Last failure": ({ lastFailure: failure }) =>
    failure
      ? html`${time(failure.failedAt)} for ${playerLink(failure.playerId)}
          <${Raw} title=${failure.reason} value=${failure.stderr} />`
      : "None",
};

export function Repairs() {
  return html`<${Heading}
      title="Repair jobs"
      about="Mend or restore one save of many players. Every job starts as a dry run."
    >
      <${Action} needs="live-ops" class="primary" onClick=${startDryRun}>New job<//>
    <//>
    <div class="card"><${List} from="/repair-jobs" every=${5000} columns=${JOBS} empty="No job has run yet." /></div>
    <${Card} title="Repairers"><${List} from="/repairers" columns=${REPAIRERS} empty="None is installed." /><//>`;
}

export function RepairerField() {
  /** @param {{items: Json[]}} repairers */
  const field = ({ items }) =>
    html`<${Field} label="Repairer" name="repairer" options=${items.map(({ name }) => name)} required />`;
  return html`<${Load} from="/repairers">${field}<//>`;
}

function Method() {
  const [method, setMethod] = useState("repair");
  const options = { repair: "Run a repairer", restore: "Go back in time" };
  return html`<${Field}
      label="Method"
      options=${options}
      initial=${method}
      onChange=${(/** @type {Json} */ event) => setMethod(event.target.value)}
    />
    ${
      method === "repair"
        ? html`<${RepairerField} />`
        : html`<${Field} label="To the last save before" name="restoreBefore" type="datetime-local" step="1" required />`
    }`;
}

function Audience() {
  const [listed, setListed] = useState(false);
  const options = { share: "A share of all players", list: "A list of players" };
  const choose = (/** @type {Json} */ event) => setListed(event.target.value === "list");
  return html`<${Field} label="Whose" options=${options} initial=${listed ? "list" : "share"} onChange=${choose} />
    ${listed ? html`<${Field} label="Player ids" name="players" rows="3" hint="One on each line, or rows from a spreadsheet." required />` : html`<${Percent} initial=${100} />`}`;
}

function startDryRun() {
  ask({
    title: "New repair job",
    body: html`<${Field} label="Slot" name="slot" placeholder="career" required />
      <div class="row"><${Method} /></div>
      <${Audience} />
      <p class="soft">A dry run changes nothing. It counts the saves that would change.</p>`,
    submit: "Start a dry run",
    async action({ slot, repairer, restoreBefore, percent = 0, players = "" }) {
      const job = await call("POST", "/repair-jobs", {
        dryRun: true,
        slot,
        repairer,
        restoreBefore: instant(restoreBefore),
        percent: Number(percent),
        players: playerIds(players),
      });
      await leave(`#/repairs/${job.id}`);
    },
  });
}
