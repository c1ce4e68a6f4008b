import { MeanwhileError, tolerate } from "./error.js";
import { bytesOf, fromBase64, randomId, sha256, subtle, textOf } from "./internal/bytes.js";
import { Fetcher } from "./internal/fetcher.js";
import { jsonOf } from "./internal/http.js";
import { InTurn } from "./internal/in-turn.js";

/** @import { Bytes, Storage } from "./storage.js" */
/** @import { Download } from "./internal/fetcher.js" */
/**
 * @typedef {object} Build
 * @property {string} platform
 * @property {string} build
 * @property {string | URL | ((path: string) => Promise<Uint8Array>)} shipped The address of the folder of shipped files, or a function that reads one.
 * @property {Record<string, string>} [hashes] Each shipped file's SHA-256. With them, the first fix of a file can be a patch.
 * @property {string[]} [keys] Trusts only syncs that are signed with one of these, from `GET /v1/assets/key`.
 * @property {number} [syncEvery] Syncs at this many milliseconds too: for development, with `meanwhile assets watch`.
 * @property {(update: Update) => void} [onChange] Called once the new files are in use.
 */
/**
 * @typedef {object} Update
 * @property {string[]} changed Paths with new bytes.
 * @property {string[]} removed Paths that are the shipped file again, or are gone.
 * @property {number} bytesReceived Of files and patches.
 */
/** @typedef {{releases: string[], groups: Record<string, string>, digest: string}} Layers */
/** @typedef {Layers & {build: string, files: [path: string, hash: string][]}} Installed */
/** @typedef {Layers & {download: Download[], remove: string[], nonce: string, requestSha256: string}} Plan */

/** Naming this many files costs less than the second call that a stale digest needs. */
const SHORT_LIST = 20;

/** The game's files: a download where there is one, and otherwise the shipped file. */
export class Assets {
  #session;
  #storage;
  #build;
  #syncs = new InTurn();
  /** @type {Installed | undefined} */
  #installed;
  /** @type {Map<string, string>} */
  #files = new Map();

  /**
   * @param {import("./internal/session.js").Session} session
   * @param {Storage} storage
   * @param {Build} build
   */
  constructor(session, storage, build) {
    this.#session = session;
    this.#storage = storage;
    this.#build = build;
    // A new build may ship something newer than an old download, so it uses none until it has synced.
    const installed = storage.get("assets");
    if (installed?.build === this.#buildName) this.#use(installed);
  }

  /**
   * @param {string} path
   * @returns {Promise<Bytes>}
   */
  async read(path) {
    return (await this.downloaded(path)) ?? this.#shipped(path);
  }

  /** @param {string} path */
  async text(path) {
    return textOf(await this.read(path));
  }

  /**
   * Undefined means: use the shipped file.
   * @param {string} path
   * @returns {Promise<Bytes | undefined>}
   */
  async downloaded(path) {
    const hash = this.#files.get(path);
    if (!hash) return undefined;
    const bytes = await this.#storage.downloads.get(hash);
    if (bytes && (await sha256(bytes)) === hash) return bytes;
    if (this.#files.get(path) !== hash) return this.downloaded(path);
    // The next sync misses it, and fetches it again.
    await this.#storage.downloads.remove(hash);
    return undefined;
  }

  /** The releases in use, lowest layer first. */
  get releases() {
    return [...(this.#installed?.releases ?? [])];
  }

  /** This player's group in each experiment, as of the last sync. */
  get groups() {
    return { ...this.#installed?.groups };
  }

  /**
   * Fetches what changed and switches to it all at once. After a failure the old files are still in use.
   * @param {(bytes: number, expected: number) => void} [progress]
   * @returns {Promise<Update>}
   */
  sync(progress = () => {}) {
    return this.#syncs.run(async () => {
      const { downloads } = this.#storage;
      const present = new Set(await downloads.names());
      const files = new Map([...this.#files].filter(([, hash]) => present.has(hash)));
      const plan = await this.#plan(files);
      const shipped = new Map(Object.entries(this.#build.hashes ?? {}).map(([path, hash]) => [hash, path]));
      const fetcher = new Fetcher(this.#session.http, downloads, progress, async (hash) => {
        const path = shipped.get(hash);
        return (await downloads.get(hash)) ?? (path === undefined ? undefined : this.#shipped(path));
      });
      const bytesReceived = await fetcher.fetchAll(plan.download);

      for (const path of plan.remove) files.delete(path);
      for (const file of plan.download) files.set(file.path, file.sha256);
      const changed = plan.download.map((file) => file.path);
      const removed = [...this.#files.keys()].filter((path) => !files.has(path));
      const { releases, groups, digest } = plan;
      const installed = { build: this.#buildName, releases, groups, digest, files: [...files] };
      this.#storage.set("assets", installed);
      this.#use(installed);
      for (const hash of files.values()) present.delete(hash);
      for (const unused of present) await downloads.remove(unused);

      const update = { changed, removed, bytesReceived };
      if (changed.length + removed.length > 0) this.#build.onChange?.(update);
      return update;
    });
  }

  /** @param {Map<string, string>} intact */
  async #plan(intact) {
    const lists = { shipped: this.#build.hashes ?? {}, downloaded: Object.fromEntries(intact) };
    const worthADigest = intact.size + Object.keys(lists.shipped).length > SHORT_LIST;
    if (this.#installed && intact.size === this.#files.size && worthADigest) {
      try {
        return await this.#ask({ digest: this.#installed.digest });
      } catch (error) {
        tolerate(error, "files_needed");
      }
    }
    return this.#ask(lists);
  }

  /**
   * @param {object} have
   * @returns {Promise<Plan>}
   */
  async #ask(have) {
    const { platform, build, keys = [] } = this.#build;
    const body = { platform, build, nonce: randomId(), ...have };
    const reply = await this.#session.send({ method: "POST", path: "/v1/assets/sync", body });
    const plan = jsonOf(reply);
    const signed =
      keys.length === 0 ||
      ((await Promise.all(keys.map((key) => isSigned(reply, key)))).includes(true) &&
        plan.requestSha256 === (await sha256(bytesOf(JSON.stringify(body)))));
    if (!signed || plan.nonce !== body.nonce) {
      throw new MeanwhileError(
        "bad_signature",
        "The answer to the sync was not signed for this request with the asset key.",
      );
    }
    return plan;
  }

  /** @param {string} path */
  async #shipped(path) {
    const { shipped } = this.#build;
    if (path.split(/[/\\]/).some((part) => /^\.{0,2}$/.test(part)))
      throw new TypeError(`"${path}" is not an asset's path.`);
    if (typeof shipped === "function") return new Uint8Array(await shipped(path));
    const folder = new URL(shipped, globalThis.location?.href).href.replace(/\/?$/, "/");
    const address = folder + path.split("/").map(encodeURIComponent).join("/");
    return (await this.#session.http.send({ method: "GET", path: address })).bytes;
  }

  /** @param {Installed} installed */
  #use(installed) {
    this.#installed = installed;
    this.#files = new Map(installed.files);
  }

  get #buildName() {
    return `${this.#build.platform} ${this.#build.build}`;
  }
}

/**
 * @param {import("./internal/http.js").Reply} reply
 * @param {string} publicKey
 */
async function isSigned({ headers, bytes }, publicKey) {
  const key = await subtle().importKey("spki", fromBase64(publicKey), "Ed25519", false, ["verify"]);
  return subtle().verify("Ed25519", key, fromBase64(headers.get("Meanwhile-Signature") ?? ""), bytes);
}
