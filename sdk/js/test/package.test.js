import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

test("the tarball installs with nothing else, runs, and has types", (t) => {
  const game = mkdtempSync(join(tmpdir(), "meanwhile-"));
  t.after(() => rmSync(game, { recursive: true }));
  const run = (program, ...options) => execFileSync(program, options, { cwd: game, encoding: "utf8" });
  writeFileSync(join(game, "package.json"), '{"type": "module"}');
  run("npm", "install", "--offline", "--no-audit", run("npm", "pack", "--silent", here("..")).trim());
  writeFileSync(
    join(game, "game.js"),
    `import { Meanwhile } from "meanwhile";
     import { folderStorage } from "meanwhile/node";
     const backend = new Meanwhile("http://127.0.0.1:8080", { storage: folderStorage("device") });
     console.log(backend.events.track("launch"), backend.events.waiting);
     // @ts-expect-error
     export const wrong = () => backend.rooms.join(7);`,
  );

  assert.equal(run("node", "game.js"), "true 1\n");
  run(here("../../../node_modules/.bin/tsc"), "game.js", "--checkJs", "--noEmit", "--strict", "--module", "nodenext");
});
