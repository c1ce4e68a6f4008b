// One device, as players come and go.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";
import { Meanwhile, memoryStorage } from "../src/meanwhile.js";
import { guestOf, tokens } from "./fake-server.js";

const PROGRESS = "level 9";
const digest = `sha-256=:${createHash("sha256").update(PROGRESS).digest("base64")}:`;
const save = (client) => client.saves.save("main", PROGRESS, ({ mine }) => mine);

async function device(t, moreRoutes) {
  const storage = memoryStorage();
  const routes = {
    "/v1/auth/transfer": () => [200, { ...tokens("his"), playerId: "bob" }],
    "/v1/saves/main": ({ method }) =>
      method === "GET"
        ? [200, Buffer.from(PROGRESS), { ETag: 'W/"1-gzip9"', "Content-Digest": digest }]
        : [200, { version: 2 }],
    ...moreRoutes,
  };
  const { client, callsTo } = await guestOf(t, routes, { storage });
  const url = `http://${callsTo("/v1/auth/guest")[0].headers.host}`;
  return { client, callsTo, anotherTab: () => new Meanwhile(url, { storage, backgroundWork: false }) };
}

test("a signed-out player is replaced by neither an earlier guest nor a new one", async (t) => {
  const { client, callsTo, anotherTab } = await device(t, {
    "/v1/me": () => [401, { code: "player_deleted" }],
    "/v1/auth/refresh": () => [401, {}],
  });
  await client.account.signInWithCode("code");
  const other = anotherTab().account;
  const told = [];
  for (const account of [client.account, other]) account.onSignedOut((signedOut) => told.push(signedOut));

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

test("one player's progress is not saved as the next player's", async (t) => {
  const { client, callsTo, anotherTab } = await device(t);
  await save(client);
  await client.account.signInWithCode("code");
  const stale = anotherTab();

  const loading = client.saves.load("main");
  await assert.rejects(save(client), { code: "other_players_save" });
  await loading;
  await assert.rejects(save(stale), { code: "other_players_save" });
  assert.equal(callsTo("/v1/saves/main").length, 2);
  assert.equal((await save(client)).version, 2);
});

test("a new guest carries on from the device's save", async (t) => {
  const { client } = await device(t);
  await client.account.signInWithCode("code");
  await save(client);
  await client.account.signInAsNewGuest();
  assert.equal((await save(client)).version, 2);
});

test("a proxy's suffix is no part of the version", async (t) => {
  const { client } = await device(t);
  assert.equal((await client.saves.load("main")).version, 1);
});
