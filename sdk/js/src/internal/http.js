import { MeanwhileError } from "../error.js";
import { Backoff } from "./backoff.js";
import { joined, randomId, textOf } from "./bytes.js";

/** @import { Bytes } from "../storage.js" */
/** @typedef {{method: string, path: string, body?: unknown, headers?: Record<string, string>}} Request */
/** @typedef {{headers: Headers, bytes: Bytes}} Reply */

const LONGEST_SILENCE = 30_000;
/** Fetch tells nothing of an upload's progress, so it is given the time that a slow line would need. */
const SLOW_BYTES_PER_MILLI = 16;

/**
 * A template tag that keeps each value one segment of the path.
 * @param {TemplateStringsArray} parts
 * @param {...(string | number)} values
 */
export function route(parts, ...values) {
  const segments = values.map((value) => {
    if (value === undefined || /^\.{0,2}$/.test(String(value))) {
      throw new TypeError(`"${value}" cannot be a name in ${parts.join("{}")}`);
    }
    return encodeURIComponent(String(value).toWellFormed());
  });
  return String.raw(parts, ...segments);
}

/**
 * @param {Reply} reply
 * @returns {any}
 */
export function jsonOf({ bytes }) {
  try {
    return bytes.length === 0 ? {} : JSON.parse(textOf(bytes));
  } catch (cause) {
    throw new MeanwhileError("offline", "The answer is not JSON, so something other than Meanwhile gave it.", {
      cause,
    });
  }
}

/** Calls the server, and tries again while the failure is of a kind that passes. */
export class Http {
  #patience;
  /** @type {Set<() => void>} */
  #open = new Set();

  /**
   * @param {string | URL} url
   * @param {number} patience
   * @param {AbortSignal} closing
   */
  constructor(url, patience, closing) {
    this.base = new URL(url, globalThis.location?.href).href.replace(/\/$/, "");
    if (!/^https?:/.test(this.base)) throw new TypeError(`The server's address must start with http, unlike ${url}.`);
    this.closing = closing;
    this.#patience = patience;
    closing.addEventListener("abort", () => this.#open.forEach((close) => close()));
  }

  /**
   * @param {() => void} close is called if the client is closed
   * @returns {() => void} takes that back
   */
  whileOpen(close) {
    this.#open.add(close);
    return () => this.#open.delete(close);
  }

  backoff() {
    return new Backoff(this.#patience, this.closing);
  }

  /**
   * Bytes are sent as they are, and any other body as JSON. Every try of one POST carries the same key.
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  async send(request) {
    const sent = keyed(request);
    const backoff = this.backoff();
    for (;;) {
      try {
        /** @type {Bytes[]} */
        const chunks = [];
        const { headers } = await this.once(sent, (chunk) => chunks.push(chunk));
        return { headers, bytes: await joined(chunks) };
      } catch (failure) {
        await backoff.pauseOrThrow(failure);
      }
    }
  }

  /**
   * One try.
   * @param {Request} request
   * @param {(chunk: Bytes, response: Response) => unknown} receive gets the body of a success as it arrives
   */
  async once(request, receive) {
    const abort = new AbortController();
    const stop = () => abort.abort();
    const url = request.path.startsWith("/") ? this.base + request.path : request.path;
    const init = encoded(request);
    const release = this.whileOpen(stop);
    let silence = setTimeout(stop, LONGEST_SILENCE + (init.body?.length ?? 0) / SLOW_BYTES_PER_MILLI);
    try {
      this.closing.throwIfAborted();
      // A browser's cache goes by the URL alone, and would give one player's answer to the next.
      const cache = request.headers?.Authorization ? "no-store" : "default";
      const response = await fetch(url, { ...init, cache, signal: abort.signal });
      if (!response.ok) throw await problemOf(response);
      const body = response.body?.getReader();
      for (let read = await body?.read(); read?.value; read = await body?.read()) {
        clearTimeout(silence);
        silence = setTimeout(stop, LONGEST_SILENCE);
        receive(read.value, response);
      }
      return response;
    } catch (cause) {
      stop();
      if (cause instanceof MeanwhileError) throw cause;
      if (this.closing.aborted) throw new MeanwhileError("closed", "This client was closed.");
      throw new MeanwhileError("offline", `No answer came from ${this.base}: ${cause}`, { cause });
    } finally {
      clearTimeout(silence);
      release();
    }
  }
}

/**
 * @param {Request} request
 * @returns {Request}
 */
export function keyed(request) {
  if (request.method !== "POST") return request;
  return { ...request, body: request.body ?? {}, headers: { "Idempotency-Key": randomId(), ...request.headers } };
}

/** @param {Request} request */
function encoded({ method, body, headers }) {
  if (body === undefined) return { method, headers };
  const raw = body instanceof Uint8Array;
  return {
    method,
    body: raw ? /** @type {Bytes} */ (body) : JSON.stringify(body),
    headers: { "Content-Type": raw ? "application/octet-stream" : "application/json", ...headers },
  };
}

/** @param {Response} response */
async function problemOf(response) {
  const { status, headers } = response;
  const text = await response.text();
  const problem = text && headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : {};
  problem.retryAfter = Number(headers.get("Retry-After")) || 0;
  const { code = `http_${status}`, detail = `The server answered ${status}.` } = problem;
  return new MeanwhileError(code, detail, { status, problem });
}
