/** Requests to the game that shows this page. docs/guides/account-page.md lists them. */

import { Api } from "./api.js";
import { failure } from "./errors.js";

/** @typedef {(method: string, args?: Record<string, any>) => Promise<any>} Ask */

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
 * @property {boolean} [alone] There is no game.
 * @property {(url: string, init?: RequestInit) => Promise<Response>} [fetch] In the sandbox, its way to the server.
 */

const VERSION = 1;
const PATIENCE = 10_000;

let lastId = 0;

/** @returns {Promise<Host>} */
export async function connect() {
  const scope = /** @type {any} */ (window);
  const native = scope.MeanwhileHost ?? scope.webkit?.messageHandlers?.MeanwhileHost;
  if (!native && parent === window) return alone();

  const ask = asking(
    (request) => {
      const text = JSON.stringify(request);
      return native ? native.postMessage(text) : parent.postMessage(text, "*");
    },
    (data) => typeof data === "string" && data.includes('"meanwhile"') && JSON.parse(data),
  );
  return { ...(await inTime(ask("hello"), "no_game")), ask };
}

/**
 * Sends numbered requests, and matches the parent window's answers to them.
 * @param {(request: object) => void} send
 * @param {(data: any) => any} read gives the answer in a message, if it holds one
 * @returns {Ask}
 */
export function asking(send, read) {
  /** @type {Map<number, (answer: any) => void>} */
  const waiting = new Map();
  // A native game posts from inside this window, which is its own parent.
  addEventListener("message", ({ source, data }) => {
    const answer = source === parent && read(data);
    if (!answer) return;
    waiting.get(answer.id)?.(answer);
    waiting.delete(answer.id);
  });
  return async (method, args = {}) => {
    const id = ++lastId;
    const { result, error } = await new Promise((resolve) => {
      waiting.set(id, resolve);
      send({ meanwhile: VERSION, id, method, args });
    });
    if (error) throw failure(error);
    return result;
  };
}

/**
 * @template T
 * @param {Promise<T>} promise @param {string} code of the error if it takes too long
 * @returns {Promise<T>}
 */
export function inTime(promise, code) {
  const silence = new Promise((_, reject) => setTimeout(reject, PATIENCE, failure({ code })));
  return Promise.race([promise, silence]);
}

/** With no game, as after a link in a mail: a sign-in lasts until the tab is closed, and there is no local save. */
function alone() {
  /** @type {string | null} */
  let token = null;
  /** @type {Host} */
  const host = {
    alone: true,
    async ask(method, args = {}) {
      if (method === "token") return (token = token === args.refused ? null : token);
      if (method === "signIn") {
        const path = "code" in args ? "/v1/auth/transfer" : "/v1/auth/sign-in";
        token = (await new Api(host).bearing(null).call("POST", path, args)).accessToken;
      } else if (method === "deleted") {
        token = null;
      } else {
        throw failure({ code: "unsupported", detail: `Only a game can do ${method}.` });
      }
    },
  };
  return host;
}
