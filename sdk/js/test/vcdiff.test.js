import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { applyPatch } from "../src/internal/vcdiff.js";

test("patches that xdelta3 makes give the file back", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "meanwhile-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const base = readFileSync(new URL("../../../LICENSE", import.meta.url));
  writeFileSync(join(folder, "base"), base);
  const shuffled = String(base).split(" ").reverse().join(" ");

  for (const edit of [`${base}`.replaceAll("the", "a"), shuffled.repeat(4), `${"\0".repeat(999)}${"abc".repeat(99)}`]) {
    const input = Buffer.from(edit);
    const patch = execFileSync(
      "xdelta3",
      ["-e", "-9", "-A=", "-S", "none", "-W", "16384", "-s", join(folder, "base")],
      { input },
    );
    assert.ok(input.equals(applyPatch(base, patch, input.length)));
    assert.throws(() => applyPatch(base, patch.subarray(0, -1), input.length), RangeError);
  }
});
