import { html } from "../ui/html.js";
import { call, get, query } from "../api.js";
import { number, signed, time } from "../ui/format.js";
import { ask, Field, Reason, Warning } from "../ui/forms.js";
import { List, Load } from "../ui/load.js";
import { Action, Badge, Card, Facts } from "../ui/parts.js";
import { cleanTyped } from "../ui/typed.js";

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
  let warnedOf = "";
  ask({
    title: `Grant to ${name}`,
    body: html`<${Field} label="Currency or item" name="item" placeholder="coins" autocapitalize="none" required />
      <${Field} label="Amount" name="amount" type="number" required hint="Below zero takes it away." />
      <${Reason} required hint="The player can read it in their export." />`,
    submit: "Grant",
    async action({ item: typed, amount, reason, force }) {
      const item = cleanTyped(typed);
      if (amount > 0 && !(force && item === warnedOf)) {
        warnedOf = item;
        await warnIfNew(item);
      }
      await call("POST", `/players/${id}/grants`, { changes: { [item]: Number(amount) }, reason });
    },
  });
}

/** @param {string} item */
async function warnIfNew(item) {
  const { items: alike } = await get(query("/items", { like: item }));
  if (alike.includes(item)) return;
  throw new Warning(
    alike.length
      ? `“${item}” would be a second currency, apart from “${alike.join("” and “")}”.`
      : `No player has ever held “${item}”. Check how the game spells it.`,
    `Make “${item}” a new currency or item`,
  );
}
