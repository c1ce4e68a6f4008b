import { isSignedOut } from "./errors.js";

/** @typedef {Node | string | number | false | null | undefined} Piece */
/** @typedef {Piece | unknown[]} Content Arrays may nest. */
/** @typedef {{panel: string, [option: string]: any}} Entry A panel's name and options, as in page.json. */

/**
 * Makes an element. Strings become text, never markup.
 * @param {string} tag
 * @param {Record<string, string | boolean>} [attributes]
 * @param {Content[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  const pieces = /** @type {any[]} */ (children).flat(Infinity);
  element.append(...pieces.filter((piece) => piece || piece === 0));
  return element;
}

/** Buttons, forms and questions. After an action the page is drawn again, and the string that it gave is announced. */
export class Ui {
  #texts;
  #redraw;
  #toast = document.body.appendChild(h("p", { class: "toast", role: "status" }));
  #toastTimer = 0;
  #busy = false;
  /**
   * The panel that is shown in place of all the others.
   * @type {Entry | undefined}
   */
  screen;

  /** @param {import("./texts.js").Texts} texts @param {() => Promise<void>} redraw */
  constructor(texts, redraw) {
    this.#texts = texts;
    this.#redraw = redraw;
    this.t = texts.t;
    // The second half of a double click would land on whatever the first has put under the pointer.
    addEventListener("click", ignoreSecondClick, { capture: true });
  }

  /** Shows one panel alone after this action, or with no argument all of them again. @param {Entry} [entry] */
  open(entry) {
    this.screen = entry;
    scrollTo(0, 0);
  }

  /** Replaces an element's content, and leaves open what the player has unfolded. @param {Element} element @param {Content} content */
  replace(element, content) {
    const nameOf = (/** @type {Element} */ fold) =>
      `${fold.closest("section")?.className} ${fold.firstChild?.textContent}`;
    const unfolded = new Set([...element.querySelectorAll("details[open]")].map(nameOf));
    element.replaceChildren(...h("div", {}, content).childNodes);
    for (const fold of element.querySelectorAll("details")) fold.open ||= unfolded.has(nameOf(fold));
  }

  /** @param {unknown} error */
  explain(error) {
    return this.#texts.explain(error);
  }

  /** @param {string} label @param {() => Promise<string | void>} action @param {"primary" | "danger" | "plain" | ""} [style] */
  button(label, action, style = "") {
    const button = h("button", { type: "button", class: style }, label);
    button.addEventListener("click", () => this.#act(button, action));
    return button;
  }

  /** @param {string} label @param {Record<string, string>} attributes of the input, such as `name` and `type` */
  field(label, attributes) {
    return h("label", {}, label, h("input", { required: true, ...attributes }));
  }

  /** @param {Content} fields @param {string} label @param {(values: Record<string, any>) => Promise<string | void>} action */
  form(fields, label, action) {
    const button = h("button", { class: "primary" }, label);
    const form = /** @type {HTMLFormElement} */ (h("form", {}, fields, button));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#act(button, () => action(Object.fromEntries(new FormData(form))));
    });
    return form;
  }

  /** @param {string} summary @param {Content[]} content */
  folded(summary, ...content) {
    return h("details", {}, h("summary", {}, summary), content);
  }

  /**
   * Gives the name of the choice, or "" if the player backs out.
   * @param {string} title @param {Content} body @param {Record<string, Content>} choices
   * @returns {Promise<string>}
   */
  choose(title, body, choices) {
    const buttons = Object.entries(choices).map(([value, label]) => h("button", { value, class: "choice" }, label));
    const back = h("button", { value: "" }, this.t(buttons.length ? "cancel" : "close"));
    const dialog = /** @type {HTMLDialogElement} */ (
      h("dialog", { "aria-label": title }, h("form", { method: "dialog" }, h("h2", {}, title), body, buttons, back))
    );
    document.body.appendChild(dialog).showModal();
    back.focus();
    return new Promise((resolve) =>
      dialog.addEventListener("close", () => {
        dialog.remove();
        resolve(dialog.returnValue);
      }),
    );
  }

  /** @param {string} title @param {string} consequence @param {string} yes */
  async confirm(title, consequence, yes) {
    return (await this.choose(title, h("p", {}, consequence), { yes: h("strong", {}, yes) })) === "yes";
  }

  /** @param {HTMLElement} button @param {() => Promise<string | void>} action */
  async #act(button, action) {
    if (this.#busy) return;
    this.#busy = true;
    button.setAttribute("aria-busy", "true");
    this.#announce("");
    try {
      const outcome = await action();
      await this.#redraw();
      // The keyboard carries on from the same place.
      const again = [...document.querySelectorAll("button")].find((each) => each.textContent === button.textContent);
      again?.focus({ preventScroll: true });
      this.#announce(outcome || "");
    } catch (error) {
      // After any other failure, what the player has typed stays.
      if (isSignedOut(error)) await this.#redraw();
      this.#announce(this.explain(error), true);
    }
    button.removeAttribute("aria-busy");
    this.#busy = false;
  }

  /** @param {string} text */
  #announce(text, failed = false) {
    clearTimeout(this.#toastTimer);
    this.#toast.textContent = text;
    this.#toast.classList.toggle("failed", failed);
    if (text) this.#toastTimer = window.setTimeout(() => this.#announce(""), failed ? 15_000 : 6_000);
  }
}

/** @param {MouseEvent} event */
function ignoreSecondClick(event) {
  if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}
