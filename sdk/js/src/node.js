import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { readFile, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

/**
 * Keeps a device in a folder that is private to one running copy of the game.
 * @param {string} folder
 * @returns {import("./storage.js").Storage}
 */
export function folderStorage(folder) {
  const values = join(folder, "1", "values");
  const downloads = join(folder, "1", "downloads");
  const draft = join(folder, "1", "draft");
  for (const path of [values, downloads]) mkdirSync(path, { recursive: true, mode: 0o700 });
  return {
    get: (name) => (existsSync(join(values, name)) ? JSON.parse(readFileSync(join(values, name), "utf8")) : undefined),
    set(name, value) {
      writeFileSync(draft, JSON.stringify(value), { flush: true });
      renameSync(draft, join(values, name));
    },
    remove: (name) => rmSync(join(values, name), { force: true }),
    names: () => readdirSync(values),
    downloads: {
      get: async (hash) =>
        existsSync(join(downloads, hash)) ? new Uint8Array(await readFile(join(downloads, hash))) : undefined,
      set: (hash, bytes) => writeFile(join(downloads, hash), bytes),
      remove: (hash) => rm(join(downloads, hash), { force: true }),
      names: () => readdir(downloads),
    },
  };
}
