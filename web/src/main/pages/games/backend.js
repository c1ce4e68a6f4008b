import { Meanwhile } from "/sdk/meanwhile.js";
import { Wardrobe } from "./wardrobe.js";

const SHIPPED = "/games/assets/";
const RECORDED_MESSAGES = 20;
const isDeveloper = ["localhost", "127.0.0.1"].includes(location.hostname) || location.search === "?watch";

/**
 * The newest messages on the wire, for the debug view.
 * @type {string[]}
 */
export const traffic = [];

/** @param {string} line */
function record(line) {
  if (traffic.unshift(line) > RECORDED_MESSAGES) traffic.pop();
}

class RecordedSocket extends WebSocket {
  /** @param {string} url */
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => record(`← ${data}`));
  }

  /** @param {string} text */
  send(text) {
    record(`→ ${text}`);
    super.send(text);
  }
}

/** @type {Meanwhile} */
export const backend = new Meanwhile(location.origin, {
  WebSocket: RecordedSocket,
  // The page says that it is trying, so it may as well go on.
  rejoinPatience: Infinity,
  assets: {
    platform: "web",
    build: "1.0",
    shipped: SHIPPED,
    syncEvery: isDeveloper ? 2_000 : 60_000,
    onChange: ({ changed, removed }) => wardrobe.change([...changed, ...removed]),
  },
});

export const wardrobe = new Wardrobe(backend.assets, SHIPPED);

/**
 * The text with this key in `texts.json`, with each `{name}` filled in.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  return String(wardrobe.texts[key] ?? key.split(".").at(-1)).replace(/\{(\w+)\}/g, (blank, name) => {
    const value = values[name] ?? blank;
    return typeof value === "number" ? value.toLocaleString("en") : value;
  });
}
