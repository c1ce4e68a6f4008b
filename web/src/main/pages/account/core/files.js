import { Api, fetchFor } from "./api.js";
import { failure } from "./errors.js";

/** @import {Host} from "./bridge.js" */

const REMEMBERED_AS = "meanwhile.account.files.v1";

/** Browsers remember an import that failed, so the next try needs another address. */
let failedImports = 0;

const isPanel = (/** @type {string} */ path) => path.startsWith("account/panels/");

/** The page's own files, each of which a release can replace with one under `account/`. */
export class Files {
  #host;
  #overrides;
  /** @type {Map<string, Promise<any>>} */
  #panels = new Map();

  /** @param {Pick<Host, "fetch">} host @param {Map<string, string>} [overrides] hashes by path */
  constructor(host, overrides = new Map()) {
    this.#host = host;
    this.#overrides = overrides;
  }

  /**
   * A game that ships the page lays its downloads over it. Served from the platform, the page does that itself, and
   * asks only its own server: any site can pose as a game, and must not get to run code here.
   * @param {Host} host
   */
  static async servedTo(host) {
    const request = { platform: host.assets?.platform, build: host.assets?.build, shipped: {}, downloaded: {} };
    /** @type {{download: {path: string, sha256: string}[]}} */
    const { download } = await new Api({ ...host, server: "" }).call("POST", "/v1/assets/sync", request);
    return new Files(host, new Map(download.map(({ path, sha256 }) => [path, sha256])));
  }

  /** @param {Host} host */
  static remembered(host) {
    try {
      return new Files(host, new Map(JSON.parse(localStorage.getItem(REMEMBERED_AS) ?? "[]")));
    } catch {
      return new Files(host);
    }
  }

  /** Notes which settings, themes and texts are a release's. */
  remember() {
    const noted = [...this.#overrides].filter(([path]) => path.startsWith("account/") && !isPanel(path));
    try {
      localStorage.setItem(REMEMBERED_AS, JSON.stringify(noted));
    } catch {
      // The sandbox has no storage, and a web view may have it turned off.
    }
  }

  get bringCode() {
    return [...this.#overrides.keys()].some(isPanel);
  }

  /** @param {string} path */
  replaces(path) {
    return this.#overrides.has(`account/${path}`);
  }

  /** The same files without the release's. */
  get shipped() {
    return new Files(this.#host);
  }

  /** @param {string} path */
  async text(path) {
    const hash = this.#overrides.get(`account/${path}`);
    const response = await fetchFor(this.#host, hash ? `/v1/blobs/${hash}` : path);
    if (!response.ok) throw failure({ code: "bad_file", detail: `${path} could not be read (${response.status}).` });
    return response.text();
  }

  /** @param {string} path */
  async json(path) {
    const text = await this.text(path);
    try {
      return JSON.parse(text);
    } catch (cause) {
      throw failure({ code: "bad_file", detail: `${path} is not JSON: ${cause}` });
    }
  }

  /** @param {string} name @returns {Promise<any>} its module */
  panel(name) {
    const loading = this.#panels.get(name) ?? this.#import(name);
    this.#panels.set(name, loading);
    loading.catch(() => this.#panels.delete(name));
    return loading;
  }

  /** @param {string} name */
  async #import(name) {
    const path = `panels/${name}.js`;
    if (this.replaces(path)) {
      // Only the sandbox's policy allows this.
      const source = `${await this.text(path)}\n//# sourceURL=${encodeURI(path)}`;
      return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`);
    }
    const parts = path.split("/").map(encodeURIComponent);
    if (parts.includes("..")) throw failure({ code: "bad_file", detail: `${name} is not the name of a panel.` });
    return import(`../${parts.join("/")}${failedImports ? `?try=${failedImports}` : ""}`).catch((cause) => {
      failedImports++;
      throw failure({ code: "bad_file", detail: `${path} could not be loaded: ${cause}` });
    });
  }
}
