// One device, as players come and go.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";
import { Meanwhile, memoryStorage } from "../src/meanwhile.js";
import { guestOf, tokens } from "./fake-server.js";

const PROGRESS = "level 9";
const digest = `sha-256=:${createHash("sha256").update(PROGRESS).digest("base64")}:`;
const save = (client) => client.saves.save("main", PROGRESS, ({ mine }) => mine);
const fullSlot = ({ method }) =>
  method === "GET"
    ? [200, Buffer.from(PROGRESS), { ETag: 'W/"1-gzip9"', "Content-Digest": digest }]
    : [200, { version: 2 }];

async function device(t, moreRoutes) {
  const storage = memoryStorage();
  const routes = {
    "/v1/auth/transfer": () => [200, { ...tokens("his"), playerId: "bob" }],
    "/v1/saves/main": fullSlot,
    ...moreRoutes,
  };
  const { client, callsTo } = await guestOf(t, routes, { storage });
  const url = `http://${callsTo("/v1/auth/guest")[0].headers.host}`;
  return { client, callsTo, anotherTab: () => new Meanwhile(url, { storage, backgroundWork: false }) };
}

test("a signed-out player is replaced by neither an earlier guest nor a new one", async (t) => {
  const { client, callsTo, anotherTab } = await device(t, {
    "/v1/me": () => [401, { code: "player_deleted" }],
    "/v1/auth/refresh": () => [401, { code: "invalid_refresh_token" }],
  });
  await client.account.signInWithCode("code");
  const other = anotherTab().account;
  const told = [];
  for (const account of [client.account, other]) account.onSignedOut((signedOut) => told.push(signedOut));

  await assert.rejects(client.account.profile(), { code: "invalid_refresh_token" });
  assert.equal(told.length, 1);
  for (const account of [client.account, other]) {
    await assert.rejects(account.profile(), { code: "signed_out" });
    await assert.rejects(account.signInAsGuest(), { code: "signed_out" });
  }
  assert.deepEqual(told, Array(2).fill({ playerId: "bob", reason: "player_deleted" }));
  assert.equal(callsTo("/v1/auth/guest").length, 1);

  await other.signInAsNewGuest();
  assert.equal(client.account.signedOut, undefined);
});

test("a token that was refused elsewhere is renewed once", async (t) => {
  const { client, callsTo } = await device(t, { "/v1/auth/refresh": () => [200, tokens("second")] });
  assert.equal(await client.account.accessToken("first"), "second");
  assert.equal(await client.account.accessToken("first"), "second");
  assert.equal(callsTo("/v1/auth/refresh").length, 1);
});

test("one player's progress replaces the next player's only by choice", async (t) => {
  const { client, anotherTab } = await device(t, {
    "/v1/auth/sign-in": () => [200, tokens("hers")],
    "/v1/saves/main": (call) => (call.headers["if-none-match"] ? [412, { code: "save_conflict" }] : fullSlot(call)),
  });
  await client.saves.load("main");
  await client.account.signInWithCode("code");
  await client.saves.load("main");
  await client.account.signInWithEmail("ann@example.com", "a long passphrase");

  for (const run of [anotherTab(), client]) {
    const kept = await run.saves.save("main", "Bob's", ({ theirs }) => theirs);
    assert.equal(new TextDecoder().decode(kept.bytes), PROGRESS);
    assert.equal((await save(run)).version, 2);
  }
});

test("an account with no save carries on from the device's", async (t) => {
  const { client, callsTo } = await device(t);
  await save(client);
  await client.account.signInWithCode("code");

  assert.equal((await save(client)).version, 2);
  assert.equal(callsTo("/v1/saves/main")[1].headers["if-none-match"], "*");
});

test("a proxy's suffix is no part of the version", async (t) => {
  const { client } = await device(t);
  assert.equal((await client.saves.load("main")).version, 1);
});
