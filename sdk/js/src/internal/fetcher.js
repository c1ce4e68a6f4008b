import { MeanwhileError } from "../error.js";
import { joined, sha256 } from "./bytes.js";
import { applyPatch } from "./vcdiff.js";

/** @import { Bytes, Downloads } from "../storage.js" */
/** @typedef {{size: number, url: string}} Source */
/** @typedef {Source & {path: string, sha256: string, patch?: Source & {base: string}}} Download */

const PARALLEL_DOWNLOADS = 4;

/** Gets the files of one sync into storage, each in the cheapest way that gives the right bytes. */
export class Fetcher {
  #http;
  #downloads;
  #progress;
  #local;
  #received = 0;
  #expected = 0;

  /**
   * @param {import("./http.js").Http} http
   * @param {Downloads} downloads
   * @param {(bytes: number, expected: number) => void} progress
   * @param {(hash: string) => Promise<Bytes | undefined>} local reads what the device has, shipped or downloaded
   */
  constructor(http, downloads, progress, local) {
    this.#http = http;
    this.#downloads = downloads;
    this.#progress = progress;
    this.#local = (/** @type {string} */ hash) => local(hash).catch(() => undefined);
  }

  /**
   * @param {Download[]} files
   * @returns {Promise<number>} the bytes that came over the network
   */
  async fetchAll(files) {
    const waiting = [...new Map(files.map((file) => [file.sha256, file])).values()];
    this.#expected = waiting.reduce((sum, file) => sum + (file.patch ?? file).size, 0);
    const work = async () => {
      try {
        for (let file; (file = waiting.pop());) await this.#downloads.set(file.sha256, await this.#bytesOf(file));
      } finally {
        waiting.length = 0;
      }
    };
    // Every worker ends before the sync does, even if one fails.
    for (const worker of await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, work))) {
      if (worker.status === "rejected") throw worker.reason;
    }
    return this.#received;
  }

  /** @param {Download} file */
  async #bytesOf(file) {
    for (const way of [() => this.#local(file.sha256), () => this.#patched(file), () => this.#download(file)]) {
      const bytes = await way();
      if (bytes && (await sha256(bytes)) === file.sha256) return bytes;
    }
    throw new MeanwhileError("bad_download", `The bytes of ${file.path} do not match their hash.`);
  }

  /** @param {Download} file */
  async #patched({ patch, size }) {
    const base = patch && (await this.#local(patch.base));
    if (!base) return undefined;
    try {
      return applyPatch(base, await this.#download(patch), size);
    } catch (error) {
      if (error instanceof MeanwhileError && error.isTemporary) throw error;
      return undefined;
    }
  }

  /**
   * After a cut it goes on from the last byte that came.
   * @param {Source} source
   */
  async #download({ url, size }) {
    /** @type {Bytes[]} */
    let chunks = [];
    let have = 0;
    const backoff = this.#http.backoff();
    while (have < size) {
      let startsOver = have > 0;
      try {
        const headers = have > 0 ? { Range: `bytes=${have}-` } : undefined;
        await this.#http.once({ method: "GET", path: url, headers }, (chunk, response) => {
          if (startsOver && response.status !== 206) [chunks, have] = [[], 0];
          else if (response.status === 206) backoff.reset();
          startsOver = false;
          have += chunk.length;
          if (have > size) throw new MeanwhileError("bad_download", `${url} has more than its ${size} bytes.`);
          chunks.push(chunk);
          this.#received += chunk.length;
          this.#progress(this.#received, Math.max(this.#received, this.#expected));
        });
        break;
      } catch (failure) {
        await backoff.pauseOrThrow(failure);
      }
    }
    return joined(chunks);
  }
}
