import assert from "node:assert/strict";
import test from "node:test";
import { guestOf, tokens } from "./fake-server.js";

const inventory = ({ headers }) =>
  headers.authorization === "Bearer second" ? [200, { balances: { coins: 1 } }] : [401, {}];

test("five calls that see an expired token share one refresh", async (t) => {
  const { client, callsTo } = await guestOf(t, {
    "/v1/inventory": inventory,
    "/v1/auth/refresh": () => [200, tokens("second")],
  });
  const answers = await Promise.all(Array.from({ length: 5 }, () => client.shop.inventory()));
  assert.deepEqual(answers, Array(5).fill({ coins: 1 }));
  assert.equal(callsTo("/v1/auth/refresh").length, 1);
});

test("a token near its end is renewed before it is refused", async (t) => {
  const { client, callsTo } = await guestOf(t, {
    "/v1/inventory": inventory,
    "/v1/auth/refresh": () => [200, tokens("second")],
  });
  t.mock.timers.enable({ apis: ["Date"], now: Date.now() + 899_000 });
  await client.shop.inventory();
  assert.equal(callsTo("/v1/inventory").length, 1);
});

test("a guest whose refresh token is refused comes back by its secret", async (t) => {
  const { client } = await guestOf(t, {
    "/v1/inventory": inventory,
    "/v1/auth/refresh": () => [401, {}],
    "/v1/auth/sign-in": ({ body }) => (body.guestSecret === "s" ? [200, tokens("second")] : [401, {}]),
  });
  assert.deepEqual(await client.shop.inventory(), { coins: 1 });
});

test("a server that is down during a refresh signs nobody out", async (t) => {
  const { client } = await guestOf(
    t,
    { "/v1/inventory": inventory, "/v1/auth/refresh": () => [503, {}] },
    { patience: 0 },
  );
  await assert.rejects(client.shop.inventory(), { status: 503, isTemporary: true });
  assert.equal(client.account.playerId, "ann");
});

test("every try of a call carries one key, and a refusal is not tried again", async (t) => {
  const answers = [
    [503, {}],
    [429, {}],
    [409, { code: "no", detail: "Not now." }],
  ];
  const { client, callsTo } = await guestOf(t, { "/v1/cities/a%2Fb%3F/commands": () => answers.shift() });
  await assert.rejects(client.cities.command("a/b?", { type: "go" }), { code: "no", message: "Not now." });
  const keys = callsTo("/v1/cities/a%2Fb%3F/commands").map((call) => call.headers["idempotency-key"]);
  assert.deepEqual(keys, Array(3).fill(keys[0]));
  assert.ok(keys[0]);
  await assert.rejects(client.cities.visit(".."), TypeError);
});

test("a wait that is longer than the patience fails at once", async (t) => {
  const { client, callsTo } = await guestOf(t, { "/v1/shop": () => [429, {}, { "Retry-After": "60" }] });
  await assert.rejects(client.shop.offers(), { status: 429 });
  assert.equal(callsTo("/v1/shop").length, 1);
});

test("a refused event holds up no other, and a full queue says so", async (t) => {
  t.mock.method(console, "warn", () => {});
  const kept = [];
  const accept = ({ body }) =>
    body.events.some((event) => event.name === "bad") ? [422, {}] : [200, kept.push(...body.events)];
  const { client } = await guestOf(t, { "/v1/events": accept }, { eventLimit: 3 });
  assert.deepEqual(
    ["a", "bad", "b", "c"].map((name) => client.events.track(name)),
    [true, true, true, false],
  );
  assert.throws(() => client.events.track("lap", NaN), /NaN/);

  await client.events.flush();
  assert.deepEqual(
    kept.map((event) => event.name),
    ["a", "b"],
  );
  assert.equal(client.events.waiting, 0);
});

test("another player's events give way when the queue is full", async (t) => {
  const { client, callsTo } = await guestOf(
    t,
    { "/v1/auth/transfer": () => [200, { ...tokens("bob's"), playerId: "bob" }], "/v1/events": () => [200, {}] },
    { eventLimit: 2 },
  );
  const track = (...names) => names.map((name) => client.events.track(name));
  assert.deepEqual(track("a", "b", "c"), [true, true, false]);
  await client.account.signInWithCode("code");
  assert.deepEqual(track("d", "e", "f"), [true, true, false]);

  await client.events.flush();
  assert.deepEqual(
    callsTo("/v1/events")[0].body.events.map((event) => event.name),
    ["d", "e"],
  );
  assert.equal(client.events.waiting, 0);
});

test("a call takes only a path, so the token goes to no other server", async (t) => {
  const { client, callsTo } = await guestOf(t, { "/v1/stats": () => [200, {}] });
  await client.call("GET", "/v1/stats");
  const { host } = callsTo("/v1/stats")[0].headers;
  for (const path of [`http://${host}/v1/stats`, `//${host}/v1/stats`, "v1/stats", ""]) {
    await assert.rejects(client.call("GET", path), /single "\/"/);
  }
  assert.equal(callsTo("/v1/stats").length, 1);
});
