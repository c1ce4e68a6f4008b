import { failure, isSignedOut, only } from "./errors.js";

/** @typedef {[method: string, path: string, body?: object | Uint8Array<ArrayBuffer>, headers?: Record<string, string>]} Call */

/** Calls any route as the player. A refusal is an error with the fields of the problem, such as `code`. */
export class Api {
  #host;

  /** @param {import("./bridge.js").Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** Calls as someone other than the game's player, or with null as nobody. @param {string | null} token */
  bearing(token) {
    return new Api({ ...this.#host, ask: async () => token });
  }

  /** @param {Call} request */
  async send(...request) {
    // Asked for each time, so the game alone keeps and refreshes it.
    const token = await this.token();
    try {
      return await this.#sendWith(token, ...request);
    } catch (/** @type {any} */ error) {
      if (!token || !(isSignedOut(error) || error.code === "token_expired")) throw error;
      const renewed = await this.token({ refused: token });
      if (!renewed || renewed === token) throw error;
      return this.#sendWith(renewed, ...request);
    }
  }

  /** @param {Call} request @returns {Promise<any>} the answer's JSON, if it has any */
  async call(...request) {
    const text = await (await this.send(...request)).text();
    return text ? JSON.parse(text) : null;
  }

  /** @param {string} path */
  get(path) {
    return this.call("GET", path);
  }

  /**
   * The game's access token, or null if nobody is signed in.
   * @param {{refused: string}} [args]
   */
  token(args) {
    return this.#host.ask("token", args).catch((error) => {
      // From an SDK, this means that its guest's secret has ended, and not that a password is wrong.
      only(error, "invalid_credentials");
      throw failure({ code: "signed_out" });
    });
  }

  /** @param {string | null} token @param {Call} request */
  async #sendWith(token, ...request) {
    const [method, path, body, headers] = request;
    const isBytes = body instanceof Uint8Array;
    const response = await fetchFor(this.#host, (this.#host.server ?? "").replace(/\/$/, "") + path, {
      method,
      body: isBytes ? body : JSON.stringify(body),
      cache: "no-store",
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": isBytes ? "application/octet-stream" : "application/json" }),
        ...(method === "POST" && { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") }),
        ...headers,
      },
    });
    if (response.ok) return response;
    const problem = await response.json().catch(() => ({ code: "service_unavailable" }));
    throw failure({ detail: `The server answered ${response.status}.`, ...problem });
  }
}

/** @param {Pick<import("./bridge.js").Host, "fetch">} host @param {string} url @param {RequestInit} [init] */
export function fetchFor(host, url, init) {
  return (host.fetch ?? fetch)(url, init).catch(() => {
    throw failure({ code: "unreachable", detail: "The server cannot be reached." });
  });
}
