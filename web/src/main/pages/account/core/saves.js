import { inTime } from "./bridge.js";
import { only } from "./errors.js";
import { h } from "./ui.js";

/**
 * The save on the device. `version` is the cloud version that it descends from, or 0.
 * @typedef {{bytes: string, version: number, changed?: boolean, label?: string}} Local
 */

/**
 * Whether the device has something that the cloud lacks. A cloud that was restored from a backup can be behind it.
 * @param {Local} local @param {number} cloudVersion
 */
export function hasProgress(local, cloudVersion) {
  return local.changed !== false || local.version > cloudVersion;
}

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

  /** Whether a game is there to load this slot. @param {string} slot */
  isPlayedHere(slot) {
    return this.#slots.includes(slot);
  }

  /** @param {string} slot @returns {Promise<Local | null>} */
  async local(slot) {
    return (this.isPlayedHere(slot) && (await this.#host.ask("readSave", { slot }))) || null;
  }

  async anyOnDevice(slots = this.#slots) {
    return (await Promise.all(slots.map((slot) => this.local(slot)))).some(Boolean);
  }

  /** @returns {Promise<boolean>} false if the player would not choose in a conflict */
  async backUpAll() {
    for (const slot of this.#slots) if (!(await this.backUp(slot))) return false;
    return true;
  }

  /**
   * After a switch: the device's saves are backed up under the account that was left, and give way to this one's. The
   * player is told if one stays, because the game did not clear it and this account has none.
   */
  async replaceAll() {
    // A game that does not know the request may answer with any error, or not at all.
    const clearings = await Promise.allSettled(
      this.#slots.map((slot) => inTime(this.#host.ask("clearSave", { slot }), "no_game")),
    );
    const inCloud = (await this.#newestInCloud()).map(({ slot }) => slot);
    for (const slot of inCloud) await this.#download(slot);
    const uncleared = this.#slots.filter((slot, i) => clearings[i].status === "rejected" && !inCloud.includes(slot));
    if (await this.anyOnDevice(uncleared)) {
      const { t } = this.#ui;
      await this.#ui.choose(t("switch.stays"), h("p", {}, t("switch.stays.about")), {});
    }
  }

  /** After a sign-in that kept the device's saves: leaves to the player only those that differ from the cloud's. */
  async reconcile() {
    for (const { slot } of await this.#newestInCloud()) {
      const [local, cloud] = await Promise.all([this.local(slot), this.#fetch(slot)]);
      if (!local) await this.#host.ask("writeSave", { slot, ...cloud });
      else if (local.bytes === cloud.bytes) await this.#host.ask("backedUp", { slot, version: cloud.version });
    }
  }

  /**
   * Gives the cloud the device's progress, or the other way round if they conflict and the player chooses so.
   * @param {string} slot
   * @returns {Promise<boolean>} false if the player would not choose
   */
  async backUp(slot) {
    const local = await this.local(slot);
    if (!local || (local.version > 0 && !(await this.#hasProgress(slot, local)))) return true;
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
    const keep = local && (await this.#hasProgress(slot, local));
    if (earlier) {
      // First, because one more upload could push this version out of the history.
      await this.#api.call("POST", `/v1/saves/${slot}/restore`, earlier);
    }
    // An upload that loses a conflict is kept too.
    if (keep) await this.#upload(slot, local, local.version);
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

  /** @param {string} slot @param {Local} local */
  async #hasProgress(slot, local) {
    const newest = (await this.#newestInCloud()).find((save) => save.slot === slot);
    return hasProgress(local, newest?.version ?? 0);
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
    if (this.isPlayedHere(slot)) await this.#host.ask("writeSave", { slot, ...(await this.#fetch(slot)) });
  }

  /** @param {string} slot */
  async #fetch(slot) {
    const response = await this.#api.send("GET", `/v1/saves/${slot}`);
    // A compressing proxy may add to the tag, as in W/"3-gzip".
    const version = Number(response.headers.get("ETag")?.match(/\d+/)?.[0]);
    const bytes = btoa(
      Array.from(new Uint8Array(await response.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
    );
    return { bytes, version };
  }

  /** Of each of the game's slots that has a save there. */
  async #newestInCloud() {
    /** @type {{items: {slot: string, version: number}[]}} */
    const { items } = await this.#api.get("/v1/saves");
    return items.filter(({ slot }) => this.isPlayedHere(slot));
  }

  get #slots() {
    return this.#host.slots ?? [];
  }
}
