/** The operator's sign-in, and calls to the admin API. */

/** @typedef {Record<string, any>} Json An answer or a part of one, as docs/openapi describes it. */

const ROLES = ["viewer", "support", "live-ops", "admin"];
const STORED_AS = "meanwhile.console.v1";

/** Tells of `session` when the operator changes, and of `change` when what is on the screen may be out of date. */
export const news = new EventTarget();

export class Refusal extends Error {
  /** @param {string} code @param {string} detail @param {Json} [problem] all of the server's answer */
  constructor(code, detail, problem = {}) {
    super(detail);
    this.code = code;
    this.problem = problem;
  }
}

/**
 * Kept for this tab alone, because the games share the console's origin.
 * @returns {{token: string, name: string, role: string} | null}
 */
export function operator() {
  return JSON.parse(sessionStorage.getItem(STORED_AS) ?? "null");
}

/** @param {Json | null} signedIn */
export function setOperator(signedIn) {
  sessionStorage.setItem(STORED_AS, JSON.stringify(signedIn));
  news.dispatchEvent(new Event("session"));
}

/** Picks up a role that has changed since the sign-in. */
export async function refreshRole() {
  const before = operator();
  const now = before && (await get("/me").catch(() => null));
  if (before && now && now.role !== before.role && operator()?.token === before.token) {
    setOperator({ ...before, role: now.role });
  }
}

/** @param {string} role */
export function may(role) {
  return ROLES.indexOf(operator()?.role ?? "") >= ROLES.indexOf(role);
}

export function roles() {
  return [...ROLES];
}

/**
 * Adds the parameters that have a value.
 * @param {string} path @param {Json} parameters
 */
export function query(path, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => (value ?? "") !== "");
  return given.length ? path + (path.includes("?") ? "&" : "?") + new URLSearchParams(given) : path;
}

/**
 * @param {string} method
 * @param {string} path under /admin/v1
 * @param {Json | Blob} [body]
 * @param {Record<string, string>} [headers]
 */
async function send(method, path, body, headers) {
  const token = operator()?.token;
  const isBlob = body instanceof Blob;
  const response = await fetch(`/admin/v1${path}`, {
    method,
    body: isBlob ? body : JSON.stringify(body),
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": isBlob ? "application/octet-stream" : "application/json" }),
      ...headers,
    },
  }).catch(() => {
    throw noAnswer(method);
  });
  if (response.ok) return response;
  if (response.status === 401 && token) setOperator(null);
  const problem = await response.json().catch(() => ({}));
  throw new Refusal(problem.code, problem.detail ?? `The server answered ${response.status}.`, problem);
}

/** @param {string} method */
function noAnswer(method) {
  const advice = method === "GET" ? "" : " It is safe to try again: the change is made once at most.";
  return new Refusal("unreachable", `The server cannot be reached.${advice}`);
}

/** The Idempotency-Key of each write that may have happened without the operator being told, by method and path. */
const unsettled = /** @type {Map<string, string>} */ (new Map());

/**
 * A write keeps its key until it succeeds or is refused for good, so pressing again after a lost answer is a retry.
 * @type {(...request: Parameters<typeof send>) => Promise<Json>}
 */
export async function call(method, path, body, headers) {
  if (method === "GET") return (await send(method, path)).json();
  const write = `${method} ${path.split("?")[0]}`;
  const key = unsettled.get(write) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  unsettled.set(write, key);
  const response = await send(method, path, body, { "Idempotency-Key": key, ...headers }).catch((refusal) => {
    if (refusal.problem.status === 409) unsettled.delete(write);
    if (refusal.code !== "idempotency_key_reused") throw refusal;
    throw new Refusal(refusal.code, "Your earlier try arrived, with the values that it had. Cancel to see its result.");
  });
  const text = await response.text().catch(() => Promise.reject(noAnswer(method)));
  unsettled.delete(write);
  return text ? JSON.parse(text) : {};
}

/** The operator has stopped trying: the page shows what came of it, and the next write is a new one. */
export function abandonRetries() {
  if (unsettled.size) news.dispatchEvent(new Event("change"));
  unsettled.clear();
}

/** @param {string} path */
export function get(path) {
  return call("GET", path);
}

/** Every page of a list. @param {string} path */
export async function getAll(path) {
  /** @type {Json[]} */
  const items = [];
  let cursor = null;
  do {
    const page = await get(query(path, { cursor, limit: 500 }));
    items.push(...page.items);
    cursor = page.next;
  } while (cursor);
  return items;
}

/** @param {string} path @param {string} fileName */
export async function download(path, fileName) {
  const url = URL.createObjectURL(await (await send("GET", path)).blob());
  Object.assign(document.createElement("a"), { href: url, download: fileName }).click();
  URL.revokeObjectURL(url);
}
