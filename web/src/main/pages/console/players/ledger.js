import { html } from "../ui/html.js";
import { call } from "../api.js";
import { number, signed, time } from "../ui/format.js";
import { ask, Field, Reason } from "../ui/forms.js";
import { List, Load } from "../ui/load.js";
import { Action, Badge, Card, Facts } from "../ui/parts.js";

/** @import {Json} from "../api.js" */

/** @type {import("../ui/parts.js").Columns} */
const ENTRIES = {
  When: (entry) => time(entry.at),
  Change: (entry) =>
    Object.entries(entry.changes).map(
      ([item, amount]) => html`<${Badge} tone=${amount > 0 ? "good" : "warn"}>${signed(amount)} ${item}<//>`,
    ),
  Kind: (entry) => (entry.operator ? `${entry.kind} by ${entry.operator}` : entry.kind),
  Why: (entry) => entry.reason,
};

/** @param {{player: Json}} props */
export function Ledger({ player }) {
  /** @param {{balances: Record<string, number>}} inventory */
  const balances = ({ balances }) =>
    html`<${Facts} of=${Object.fromEntries(Object.entries(balances).map(([item, held]) => [item, number(held)]))} />`;
  return html`<${Card}
    title="Ledger"
    actions=${html`<${Action} needs="support" onClick=${() => grant(player)}>Grant<//>`}
  >
    <${Load} from="/players/${player.id}/inventory">${balances}<//>
    <${List} from="/players/${player.id}/ledger" limit=${10} columns=${ENTRIES} empty="They have earned nothing yet." />
  <//>`;
}

/** @param {Json} player */
function grant({ id, name }) {
  /** One key for each distinct request, so that pressing again after a lost answer grants once. */
  const keys = new Map();
  ask({
    title: `Grant to ${name}`,
    body: html`<${Field} label="Currency or item" name="item" placeholder="coins" required />
      <${Field} label="Amount" name="amount" type="number" required hint="Below zero takes it away." />
      <${Reason} required hint="The player can read it in their export." />`,
    submit: "Grant",
    action({ item, amount, reason }) {
      const request = { changes: { [item.trim()]: Number(amount) }, reason };
      const asked = JSON.stringify(request);
      if (!keys.has(asked)) keys.set(asked, crypto.getRandomValues(new Uint32Array(4)).join("-"));
      return call("POST", `/players/${id}/grants`, request, { "Idempotency-Key": keys.get(asked) });
    },
  });
}
