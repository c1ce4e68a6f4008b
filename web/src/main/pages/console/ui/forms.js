import { html, render, useState } from "./html.js";
import { abandonRetries, download, Refusal } from "../api.js";
import { reloadEverything } from "./load.js";

/** @import {View} from "../../lib/preact.js" */
/** @import {Json} from "../api.js" */
/** @typedef {(values: Json, form: HTMLFormElement) => Promise<unknown>} Submit */

/**
 * An input or, with `options` (values, or labels by value), a select.
 * @param {{label: string, hint?: View, options?: string[] | Record<string, string>, initial?: string} & Json} props
 */
export function Field({ label, hint, options, initial, ...attributes }) {
  const choices = Array.isArray(options) ? options.map((value) => [value, value]) : Object.entries(options ?? {});
  const control = options
    ? html`<select aria-label=${label} ...${attributes}>
        ${choices.map(([value, text]) => html`<option value=${value} selected=${value === initial}>${text}</option>`)}
      </select>`
    : html`<${attributes.rows ? "textarea" : "input"} aria-label=${label} defaultValue=${initial} ...${attributes} />`;
  const mark = attributes.required && html`<em aria-hidden="true">required</em>`;
  return html`<label class="field"><span>${label}${mark}</span>${control}${hint && html`<small>${hint}</small>`}</label>`;
}

/** @param {{required?: boolean, hint?: string}} props */
export function Reason({ required, hint = required ? "For the audit log." : "Optional, for the audit log." }) {
  return html`<${Field} label="Reason" name="reason" required=${required} hint=${hint} />`;
}

/** @param {{label?: string, initial: number} & Json} props */
export function Percent({ label = "Share of players (%)", ...field }) {
  return html`<${Field}
    label=${label}
    name="percent"
    type="number"
    min="0"
    max="100"
    step="any"
    required
    ...${field}
  />`;
}

/** Stops a form, and adds a checkbox named `force` by which the operator can go ahead. */
export class Warning extends Error {
  /** @param {string} message @param {string} consent the checkbox's label */
  constructor(message, consent) {
    super(message);
    this.consent = consent;
  }
}

/** @param {Error | null} error */
function consentTo(error) {
  if (error instanceof Warning) return error.consent;
  const disturbs = error instanceof Refusal && error.code === "path_under_experiment";
  return disturbs && "Go ahead, though it disturbs the experiment";
}

/**
 * Hands the fields' values to `action`, and shows why if that fails.
 * @param {{submit: string, action: Submit, danger?: boolean, cancel?: () => void, children: View}} props
 */
export function Form({ submit, action, danger, cancel, children }) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState(/** @type {Error | null} */ (null));

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  async function onSubmit(event) {
    event.preventDefault();
    const form = event.currentTarget;
    // Nobody agrees to a change before they have been told how many it reaches.
    if (busy || form.querySelector(".reach .loading, .reach [role=alert]")) return;
    setBusy(true);
    await action(Object.fromEntries(new FormData(form)), form).then(() => setError(null), setError);
    setBusy(false);
  }

  const consent = consentTo(error);
  return html`<form onSubmit=${onSubmit}>
    ${children} ${error && html`<p class="notice bad" role="alert">${error.message}</p>`}
    ${consent && html`<label key=${consent}><input type="checkbox" name="force" /> ${consent}</label>`}
    <div class="actions">
      ${cancel && html`<button type="button" onClick=${cancel}>Cancel</button>`}
      <button class="${danger ? "danger" : "primary"} submit" aria-busy=${busy}>${submit}</button>
    </div>
  </form>`;
}

/** Says whom a change reaches, and holds up its form until that is known. @param {{children: View}} props */
export function Reach({ children }) {
  return html`<div class="reach" aria-live="polite">${children}</div>`;
}

/** @param {string} title @param {(close: () => void) => View} content */
function openDialog(title, content) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = () => dialog.close();
  dialog.ariaLabel = title;
  dialog.addEventListener("close", () => {
    removeEventListener("hashchange", close);
    render(null, dialog);
    dialog.remove();
    abandonRetries();
  });
  addEventListener("hashchange", close);
  render([html`<h2>${title}</h2>`, content(close)], dialog);
  dialog.showModal();
}

/**
 * Asks before a change, and refreshes the page after it.
 * @param {{title: string, body: View, submit: string, danger?: boolean, action: Submit}} question
 */
export function ask({ title, body, action, ...form }) {
  openDialog(title, (close) => {
    /** @param {Parameters<Submit>} given */
    const act = async (...given) => {
      await action(...given);
      close();
      reloadEverything();
    };
    return html`<${Form} ...${form} action=${act} cancel=${close}>${body}<//>`;
  });
}

/** @param {string} title @param {View} body */
export function tell(title, body) {
  openDialog(
    title,
    (close) =>
      html`${body}
        <div class="actions"><button onClick=${close}>Close</button></div>`,
  );
}

/** @param {string} title @param {string} secret @param {View} note */
export function showSecret(title, secret, note) {
  tell(
    title,
    html`<p><code class="secret">${secret}</code></p>
      <p class="soft">${note}</p>`,
  );
}

/** A click handler that saves a file. @param {string} path @param {string} fileName */
export function saveAs(path, fileName) {
  return () => download(path, fileName).catch((error) => tell("The download failed", html`<p>${error.message}</p>`));
}

/**
 * Goes to another page, and resolves once the old one is gone and so will not be refreshed.
 * @param {string} hash
 */
export function leave(hash) {
  location.hash = hash;
  return new Promise((resolve) => addEventListener("hashchange", () => setTimeout(resolve), { once: true }));
}
