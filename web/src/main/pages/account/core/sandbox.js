/**
 * The server's origin is also the console's, so a release's code never runs in it. The page opens itself again in a
 * frame that has no origin, and passes that frame's requests on to the game and the server.
 */

import { asking, inTime } from "./bridge.js";
import { failure } from "./errors.js";
import { h } from "./ui.js";

/** @import {Host} from "./bridge.js" */

/** Never allow-same-origin. The gateway's policy for sandbox.html has the same list. */
const ALLOWED = [
  "allow-scripts",
  "allow-forms",
  "allow-modals",
  "allow-downloads",
  "allow-popups",
  "allow-popups-to-escape-sandbox",
];
const LEAVING = "allow-top-navigation-by-user-activation";

/**
 * Covers this page with the frame. Fails, and takes the frame away, if the page in it does not start.
 * @param {Host} host
 */
export async function openSandbox({ ask, ...hello }) {
  const frame = /** @type {HTMLIFrameElement} */ (
    h("iframe", {
      class: "sandbox",
      src: `sandbox.html${location.search}${location.hash}`,
      title: document.title,
      // A link may replace this page, but not a web game around it.
      sandbox: (top === window ? [...ALLOWED, LEAVING] : ALLOWED).join(" "),
      allow: "clipboard-write *",
    })
  );
  const started = new Promise((resolve) => {
    /** @type {import("./bridge.js").Ask} */
    async function answer(method, args = {}) {
      if (method === "sandbox.fetch") return fetchForSandbox(args.url, args.init);
      if (method !== "sandbox.hello") return ask(method, args);
      resolve(undefined);
      return hello;
    }
    addEventListener("message", async ({ source, data }) => {
      if (!source || source !== frame.contentWindow || !data?.meanwhile) return;
      const outcome = await answer(data.method, data.args).then(
        (result) => ({ result }),
        (error) => ({ error: { detail: error.message, ...error } }),
      );
      // A frame with no origin cannot be addressed by one.
      frame.contentWindow?.postMessage({ id: data.id, ...outcome }, "*");
    });
  });
  document.body.append(frame);
  await inTime(started, "unreachable").catch((error) => {
    frame.remove();
    throw error;
  });
}

/** The frame's own calls would fail where `allowed-origins` is a list. @param {string} url @param {RequestInit} [init] */
async function fetchForSandbox(url, { method, headers, body, cache } = {}) {
  const { href, origin, pathname } = new URL(url, location.href);
  if (origin !== location.origin || !/^\/(v1|account)\//.test(pathname)) {
    throw failure({ code: "unsupported", detail: `${href} is not a player's route.` });
  }
  const response = await fetch(href, { method, headers, body, cache });
  return { status: response.status, headers: [...response.headers], body: await response.arrayBuffer() };
}

/**
 * The frame's end. A native game shows its `MeanwhileHost` to the frame too, but answers only the outer page.
 * @returns {Promise<Host>}
 */
export async function connectToOuterPage() {
  if (parent === window) throw failure({ code: "no_game" });
  const ask = asking(
    (request) => parent.postMessage(request, location.origin),
    (data) => data,
  );
  return {
    ...(await inTime(ask("sandbox.hello"), "no_game")),
    ask,
    async fetch(url, init) {
      const { body, ...head } = await ask("sandbox.fetch", { url, init });
      return new Response(body.byteLength ? body : null, head);
    },
  };
}
