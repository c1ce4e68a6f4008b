import { html } from "../ui/html.js";
import { call, query } from "../api.js";
import { instant, time } from "../ui/format.js";
import { ask, Field, leave, Reason, showSecret } from "../ui/forms.js";

/** @import {Json} from "../api.js" */

/** @param {Json} player */
export function rename({ id, name }) {
  ask({
    title: `Rename ${name}`,
    body: html`<${Field} label="Name" name="name" initial=${name} required /><${Reason} />`,
    submit: "Rename",
    action: (values) => call("PATCH", `/players/${id}`, values),
  });
}

/** @param {Json} player @param {"ban" | "mute"} kind */
export function sanction({ id, name }, kind) {
  const verb = kind === "ban" ? "Ban" : "Mute";
  ask({
    title: `${verb} ${name}`,
    body: html`<${Reason} required hint="The player can read it." />
      <${Field} label="Until" name="until" type="datetime-local" hint="If empty, until it is lifted." />`,
    submit: verb,
    danger: true,
    action: ({ reason, until }) => call("POST", `/players/${id}/${kind}`, { reason, until: instant(until) }),
  });
}

/** @param {Json} player @param {"ban" | "mute"} kind */
export function lift({ id, name }, kind) {
  ask({
    title: `Lift the ${kind} on ${name}?`,
    body: html`<${Reason} />`,
    submit: "Lift",
    action: (reason) => call("DELETE", query(`/players/${id}/${kind}`, reason)),
  });
}

/** @param {Json} player */
export function makeTransferCode({ id, name }) {
  ask({
    title: `Make a transfer code for ${name}?`,
    body: html`<p>Whoever has the code can sign in as this player. Make sure first that the account is theirs.</p>
      <${Reason} />`,
    submit: "Make a code",
    async action(reason) {
      const { code, expiresAt } = await call("POST", `/players/${id}/transfer-code`, reason);
      showSecret("The transfer code", code, html`It works once, until ${time(expiresAt)}.`);
    },
  });
}

/** @param {Json} player */
export function signOutEverywhere({ id, name }) {
  ask({
    title: `Sign ${name} out of every device?`,
    body: html`<${Reason} />`,
    submit: "Sign out",
    action: (reason) => call("POST", `/players/${id}/sign-out`, reason),
  });
}

/** @param {Json} player */
export function erase({ id, name }) {
  const start = id.slice(0, 8);
  ask({
    title: `Delete ${name}?`,
    body: html`<p>Their account, saves, balances and cities are erased. This cannot be undone.</p>
      <${Field} label="Type ${start} to confirm" pattern=${start} autocomplete="off" required /><${Reason} />`,
    submit: "Delete for good",
    danger: true,
    action: (reason) => call("DELETE", query(`/players/${id}`, reason)).then(() => leave("#/players")),
  });
}
