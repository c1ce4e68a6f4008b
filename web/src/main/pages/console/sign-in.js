import { html, useState } from "./ui/html.js";
import { call, setOperator } from "./api.js";
import { Field, Form } from "./ui/forms.js";

export function SignIn() {
  const [withKey, setWithKey] = useState(localStorage.getItem("meanwhile.console.login") === null);

  /** @param {Record<string, string>} values */
  async function signIn(values) {
    setOperator(await call("POST", "/auth/sign-in", withKey ? { adminKey: values.adminKey.trim() } : values));
    if (!withKey) localStorage.setItem("meanwhile.console.login", "used");
  }

  const key = html`<${Field}
    label="Admin key"
    name="adminKey"
    type="password"
    required
    autofocus
    hint=${html`Paste what <code>cat data/admin-key</code> prints.`}
  />`;
  const login = html`<${Field} label="Name" name="name" autocomplete="username" required autofocus />
    <${Field} label="Password" name="password" type="password" autocomplete="current-password" required />`;
  return html`<main class="sign-in card">
    <h1 class="brand"><img src="logo.svg" alt="" />Meanwhile console</h1>
    <${Form} key=${withKey} submit="Sign in" action=${signIn}>${withKey ? key : login}<//>
    <button class="plain" onClick=${() => setWithKey(!withKey)}>
      ${withKey ? "Use a name and password" : "Use the admin key"}
    </button>
  </main>`;
}
