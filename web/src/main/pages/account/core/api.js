/** Calls any route as the player. A refusal is an error with the fields of the problem, such as `code`. */
export class Api {
  #host;

  /** @param {import("./bridge.js").Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object | Uint8Array<ArrayBuffer>} [body]
   * @param {Record<string, string>} [headers]
   */
  async send(method, path, body, headers) {
    // Asked for each time, so the game alone keeps and refreshes it.
    const token = await this.#host.ask("token");
    const isBytes = body instanceof Uint8Array;
    const response = await fetch((this.#host.server ?? "").replace(/\/$/, "") + path, {
      method,
      body: isBytes ? body : JSON.stringify(body),
      cache: "no-store",
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": isBytes ? "application/octet-stream" : "application/json" }),
        ...(method === "POST" && { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") }),
        ...headers,
      },
    }).catch(() => {
      throw Object.assign(new Error("The server cannot be reached."), { code: "unreachable" });
    });
    if (response.ok) return response;
    const problem = await response.json().catch(() => ({}));
    throw Object.assign(new Error(problem.detail ?? `The server answered ${response.status}.`), problem);
  }

  /** @param {Parameters<Api["send"]>} request @returns {Promise<any>} the answer's JSON, if it has any */
  async call(...request) {
    const text = await (await this.send(...request)).text();
    return text ? JSON.parse(text) : null;
  }

  /** @param {string} path */
  get(path) {
    return this.call("GET", path);
  }
}

/**
 * Gives the error back if it is this refusal, and throws it again if not.
 * @param {any} error @param {string} code
 */
export function only(error, code) {
  if (error.code !== code) throw error;
  return error;
}
