import { Api, only } from "./api.js";

/** The page's own files, each of which a release can replace with one under `account/`. */
export class Files {
  #overrides;
  /** @type {Map<string, Promise<any>>} */
  #modules = new Map();

  /** @param {Map<string, string>} overrides hashes by path */
  constructor(overrides) {
    this.#overrides = overrides;
  }

  /**
   * A game that ships the page lays its downloads over it. Served from the platform, the page does that itself, and
   * asks only its own origin: any site can pose as a game, and must not get to run code here.
   * @param {import("./bridge.js").Host} host
   */
  static async servedTo({ assets, ask }) {
    if (!assets || !(await ask("token"))) return new Files(new Map());
    const { platform, build } = assets;
    /** @type {{download: {path: string, sha256: string}[]}} */
    const { download } = await new Api({ ask })
      .call("POST", "/v1/assets/sync", { platform, build, shipped: {}, downloaded: {} })
      // Saves and accounts do not depend on asset-service, so neither does this page.
      .catch((error) => only(error, "service_unavailable") && { download: [] });
    return new Files(new Map(download.map(({ path, sha256 }) => [path, sha256])));
  }

  /** @param {string} path */
  async json(path) {
    const text = await this.#text(path);
    try {
      return JSON.parse(text);
    } catch (cause) {
      throw new Error(`${path} is not JSON: ${cause}`, { cause });
    }
  }

  /** @param {string} path */
  async applyStyle(path) {
    const sheet = await new CSSStyleSheet().replace(await this.#text(path));
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }

  /** @param {string} path */
  module(path) {
    if (!this.#overrides.has(`account/${path}`)) return import(`../${path}`);
    const load = async () =>
      import(URL.createObjectURL(new Blob([await this.#text(path)], { type: "text/javascript" })));
    if (!this.#modules.has(path)) {
      const loading = load();
      this.#modules.set(path, loading);
      loading.catch(() => this.#modules.delete(path));
    }
    return this.#modules.get(path);
  }

  /** @param {string} path */
  async #text(path) {
    const hash = this.#overrides.get(`account/${path}`);
    const response = await fetch(hash ? `/v1/blobs/${hash}` : path);
    if (!response.ok) throw new Error(`${path} could not be read (${response.status}).`);
    return response.text();
  }
}
