/**
 * What a device keeps between runs. Names are letters, digits, dots and dashes.
 * @typedef {object} Storage
 * @property {(name: string) => any} get A small JSON value, or undefined.
 * @property {(name: string, value: unknown) => void} set
 * @property {(name: string) => void} remove
 * @property {() => string[]} names
 * @property {Downloads} downloads
 */

/**
 * Asset files, by their SHA-256.
 * @typedef {object} Downloads
 * @property {(hash: string) => Promise<Bytes | undefined>} get
 * @property {(hash: string, bytes: Bytes) => Promise<unknown>} set
 * @property {(hash: string) => Promise<unknown>} remove
 * @property {() => Promise<string[]>} names
 */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * Keeps values in `localStorage` and downloads in the Cache API. Tabs with the same name are one device.
 * @param {string} name
 * @returns {Storage}
 */
export function browserStorage(name) {
  const prefix = `meanwhile 1 ${name} `;
  const address = "https://downloads.invalid/";
  // Only a secure page has the Cache API. Any other has no downloads, and plays with its shipped files.
  const cache = isSecureContext ? () => caches.open(prefix) : undefined;
  return {
    get: (key) => JSON.parse(localStorage.getItem(prefix + key) ?? "null") ?? undefined,
    set: (key, value) => localStorage.setItem(prefix + key, JSON.stringify(value)),
    remove: (key) => localStorage.removeItem(prefix + key),
    names: () => Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
    downloads: cache
      ? {
          async get(hash) {
            const kept = await (await cache()).match(address + hash);
            return kept && new Uint8Array(await kept.arrayBuffer());
          },
          set: async (hash, bytes) => (await cache()).put(address + hash, new Response(bytes)),
          remove: async (hash) => (await cache()).delete(address + hash),
          names: async () => (await (await cache()).keys()).map((request) => request.url.slice(address.length)),
        }
      : memoryStorage().downloads,
  };
}

/**
 * Forgets everything when the program ends: for tests and bots.
 * @returns {Storage}
 */
export function memoryStorage() {
  const values = new Map();
  const files = new Map();
  return {
    get: (name) => structuredClone(values.get(name)),
    set: (name, value) => values.set(name, structuredClone(value)),
    remove: (name) => values.delete(name),
    names: () => [...values.keys()],
    downloads: {
      get: async (hash) => files.get(hash)?.slice(),
      set: async (hash, bytes) => files.set(hash, bytes.slice()),
      remove: async (hash) => files.delete(hash),
      names: async () => [...files.keys()],
    },
  };
}
