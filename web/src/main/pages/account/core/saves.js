import { only } from "./api.js";
import { h } from "./ui.js";

/**
 * The save on the device. `version` is the cloud version that it descends from, or 0.
 * @typedef {{bytes: string, version: number, changed?: boolean, label?: string}} Local
 */

/** Moves saves between the game and the cloud. The device's bytes are never replaced before the cloud has them. */
export class Saves {
  #api;
  #host;
  #ui;

  /** @param {import("./api.js").Api} api @param {import("./bridge.js").Host} host @param {import("./ui.js").Ui} ui */
  constructor(api, host, ui) {
    this.#api = api;
    this.#host = host;
    this.#ui = ui;
  }

  /** @param {string} slot @returns {Promise<Local | null>} */
  async local(slot) {
    return this.#host.slots?.includes(slot) ? this.#host.ask("readSave", { slot }) : null;
  }

  /**
   * Gives the cloud the device's progress, or the other way round if they conflict and the player chooses so.
   * @param {string} slot
   * @returns {Promise<boolean>} false if the player would not choose
   */
  async backUp(slot) {
    const local = await this.local(slot);
    if (!local || (local.changed === false && local.version > 0)) return true;
    for (let replaces = local.version; ;) {
      const conflict = await this.#upload(slot, local, replaces);
      if (!conflict) return true;
      if (conflict.currentVersion === 0) {
        replaces = 0;
        continue;
      }
      const [newest] = (await this.#api.get(`/v1/saves/${slot}/versions?limit=1`)).items;
      const side = await this.#chooseSide(local, newest);
      if (side === "cloud") await this.#download(slot);
      if (side !== "device") return side === "cloud";
      replaces = newest.version;
    }
  }

  /** @param {string} slot @param {{version?: number, conflictId?: string}} [earlier] if not the newest */
  async restore(slot, earlier) {
    const local = await this.local(slot);
    if (earlier) {
      // First, because one more upload could push this version out of the history.
      await this.#api.call("POST", `/v1/saves/${slot}/restore`, earlier);
    }
    // An upload that loses a conflict is kept too.
    if (local && local.changed !== false) await this.#upload(slot, local, local.version);
    await this.#download(slot);
  }

  /**
   * @param {string} slot @param {string} repairer
   * @returns {Promise<"repaired" | "healthy" | "cancelled">}
   */
  async repair(slot, repairer) {
    if (!(await this.backUp(slot))) return "cancelled";
    const { changed } = await this.#api.call("POST", `/v1/saves/${slot}/repair`, { repairer });
    await this.#download(slot);
    return changed ? "repaired" : "healthy";
  }

  /** Where and when a version or a conflict was saved. @param {Record<string, any>} save */
  describe({ savedAt, cause, device }) {
    const { t } = this.#ui;
    const origin = cause && cause !== "upload" ? t(`saves.cause.${cause}`) : device?.name;
    return [t("when", { when: new Date(savedAt) }), origin].filter(Boolean).join(" · ");
  }

  /** @param {Local} local @param {Record<string, any>} newest */
  #chooseSide(local, newest) {
    const { t } = this.#ui;
    return this.#ui.choose(t("conflict.title"), h("p", {}, t("conflict.about")), {
      device: [h("strong", {}, t("conflict.device")), h("span", {}, local.label)],
      cloud: [h("strong", {}, t("conflict.cloud")), h("span", {}, newest.label), h("small", {}, this.describe(newest))],
    });
  }

  /**
   * @param {string} slot @param {Local} local @param {number} replaces
   * @returns {Promise<{currentVersion: number} | void>} the conflict, if there is one
   */
  async #upload(slot, { bytes, label }, replaces) {
    const body = Uint8Array.from(atob(bytes), (character) => character.charCodeAt(0));
    const path = `/v1/saves/${slot}${label ? `?${new URLSearchParams({ label })}` : ""}`;
    try {
      const { version } = await this.#api.call(
        "PUT",
        path,
        body,
        replaces ? { "If-Match": `"${replaces}"` } : { "If-None-Match": "*" },
      );
      await this.#host.ask("backedUp", { slot, version });
    } catch (error) {
      return only(error, "save_conflict");
    }
  }

  /** @param {string} slot */
  async #download(slot) {
    if (!this.#host.slots?.includes(slot)) return;
    const response = await this.#api.send("GET", `/v1/saves/${slot}`);
    const version = Number(response.headers.get("ETag")?.replace(/\D/g, ""));
    const bytes = btoa(
      Array.from(new Uint8Array(await response.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
    );
    await this.#host.ask("writeSave", { slot, bytes, version });
  }
}
