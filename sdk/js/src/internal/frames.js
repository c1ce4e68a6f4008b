/** @import { Frame } from "../room.js" */
/**
 * What the server sends.
 * @typedef {object} Message
 * @property {number} [tick]
 * @property {unknown} [view]
 * @property {unknown} [patch]
 * @property {unknown} [mine]
 * @property {import("../cities.js").Role} [role]
 * @property {Record<string, any>[]} [events]
 * @property {{id: number, error?: string, detail?: string}[]} [answers]
 * @property {string} [you]
 * @property {number} [lastId]
 */

/**
 * @param {Frame | undefined} last
 * @param {Message} message
 * @returns {Frame}
 */
export function nextFrame(last, message) {
  const view = message.view ?? last?.view ?? {};
  const role = message.role ?? last?.role;
  return {
    tick: message.tick ?? last?.tick ?? 0,
    view: message.patch === undefined ? view : patched(view, message.patch),
    mine: ("mine" in message ? message.mine : last?.mine) ?? undefined,
    events: message.events ?? [],
    ...(role && { role }),
  };
}

/**
 * RFC 7396. Copies only the objects that change. Going through a map keeps a key such as `__proto__` a plain key.
 * @param {unknown} target
 * @param {unknown} patch
 * @returns {unknown}
 */
function patched(target, patch) {
  if (!isObject(patch)) return patch;
  const members = new Map(isObject(target) ? Object.entries(target) : []);
  for (const [name, change] of Object.entries(patch)) {
    if (change === null) members.delete(name);
    else members.set(name, patched(members.get(name), change));
  }
  return Object.fromEntries(members);
}

/**
 * @param {unknown} value
 * @returns {value is object}
 */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
