import { html, useState } from "../ui/html.js";
import { call, query } from "../api.js";
import { audience, count, number, playerLink, time } from "../ui/format.js";
import { ask, Field, leave, Reach, Reason } from "../ui/forms.js";
import { List, Load } from "../ui/load.js";
import { Action, Badge, Card, Facts, Heading, Raw } from "../ui/parts.js";
import { stateOf, titleOf } from "./list.js";

/** @import {Json} from "../api.js" */

/** @type {Record<string, string>} */
const PLAINLY = {
  unchanged: "Nothing to change",
  newer_play: "They have played since",
  no_earlier_version: "Nothing that old is kept",
  reverted: "Put back",
};

/** @type {import("../ui/parts.js").Columns} */
const RESULTS = {
  Player: (result) => playerLink(result.playerId),
  Outcome: ({ outcome }) =>
    html`<${Badge} tone=${outcome === "failed" ? "bad" : outcome === "changed" && "good"}>${outcome}<//>`,
  Version: ({ fromVersion, toVersion }) => (toVersion ? `${fromVersion} → ${toVersion}` : fromVersion),
  Note({ reason, stderr, undo }) {
    const note = PLAINLY[undo ?? reason] ?? undo ?? reason;
    return stderr ? html`<${Raw} title=${note} value=${stderr} />` : note;
  },
};

/** @param {{id: string}} props */
export function RepairJob({ id }) {
  const whileRunning = (/** @type {Json} */ job) => job.state === "running" && 700;
  return html`<${Load} from="/repair-jobs/${id}" againIn=${whileRunning}>${page}<//>`;
}

/** @param {Json} job */
function page(job) {
  const { state, dryRun, changed, undoing } = job;
  const canRun = dryRun && state === "done" && changed > 0 && !job.realRunId;
  const facts = {
    Examined: `${number(job.examined)} of ${number(job.total)}`,
    [dryRun ? "Would change" : "Changed"]: number(changed),
    Skipped: number(job.skipped),
    Failed: number(job.failed),
    "Put back": undoing && `${number(job.reverted)} of ${number(changed)}`,
    Whose: job.dryRunId
      ? html`Those of <a href="#/repairs/${job.dryRunId}">its dry run</a>`
      : audience(job.percent, job.listed),
    "Run for real": job.realRunId && html`<a href="#/repairs/${job.realRunId}">See that job</a>`,
    "Listed with no save": job.listedWithoutSave || null,
    "Back to before": job.restoreBefore && time(job.restoreBefore),
    Reason: job.reason || null,
  };
  const done = undoing ? (job.reverted + job.notReverted) / changed : job.examined / job.total;
  return html`<${Heading}
      title=${titleOf(job)}
      about=${html`${stateOf(job)} ${time(job.createdAt)} by ${job.operator}`}
    >
      ${state === "running" && !undoing && html`<${Action} needs="live-ops" onClick=${() => cancel(job)}>Stop<//>`}
      ${!dryRun && !undoing && changed > 0 && html`<${Action} needs="live-ops" onClick=${() => undo(job)}>Undo<//>`}
      ${canRun && html`<${Action} needs="live-ops" class="primary" onClick=${() => runForReal(job)}>Run for real<//>`}
    <//>
    <${Card} title="Progress">
      <progress aria-label="Progress" value=${Number.isFinite(done) ? done : 1}></progress>
      <${Facts} of=${facts} />
    <//>
    <${Results} key=${state} job=${job} />`;
}

/** @param {{job: Json}} props */
function Results({ job }) {
  const [outcome, setOutcome] = useState(job.failed ? "failed" : "");
  const options = { "": "All", changed: "Changed", skipped: "Skipped", failed: "Failed" };
  const filter = html`<${Field}
    label="Show"
    options=${options}
    initial=${outcome}
    onChange=${(/** @type {Json} */ event) => setOutcome(event.target.value)}
  />`;
  return html`<${Card} title="Saves" actions=${filter}>
    <${List}
      from=${query(`/repair-jobs/${job.id}/results`, { outcome })}
      every=${job.state === "running" && 3000}
      columns=${RESULTS}
      empty="There is none."
    />
  <//>`;
}

/** @param {Json} dryRun */
function runForReal({ id, changed, examined }) {
  ask({
    title: "Run this job for real?",
    body: html`<${Reach}
        >This changes the saves of <strong>${count(changed, "player")}</strong> out of ${number(examined)}: those that
        the dry run found, even if they have played since, and nobody else.<//
      >
      <${Reason} />`,
    submit: "Change their saves",
    async action(reason) {
      const job = await call("POST", `/repair-jobs/${id}/run`, reason);
      await leave(`#/repairs/${job.id}`);
    },
  });
}

/** @param {Json} job */
function cancel({ id }) {
  ask({
    title: "Stop this job?",
    body: html`<p>What it has changed stays changed.</p>
      <${Reason} />`,
    submit: "Stop",
    action: (reason) => call("POST", query(`/repair-jobs/${id}/cancel`, reason)),
  });
}

/** @param {Json} job */
function undo({ id, changed }) {
  ask({
    title: "Undo this job?",
    body: html`<${Reach}
        >This puts back the saves of <strong>${count(changed, "player")}</strong>, except any who have played since.<//
      >
      <${Reason} />`,
    submit: "Undo",
    danger: true,
    action: (reason) => call("POST", query(`/repair-jobs/${id}/undo`, reason)),
  });
}
