import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import { publicApi } from "./public-api.js";

const releases = new URL("../../../tests/e2e/releases/", import.meta.url);

for (const version of readdirSync(releases)) {
  test(`every name of ${version} is still there`, () => {
    const released = readFileSync(new URL(`${version}/js-api.txt`, releases), "utf8")
      .trim()
      .split("\n");
    const now = new Set(publicApi());
    assert.ok(released.includes("Saves.save"));
    assert.deepEqual(
      released.filter((name) => !now.has(name)),
      [],
    );
  });
}
