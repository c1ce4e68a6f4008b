import { html } from "./ui/html.js";
import { call, query, roles, setOperator } from "./api.js";
import { time } from "./ui/format.js";
import { ask, Field, Reason, showSecret } from "./ui/forms.js";
import { List } from "./ui/load.js";
import { Badge, Card, Heading } from "./ui/parts.js";

/** @import {Json} from "./api.js" */
/** @import {Columns} from "./ui/parts.js" */

const ROLES_HINT =
  "A viewer reads. Support helps one player at a time. Live-ops changes things for many. An admin manages logins.";

/** @type {Columns} */
const LOGINS = {
  Name: (login) => login.name,
  Role: (login) => html`<${Badge}>${login.role}<//>`,
  Added: (login) => time(login.createdAt),
  Actions: (login) =>
    html`<button onClick=${() => edit(login)}>Edit</button>
      <button onClick=${() => remove("operators", login.name, "Remove")}>Remove</button>`,
};

/** @type {Columns} */
const KEYS = {
  Name: (key) => key.name,
  Role: (key) => html`<${Badge}>${key.role}<//>`,
  "Made by": (key) => key.createdBy,
  "Last used": (key) => time(key.lastUsedAt),
  Actions: (key) => html`<button onClick=${() => remove("keys", key.name, "Revoke")}>Revoke</button>`,
};

export function Operators() {
  return html`<${Heading} title="Operators" about="Logins are for people, and keys are for scripts." />
    <${Card} title="Logins" actions=${html`<button class="primary" onClick=${addLogin}>Add a login</button>`}>
      <${List}
        from="/operators"
        columns=${LOGINS}
        empty="Give each person a login, so that the audit log names them."
      />
    <//>
    <${Card} title="API keys" actions=${html`<button onClick=${makeKey}>Make a key</button>`}>
      <${List} from="/keys" columns=${KEYS} empty="There is no API key." />
    <//>`;
}

/** @param {string} [initial] */
const roleField = (initial) =>
  html`<${Field} label="Role" name="role" options=${roles()} initial=${initial} hint=${ROLES_HINT} />`;

/** @param {Json} props */
const NewPassword = (props) =>
  html`<${Field} name="password" type="password" autocomplete="new-password" ...${props} />`;

function addLogin() {
  ask({
    title: "Add a login",
    body: html`<${Field} label="Name" name="name" required /> ${roleField()}
      <${NewPassword} label="Password" required />`,
    submit: "Add",
    action: (login) => call("POST", "/operators", login),
  });
}

/** @param {Json} login */
function edit({ name, role }) {
  ask({
    title: `Edit ${name}`,
    body: html`${roleField(role)}
      <${NewPassword} label="New password" hint="Leave it empty to keep the present one." />`,
    submit: "Save",
    action: (changes) =>
      call("PATCH", `/operators/${encodeURIComponent(name)}`, { ...changes, password: changes.password || undefined }),
  });
}

function makeKey() {
  ask({
    title: "Make an API key",
    body: html`<${Field} label="Name" name="name" required /> ${roleField()}`,
    submit: "Make",
    async action(values) {
      const { key } = await call("POST", "/keys", values);
      showSecret(`The key ${values.name}`, key, "Copy it now. It is not shown again.");
    },
  });
}

/** @param {string} kind @param {string} name @param {string} verb */
function remove(kind, name, verb) {
  ask({
    title: `${verb} ${name}?`,
    body: html`<p>It stops working at once.</p>
      <${Reason} />`,
    submit: verb,
    danger: true,
    action: (reason) => call("DELETE", query(`/${kind}/${encodeURIComponent(name)}`, reason)),
  });
}

export function changeMyPassword() {
  ask({
    title: "Change my password",
    body: html`<${Field} label="Present password" name="currentPassword" type="password" required />
      <${NewPassword} label="New password" required hint="You will sign in again." />`,
    submit: "Change",
    action: (passwords) => call("PUT", "/me/password", passwords).then(() => setOperator(null)),
  });
}
