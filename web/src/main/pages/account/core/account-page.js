import { Account } from "./account.js";
import { Api } from "./api.js";
import { failure, isOffline } from "./errors.js";
import { Files } from "./files.js";
import { mailedLink } from "./mailed-link.js";
import { Saves } from "./saves.js";
import { Texts } from "./texts.js";
import { h, Ui } from "./ui.js";

/** @import {Page} from "../main.js" */
/** @import {Host} from "./bridge.js" */
/** @import {Content, Entry} from "./ui.js" */

const FORMAT = 1;
const NAME = /^[\w-]+$/;

/** Decides what is on the screen. Whatever fails, it shows why and a way on, and loads what is missing at the next draw. */
export class AccountPage {
  #main = /** @type {HTMLElement} */ (document.querySelector("main"));
  #texts = new Texts();
  #ui = new Ui(this.#texts, () => this.draw());
  #connect;
  #openSandbox;
  /** @type {Page | undefined} */
  #page;
  /** @type {{files: Files, panels: Entry[], released?: boolean} | undefined} */
  #look;

  /**
   * @param {() => Promise<Host>} connect
   * @param {(host: Host) => Promise<void>} [openSandbox] unless this page is the one in the sandbox
   */
  constructor(connect, openSandbox) {
    this.#connect = connect;
    this.#openSandbox = openSandbox;
    addEventListener("hashchange", () => mailedLink() && this.draw());
  }

  async draw() {
    const content = await this.#content().catch(async (error) => {
      if (!this.#look) await Promise.allSettled([this.#load(new Files({}), {})]);
      return h("section", {}, this.#trouble(error));
    });
    this.#ui.replace(this.#main, content && [h("h1", {}, this.#texts.t("title")), content]);
    this.#main.removeAttribute("aria-busy");
  }

  /** @returns {Promise<Content>} nothing while the sandbox shows the page */
  async #content() {
    const page = (this.#page ??= this.#assemble(await this.#connect()));
    const { account, host, t, ui } = page;
    await account.refresh();
    const releaseError = account.me && (await this.#loadRelease(host).catch((error) => error));
    const { files, panels } = (this.#look ??= await this.#loadWithoutSync(page));
    if (files.bringCode && this.#openSandbox) return null;

    const show = (/** @type {Entry} */ entry) => this.#section(page, files, entry);
    if (mailedLink()) return show({ panel: "mailed-link" });
    if (account.isSignedOut) return show({ ...ui.screen, panel: "sign-in" });
    if (ui.screen) return [await show(ui.screen), ui.button(t("back"), async () => ui.open())];
    if (account.problem) {
      const signIn = ui.button(t("signIn.another"), async () => ui.open({ panel: "sign-in" }));
      return h("section", {}, this.#trouble(account.problem), !isOffline(account.problem) && signIn);
    }
    return [
      releaseError && h("section", {}, h("p", {}, t("incomplete")), this.#trouble(releaseError)),
      await Promise.all(panels.map(show)),
    ];
  }

  /** @param {Host} host @returns {Page} */
  #assemble(host) {
    const ui = this.#ui;
    const api = new Api(host);
    const saves = new Saves(api, host, ui);
    return { h, t: ui.t, ui, api, host, saves, account: new Account(api, host, ui, saves) };
  }

  /** If this fails the shipped files serve, since saves and accounts do not depend on asset-service. @param {Host} host */
  async #loadRelease(host) {
    if (!host.assets || this.#look?.released) return;
    this.#look = undefined;
    const files = await Files.servedTo(host);
    const look = await this.#load(files, host);
    if (files.bringCode) await this.#openSandbox?.(host);
    this.#look = { ...look, released: true };
    files.remember();
  }

  /** A sync needs a player, so one who is signed out gets the theme and language that they last had. @param {Page} page */
  #loadWithoutSync({ account, host }) {
    const shipped = () => this.#load(new Files(host), host);
    return host.assets && !account.me ? this.#load(Files.remembered(host), host).catch(shipped) : shipped();
  }

  /** Puts these files' texts and theme in force. @param {Files} files @param {Partial<Host>} host */
  async #load(files, host) {
    const config = await files.json("page.json");
    if (config.format !== FORMAT || !Array.isArray(config.panels) || !Array.isArray(config.languages)) {
      throw failure({ code: "bad_file", detail: `page.json must have "format": ${FORMAT}, languages and panels.` });
    }
    const themeOf = (/** @type {string} */ name) => files.text(`themes/${name}.css`);
    const wanted = host.theme && NAME.test(host.theme) ? host.theme : config.theme;
    const [theme] = await Promise.all([
      // A game may ask for a theme that only a release has.
      themeOf(wanted).catch(() => themeOf(config.theme)),
      this.#texts.load(files, config.languages, host.language ? [host.language] : navigator.languages),
    ]);
    document.adoptedStyleSheets = [await new CSSStyleSheet().replace(theme)];
    document.documentElement.lang = this.#texts.language;
    document.title = this.#texts.t("title");
    return { files, panels: config.panels };
  }

  /** One panel that fails leaves the others working. @param {Page} page @param {Files} files @param {Entry} entry */
  async #section(page, files, entry) {
    /** @type {Content} */
    let content;
    try {
      const module = await files.panel(entry.panel);
      this.#texts.addDefaults(module.texts);
      content = await module.default(page, entry);
    } catch (error) {
      content = this.#trouble(error);
    }
    return content && h("section", { class: entry.panel }, content);
  }

  /** @param {unknown} error */
  #trouble(error) {
    const tryAgain = this.#ui.button(this.#texts.t("tryAgain"), async () => {});
    return [h("p", { role: "alert" }, this.#texts.explain(error)), tryAgain];
  }
}
