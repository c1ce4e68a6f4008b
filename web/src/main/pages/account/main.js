import { Api } from "./core/api.js";
import { connect } from "./core/bridge.js";
import { Files } from "./core/files.js";
import { Saves } from "./core/saves.js";
import { Texts } from "./core/texts.js";
import { h, Ui } from "./core/ui.js";

/**
 * What a panel is given.
 * @typedef {{h: typeof h, t: Texts["t"], ui: Ui, api: Api, saves: Saves, host: import("./core/bridge.js").Host}} Page
 */

/** @typedef {(page: Page, options: Record<string, any>) => Promise<import("./core/ui.js").Content>} Panel */

const FORMAT = 1;
const NAME = /^[\w-]+$/;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** A release's panels run here, and must not find the sign-in of an operator who used the console in this tab. */
function forgetConsoleSignIn() {
  try {
    sessionStorage.removeItem("meanwhile.console.v1");
  } catch {
    // A web view may have storage turned off, and then there is nothing to find.
  }
}

async function start() {
  forgetConsoleSignIn();
  const host = await connect();
  const api = new Api(host);
  const files = await Files.servedTo(host);
  const config = await files.json("page.json");
  if (config.format !== FORMAT) throw new Error(`page.json must have "format": ${FORMAT}.`);

  const theme = [host.theme, config.theme].find((name) => name && NAME.test(name));
  const [texts] = await Promise.all([
    Texts.load(files, config.languages, host.language ? [host.language] : navigator.languages),
    files.applyStyle(`themes/${theme}.css`),
  ]);
  const ui = new Ui(texts, () => draw());
  /** @type {Page} */
  const page = { h, t: texts.t, ui, api, host, saves: new Saves(api, host, ui) };
  document.documentElement.lang = texts.language;
  document.title = texts.t("title");

  /** One panel that fails leaves the others working. @param {Record<string, any>} options */
  async function section(options) {
    /** @type {import("./core/ui.js").Content} */
    let content;
    try {
      const module = await files.module(`panels/${options.panel}.js`);
      texts.addDefaults(module.texts);
      content = await module.default(page, options);
    } catch (error) {
      content = [h("p", { role: "alert" }, texts.explain(error)), ui.button(texts.t("tryAgain"), async () => {})];
    }
    return content ? h("section", { class: options.panel }, content) : "";
  }

  async function draw() {
    const signedIn = await host.ask("token");
    const sections = await Promise.all((signedIn ? config.panels : [{ panel: "sign-in" }]).map(section));
    main.replaceChildren(h("h1", {}, texts.t("title")), ...sections);
  }
  await draw();
}

start()
  .catch((error) => main.replaceChildren(h("p", { role: "alert" }, error.message)))
  .finally(() => main.removeAttribute("aria-busy"));
