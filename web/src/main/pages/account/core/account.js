import { isOffline, isSignedOut } from "./errors.js";
import { h } from "./ui.js";

/** @typedef {{name: string, identities: {provider: string, subject: string}[]}} Me */
/** @typedef {{title: string, about: string, yes: string, note?: string}} Question */

/** Who is signed in, and the ways to change that. None of them loses the progress on the device. */
export class Account {
  /** @type {Me | undefined} */
  me;
  /**
   * Why there is no `me`, unless simply nobody has signed in.
   * @type {any}
   */
  problem;
  #api;
  #host;
  #ui;
  #saves;

  /**
   * @param {import("./api.js").Api} api @param {import("./bridge.js").Host} host
   * @param {import("./ui.js").Ui} ui @param {import("./saves.js").Saves} saves
   */
  constructor(api, host, ui, saves) {
    this.#api = api;
    this.#host = host;
    this.#ui = ui;
    this.#saves = saves;
  }

  async refresh() {
    try {
      this.me = (await this.#api.token()) ? await this.#api.get("/v1/me") : undefined;
      this.problem = undefined;
    } catch (error) {
      this.me = undefined;
      this.problem = error;
    }
  }

  /** Not so during a ban or an outage, after which the same sign-in works again. */
  get isSignedOut() {
    return !this.me && (!this.problem || isSignedOut(this.problem));
  }

  get email() {
    return this.me?.identities.find(({ provider }) => provider === "email")?.subject;
  }

  /**
   * Someone who is signed in is asked first, and their progress is backed up under the account that they leave.
   * @param {object} proof the arguments of the bridge's `signIn`
   * @param {Question} [question]
   * @returns {Promise<string>} what to announce
   */
  async signIn(proof, question = this.#usualQuestion()) {
    if (!this.me) return this.#enter(proof, () => this.#saves.reconcile());
    const choice = await this.#askToSwitch(this.me, question);
    const backup = choice && (await this.backUpFirst());
    if (!backup) return "";
    if (backup === "skipped") return this.#enter(proof, () => this.#saves.reconcile());
    return this.#enter(proof, () => (choice === "bring" ? this.#saves.backUpAll() : this.#saves.replaceAll()));
  }

  /**
   * A reset signs every device of that account out, so this one signs in again.
   * @param {{email: string, password: string}} login
   */
  async signInAfterReset(login) {
    if (login.email.trim().toLowerCase() === this.email?.toLowerCase()) this.me = undefined;
    return this.signIn(login);
  }

  /** A new guest, who reaches the game as any other account does: by a transfer code. So every game can do this. */
  async startAfresh() {
    const { accessToken } = await this.#api.bearing(null).call("POST", "/v1/auth/guest", {});
    const guest = this.#api.bearing(accessToken);
    const { code } = await guest.call("POST", "/v1/me/transfer-code");
    await guest.call("POST", "/v1/auth/sign-out");
    await this.#host.ask("signIn", { code });
    this.#ui.open();
  }

  /** @returns {Promise<"done" | "skipped" | "">} "" if the player backs out */
  async backUpFirst() {
    const { t } = this.#ui;
    try {
      return (await this.#saves.backUpAll()) ? "done" : "";
    } catch (error) {
      if (isOffline(error) || isSignedOut(error)) throw error;
      // A save that the server will never take must not hold its player here.
      const about = `${this.#ui.explain(error)} ${t("noBackup.about")}`;
      return (await this.#ui.confirm(t("noBackup.title"), about, t("noBackup.yes"))) ? "skipped" : "";
    }
  }

  /** @param {object} proof @param {() => Promise<unknown>} settleSaves */
  async #enter(proof, settleSaves) {
    const { t } = this.#ui;
    await this.#host.ask("signIn", proof);
    this.#ui.open();
    return settleSaves().then(
      () => t("signedIn"),
      (error) => `${t("signedIn.noSaves")} ${this.#ui.explain(error)}`,
    );
  }

  /** @param {Me} me @param {Question} question */
  async #askToSwitch(me, { title, about, yes, note }) {
    const { t } = this.#ui;
    const hasSaves = await this.#saves.anyOnDevice();
    const noWayBack = me.identities.length === 0;
    const body = [about, hasSaves && t("switch.backup", me), noWayBack && t("transfer.use.about")];
    return this.#ui.choose(
      title,
      body.map((text) => text && h("p", {}, text)),
      {
        leave: [h("strong", {}, yes), note && h("small", {}, note)],
        ...(hasSaves &&
          noWayBack && { bring: [h("strong", {}, t("switch.bring")), h("small", {}, t("switch.bring.about"))] }),
      },
    );
  }

  /** @returns {Question} */
  #usualQuestion() {
    const { t } = this.#ui;
    return { title: t("transfer.use.title"), about: "", yes: t("transfer.use") };
  }
}
