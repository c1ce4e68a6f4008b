/** Requests to the game that shows this page. docs/account-page.md lists them. */

import { Api } from "./api.js";

/** @typedef {(method: string, args?: object) => Promise<any>} Ask */

/**
 * The answer to `hello`, and a way to ask for more.
 * @typedef {object} Host
 * @property {Ask} ask
 * @property {string} [server]
 * @property {string} [language]
 * @property {string} [theme]
 * @property {string[]} [slots]
 * @property {string[]} [providers]
 * @property {{platform: string, build: string}} [assets]
 */

const VERSION = 1;
const HELLO_PATIENCE = 10_000;

/** @returns {Promise<Host>} */
export async function connect() {
  const scope = /** @type {any} */ (window);
  const native = scope.MeanwhileHost ?? scope.webkit?.messageHandlers?.MeanwhileHost;
  if (!native && parent === window) return alone();

  const ask = asking((text) => (native ? native.postMessage(text) : parent.postMessage(text, "*")));
  const silence = new Promise((_, reject) =>
    setTimeout(reject, HELLO_PATIENCE, new Error("The game does not answer.")),
  );
  return { ...(await Promise.race([ask("hello"), silence])), ask };
}

/** @param {(text: string) => void} send @returns {Ask} */
function asking(send) {
  /** @type {Map<number, (answer: any) => void>} */
  const waiting = new Map();
  let lastId = 0;
  // A native game posts from inside this window, which is its own parent.
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || typeof data !== "string" || !data.includes('"meanwhile"')) return;
    const answer = JSON.parse(data);
    waiting.get(answer.id)?.(answer);
    waiting.delete(answer.id);
  });
  return async (method, args = {}) => {
    const id = ++lastId;
    const { result, error } = await new Promise((resolve) => {
      waiting.set(id, resolve);
      send(JSON.stringify({ meanwhile: VERSION, id, method, args }));
    });
    if (error) throw Object.assign(new Error(error.detail ?? error.code), { code: error.code });
    return result;
  };
}

/** With no game, as after a link in a mail: a sign-in lasts until the tab is closed, and there is no local save. */
function alone() {
  /** @type {string | null} */
  let token = null;
  /** @type {Host} */
  const host = {
    async ask(method, args = {}) {
      if (method === "token") return token;
      if (method === "signIn") {
        const path = "code" in args ? "/v1/auth/transfer" : "/v1/auth/sign-in";
        token = (await new Api(host).call("POST", path, { ...args, device: "Account page" })).accessToken;
      } else if (method === "deleted") {
        token = null;
      } else {
        throw Object.assign(new Error(`Only a game can do ${method}.`), { code: "unsupported" });
      }
    },
  };
  return host;
}
