import { Account } from "./account.js";
import { Assets } from "./assets.js";
import { Cities } from "./cities.js";
import { MeanwhileError } from "./error.js";
import { Events } from "./events.js";
import { Http, jsonOf } from "./internal/http.js";
import { Session } from "./internal/session.js";
import { Leaderboards } from "./leaderboards.js";
import { Rooms } from "./rooms.js";
import { Saves } from "./saves.js";
import { Shop } from "./shop.js";
import { browserStorage, memoryStorage } from "./storage.js";

export { Interpolation } from "./interpolation.js";
export { MeanwhileError, browserStorage, memoryStorage };

/** @template [V=any], [M=any] @typedef {import("./room.js").Room<V, M>} Room */
/** @template [V=any], [M=any] @typedef {import("./room.js").Frame<V, M>} Frame */
/** @template [V=any], [M=any] @typedef {import("./room.js").Listener<V, M>} Listener */
/** @typedef {import("./room.js").Command} Command */
/** @typedef {import("./rooms.js").Join} Join */
/** @typedef {import("./storage.js").Storage} Storage */

/**
 * @typedef {object} Options
 * @property {Storage} [storage] Keeps the sign-in, unsent events and downloads. By default the browser's, or memory.
 * @property {string} [deviceName] What the player's list of devices calls this one. By default, like "Firefox on Linux".
 * @property {import("./assets.js").Build} [assets] Turns assets on.
 * @property {number} [patience] Milliseconds after its first failure for which a call goes on trying.
 * @property {number} [rejoinPatience] Milliseconds for which a dropped room goes on trying to resume.
 * @property {number} [eventLimit] How many unsent events are kept.
 * @property {boolean} [backgroundWork] False syncs assets and sends events only when asked to.
 * @property {new (url: string) => any} [WebSocket] For a runtime that has none of its own.
 */

const EVENT_INTERVAL = 10_000;

/** One device's client. Calls try again by themselves for a while, and fail with a {@link MeanwhileError}. */
export class Meanwhile {
  #closing = new AbortController();
  #session;
  #assets;
  #syncWanted = false;
  #catchingUp = false;

  /**
   * Needs no network.
   * @param {string | URL} url
   * @param {Options} [options]
   */
  constructor(url, options = {}) {
    const { patience = 15_000, rejoinPatience = 120_000, eventLimit = 2_000, backgroundWork = true } = options;
    const http = new Http(url, patience, this.#closing.signal);
    const storage = options.storage ?? (globalThis.document ? browserStorage(http.base) : memoryStorage());
    const session = new Session(http, storage, options.deviceName);
    this.#session = session;
    this.#assets = options.assets && new Assets(session, storage, options.assets);
    /** @readonly */
    this.account = new Account(session, () => backgroundWork && this.foreground());
    /** @readonly */
    this.saves = new Saves(session, storage);
    /** @readonly */
    this.shop = new Shop(session);
    /** @readonly */
    this.leaderboards = new Leaderboards(session);
    const dialling = { patience: rejoinPatience, WebSocket: options.WebSocket ?? globalThis.WebSocket };
    /** @readonly */
    this.rooms = new Rooms(session, dialling);
    /** @readonly */
    this.cities = new Cities(session, dialling);
    /** @readonly */
    this.events = new Events(session, storage, eventLimit);
    if (backgroundWork) this.#start(options.assets?.syncEvery);
  }

  get assets() {
    if (!this.#assets) throw new TypeError("Describe the build with the option assets: {platform, build, shipped}.");
    return this.#assets;
  }

  /**
   * Calls a route that has no method here, with the same token refresh and retries.
   * @param {string} method
   * @param {string} path on this server, such as `/v1/stats`
   * @param {unknown} [body]
   * @returns {Promise<any>} the answer's JSON
   */
  async call(method, path, body) {
    if (!/^\/(?!\/)/.test(path)) throw new TypeError(`A path starts with a single "/", unlike "${path}".`);
    const request = { method, path, body };
    return jsonOf(await (this.#session.playerId ? this.#session.send(request) : this.#session.http.send(request)));
  }

  /** Returns at once, then syncs assets and sends events. A page calls it by itself when it is shown again. */
  foreground() {
    this.#syncWanted = true;
    void this.#catchUp();
  }

  /** Seats stay held as after a drop, and unsent events wait for the next run. */
  close() {
    this.#closing.abort();
  }

  /** @param {number | undefined} syncEvery */
  #start(syncEvery) {
    const { signal } = this.#closing;
    this.#every(EVENT_INTERVAL, () => this.#catchUp());
    if (syncEvery) this.#every(syncEvery, () => globalThis.document?.hidden || this.foreground());
    globalThis.document?.addEventListener(
      "visibilitychange",
      () => (document.hidden ? this.#catchUp() : this.foreground()),
      { signal },
    );
    this.foreground();
  }

  /**
   * @param {number} millis
   * @param {() => unknown} work
   */
  #every(millis, work) {
    const timer = setInterval(work, millis);
    // Node may exit while only this is left to do.
    Object(timer).unref?.();
    this.#closing.signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** Assets first: a sync enrols the player in experiments, and only events after that count. */
  async #catchUp() {
    if (this.#catchingUp || !this.#session.playerId) return;
    this.#catchingUp = true;
    let again = false;
    do {
      if (this.#syncWanted) {
        this.#syncWanted = false;
        again = await this.#shouldRepeat("Syncing assets", () => this.#assets?.sync());
      }
      await this.#shouldRepeat("Sending events", () => this.events.flush());
    } while (this.#syncWanted && !again);
    this.#syncWanted = again;
    this.#catchingUp = false;
  }

  /**
   * @param {string} what
   * @param {() => unknown} work
   */
  async #shouldRepeat(what, work) {
    try {
      await work();
      return false;
    } catch (error) {
      const temporary = error instanceof MeanwhileError && error.isTemporary;
      if (!temporary && !this.#closing.signal.aborted) console.warn(`${what} failed.`, error);
      return temporary;
    }
  }
}
