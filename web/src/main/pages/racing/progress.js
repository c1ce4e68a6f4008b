import { veteran } from "./save.js";

/**
 * `version` is the cloud version that the bytes descend from, in the account of `playerId`.
 * @typedef {{bytes: string, version: number, changed: boolean, playerId?: string | null}} Stored
 */

const STORED_AS = "meanwhile.racing.v1";

/** The save on this device. Tabs share it, so it is read from storage for every change and never kept in memory. */
export class Progress {
  #account;
  #onChange;
  /** What the account page was last given, and so what its answers are about. */
  #handedOut = "";

  /** @param {{playerId: string | undefined}} account @param {(bytes: string) => void} onChange */
  constructor(account, onChange) {
    this.#account = account;
    this.#onChange = onChange;
    // A save that names no player is that of whoever is signed in.
    if (this.#stored.playerId === undefined) this.#store({ playerId: this.#player });
    onChange(this.#stored.bytes);
    addEventListener("storage", () => onChange(this.#stored.bytes));
  }

  /** @param {(bytes: string) => string} change */
  play(change) {
    this.#store({ bytes: change(this.#stored.bytes), changed: true });
  }

  /** A save from another account descends from no version of this one's. */
  handOut() {
    const { bytes, version, changed, playerId } = this.#stored;
    this.#handedOut = bytes;
    return playerId === this.#player ? { bytes, version, changed } : { bytes, version: 0, changed: true };
  }

  /** @param {number} version */
  backedUp(version) {
    this.#store({ version, changed: this.#stored.bytes !== this.#handedOut, playerId: this.#player });
  }

  /** Refuses if another tab has raced since the account page last looked. @param {string} bytes @param {number} version */
  replace(bytes, version) {
    if (this.#stored.changed && this.#stored.bytes !== this.#handedOut) {
      throw Object.assign(new Error("Another tab has saved meanwhile."), { code: "save_changed" });
    }
    this.#store({ bytes, version, changed: false, playerId: this.#player });
  }

  erase() {
    this.#store({ ...newSave(), playerId: null });
  }

  get #player() {
    return this.#account.playerId ?? null;
  }

  /** @returns {Stored} */
  get #stored() {
    return JSON.parse(localStorage.getItem(STORED_AS) ?? "null") ?? newSave();
  }

  /** @param {Partial<Stored>} changes */
  #store(changes) {
    const save = { ...this.#stored, ...changes };
    localStorage.setItem(STORED_AS, JSON.stringify(save));
    this.#onChange(save.bytes);
  }
}

function newSave() {
  return { bytes: veteran(), version: 0, changed: true };
}
