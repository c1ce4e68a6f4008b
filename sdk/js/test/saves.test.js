import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";
import { guestOf } from "./fake-server.js";

const keepTheirs = ({ theirs }) => theirs;
const noConflict = () => assert.fail("A conflict");

/** A client whose slot `main` has these versions. */
async function slotWith(t, ...versions) {
  const network = { losingAnswers: false };
  const etag = () => `"${versions.length}"`;
  const write = ({ headers }, text) => {
    if (versions.length > 0 && headers["if-match"] !== etag()) return [412, { code: "save_conflict" }];
    versions.push(text);
    return network.losingAnswers ? [504, {}] : [200, { version: versions.length }];
  };
  const read = () => {
    const digest = createHash("sha256").update(versions.at(-1)).digest("base64");
    return [200, Buffer.from(versions.at(-1)), { ETag: etag(), "Content-Digest": `sha-256=:${digest}:` }];
  };
  const routes = {
    "/v1/saves/main": (call) => (call.method === "GET" ? read() : write(call, call.body)),
    "/v1/saves/main/versions?limit=1": () => [200, { items: [{ version: versions.length }] }],
    "/v1/saves/main/restore": (call) => write(call, versions[call.body.version - 1]),
    "/v1/saves/main/repair": () => [200, { version: versions.push("repaired") }],
  };
  const { client } = await guestOf(t, routes, { patience: 0 });
  return { saves: client.saves, versions, network };
}

for (const [what, first, held] of [
  ["a conflict", (saves) => saves.save("main", "empty", keepTheirs), "two"],
  ["a merge", (saves) => saves.save("main", "empty", () => "merged"), "merged"],
  ["a load", (saves) => saves.load("main"), "two"],
  ["a restore", (saves) => saves.restore("main", 1), "one"],
  ["a repair", (saves) => saves.repair("main", "fix"), "repaired"],
]) {
  test(`a save that waited behind ${what} does not replace what the game had not seen`, async (t) => {
    const { saves, versions } = await slotWith(t, "one", "two");
    const [ahead, stale] = [first(saves), saves.save("main", "stale", keepTheirs)];
    await ahead;
    await Promise.all([stale, saves.save("main", "next", noConflict)]);
    assert.deepEqual(versions.slice(-2), [held, "next"]);
  });
}

test("a save that waited behind this device's own bytes is no conflict", async (t) => {
  const { saves, versions } = await slotWith(t);
  await Promise.all([saves.save("main", "one", noConflict), saves.load("main"), saves.save("main", "two", noConflict)]);
  assert.deepEqual(versions, ["one", "two"]);
});

test("two lost answers in a row make no conflict", async (t) => {
  const { saves, versions, network } = await slotWith(t);
  network.losingAnswers = true;
  for (const text of ["one", "two"]) await assert.rejects(saves.save("main", text, noConflict), { status: 504 });
  network.losingAnswers = false;
  await saves.save("main", "three", noConflict);
  assert.deepEqual(versions, ["one", "two", "three"]);
});

test("a restore names the version that it replaces", async (t) => {
  const { saves } = await slotWith(t, "one", "two");
  assert.equal((await saves.restore("main", 1)).version, 3);
});
