import { html } from "../ui/html.js";
import { call } from "../api.js";
import { bytes, duration, playerLink, time } from "../ui/format.js";
import { ask, Field, Reason } from "../ui/forms.js";
import { List, Load } from "../ui/load.js";
import { Action, Card, Facts, Raw } from "../ui/parts.js";

/** @import {Json} from "../api.js" */

/** @param {{player: Json}} props */
export function Cities({ player }) {
  /** @param {Json[]} cities */
  const show = (cities) => cities.map(({ id }) => html`<${Load} key=${id} from="/cities/${id}">${city}<//>`);
  return html`<${Card} title="Cities">
    <${List} from="/cities?player=${player.id}" empty="They have founded no city.">${show}<//>
  <//>`;
}

/** @param {Json} inspected */
function city({ id, type, tick, players, invited, view, state, error }) {
  /** @type {import("../ui/parts.js").Columns} */
  const snapshots = {
    Taken: (snapshot) => time(snapshot.asOf),
    Size: (snapshot) => bytes(snapshot.bytes),
    Actions: (snapshot) => html`<${Action} needs="support" onClick=${() => restore(id, snapshot)}>Restore<//>`,
  };
  const facts = {
    Age: duration(tick),
    Builders: players.map((/** @type {Json} */ builder) => builder.name).join(", "),
    Invited: invited?.map((/** @type {string} */ playerId) => html`<div>${playerLink(playerId)}</div>`),
  };
  return html`<div class="heading">
      <h3>${type}</h3>
      ${!error && html`<div class="actions"><${Action} needs="support" onClick=${() => skip(id)}>Skip ahead<//></div>`}
    </div>
    ${error && failure(error)}
    <${Facts} of=${facts} />
    ${view && html`<${Raw} title="What visitors see" value=${view} />`}
    ${state && html`<${Raw} title="The stored state" value=${state} />`}
    <details>
      <summary>Snapshots</summary>
      <${List} from="/cities/${id}/snapshots" columns=${snapshots} empty="There is no snapshot yet." />
    </details>`;
}

/** @param {string} error */
function failure(error) {
  return html`<p class="notice bad">
    This city's rules fail, so it is shown as it was last stored. Mend the game, or restore a snapshot.<br />
    <code>${error}</code>
  </p>`;
}

/** @param {string} id */
function skip(id) {
  ask({
    title: "Move this city forward",
    body: html`<${Field} label="Hours" name="hours" type="number" min="0" step="any" required /><${Reason} />`,
    submit: "Skip ahead",
    action: ({ hours, reason }) => call("POST", `/cities/${id}/skip`, { seconds: Math.round(hours * 3600), reason }),
  });
}

/** @param {string} id @param {Json} snapshot */
function restore(id, snapshot) {
  ask({
    title: "Restore this snapshot?",
    body: html`<p>
        The time since ${time(snapshot.asOf)} passes as if nobody had acted, and earns nothing twice. The present city is kept as a snapshot.
      </p>
      <${Reason} />`,
    submit: "Restore",
    action: (reason) => call("POST", `/cities/${id}/restore`, { snapshot: snapshot.id, ...reason }),
  });
}
