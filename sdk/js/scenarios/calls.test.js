import assert from "node:assert/strict";
import test from "node:test";
import { memoryStorage } from "../src/meanwhile.js";
import { admin, resetCodeMailedTo, text, until, world } from "./world.js";

const noConflict = ({ cause }) => assert.fail(`A conflict, caused by ${cause}`);

test("a purchase whose answer is lost is paid once", async (t) => {
  const { network, guest } = await world(t);
  const ann = await guest("Ann");
  await admin("POST", `/players/${ann.account.playerId}/grants`, { changes: { coins: 250 }, reason: "test" });
  const gem = (await ann.shop.offers()).find((offer) => offer.id === "gem");

  network.loseNextAnswer();
  assert.deepEqual(await ann.shop.buy(gem), { coins: 150, gems: 1 });
  assert.equal(network.cuts, 1);
  assert.deepEqual(await ann.shop.buy(gem), await ann.shop.inventory());
  await assert.rejects(ann.shop.buy(gem), { code: "insufficient_funds", status: 409 });
});

test("a save whose answer is lost makes one version", async (t) => {
  const { network, guest } = await world(t);
  const ann = await guest("Ann");
  assert.equal(await ann.saves.load("main"), undefined);

  network.loseNextAnswer();
  await ann.saves.save("main", "one", noConflict);
  assert.equal(network.cuts, 1);
  assert.deepEqual(
    (await ann.saves.slots()).map((slot) => slot.version),
    [1],
  );
});

test("a device is not in conflict with an upload of its own that it gave up on", async (t) => {
  const { network, guest } = await world(t);
  const storage = memoryStorage();
  const impatient = await guest("Ann", { storage, patience: 0 });
  network.loseNextAnswer();
  await assert.rejects(impatient.saves.save("main", "one", noConflict), { code: "offline" });

  const nextLaunch = await guest("Ann", { storage });
  assert.equal((await nextLaunch.saves.save("main", "two", noConflict)).version, 2);
});

test("a fresh install cannot replace a save that it never read", async (t) => {
  const { device, guest } = await world(t);
  const [ann, tablet] = [await guest("Ann"), device()];
  await ann.saves.save("main", "level 9", noConflict);
  assert.equal(await tablet.account.signInWithCode(await ann.account.newTransferCode()), ann.account.playerId);

  const kept = await tablet.saves.save("main", "empty", ({ theirs }) => theirs);
  assert.deepEqual([text(kept.bytes), kept.version], ["level 9", 1]);

  await tablet.saves.save("main", "level 10", noConflict);
  await ann.saves.save("main", "a hat", async ({ mine, theirs }) => `${text(theirs)}, ${text(mine)}`);
  assert.equal(text((await tablet.saves.load("main")).bytes), "level 10, a hat");
  assert.equal(text((await tablet.saves.restore("main", 1)).bytes), "level 9");
  assert.deepEqual(
    (await ann.saves.history("main")).map((version) => version.cause),
    ["restore", "upload", "upload", "upload"],
  );
});

test("a guest comes back after signing out, and by email elsewhere, until deleted", async (t) => {
  const { device, guest } = await world(t);
  const ann = await guest("Ann");
  const id = ann.account.playerId;
  await ann.account.signOut();
  await assert.rejects(ann.shop.inventory(), { code: "signed_out" });
  assert.equal(await ann.account.signInAsGuest(), id);

  await ann.account.rename("Annie");
  await ann.account.linkEmail(`${id}@example.com`, "a long passphrase");
  const elsewhere = device().account;
  await elsewhere.signInWithEmail(`${id}@example.com`, "a long passphrase");
  assert.equal((await elsewhere.profile()).name, "Annie");

  await ann.account.delete();
  assert.notEqual(await ann.account.signInAsGuest(), id);
});

test("a device that another signs out stays signed out until somebody signs in", async (t) => {
  const { device, guest } = await world(t);
  const ann = (await guest("Ann")).account;
  const { playerId } = ann;
  const tablet = device({ deviceName: "Kitchen" }).account;
  await tablet.signInWithCode(await ann.newTransferCode());
  const [listed] = await ann.devices();
  assert.equal(listed.name, "Kitchen");

  await ann.signOutDevice(listed.id);
  await assert.rejects(tablet.profile(), { code: "invalid_credentials" });
  await assert.rejects(tablet.signInAsGuest(), { code: "invalid_credentials" });
  await assert.rejects(tablet.profile(), { code: "signed_out" });
  assert.deepEqual(tablet.signedOut, { playerId, reason: "signed_out" });

  assert.equal(await tablet.signInWithCode(await ann.newTransferCode()), playerId);
  await tablet.signOutOtherDevices();
  await assert.rejects(ann.profile(), { code: "invalid_credentials" });
  assert.notEqual(await ann.signInAsNewGuest(), playerId);
});

test("a password reset signs every device out", async (t) => {
  const { device, guest } = await world(t);
  const ann = (await guest("Ann")).account;
  const { playerId } = ann;
  const email = `${playerId}@example.com`;
  await ann.linkEmail(email, "a long passphrase");
  const elsewhere = device().account;
  await elsewhere.forgotPassword(email);
  await elsewhere.resetPassword(await resetCodeMailedTo(email), "another passphrase");

  await assert.rejects(ann.profile(), { code: "invalid_credentials" });
  assert.equal(await ann.signInWithEmail(email, "another passphrase"), playerId);
  assert.equal(ann.signedOut, undefined);
});

test("a banned player is told why and until when, in a room too", async (t) => {
  const ann = await (await world(t)).guest("Ann");
  let ending;
  await ann.rooms.join("airline", { private: true }, { onEnd: (reason) => (ending = reason) });
  const ban = { reason: "Cheating", until: "2999-01-01T00:00:00Z" };
  await admin("POST", `/players/${ann.account.playerId}/ban`, ban);

  await assert.rejects(ann.account.profile(), { code: "banned", ban });
  await until(() => ending);
  assert.deepEqual(ending.ban, ban);
});

test("a save keeps its label", async (t) => {
  const { saves } = await (await world(t)).guest("Ann");
  await saves.save("main", "one", noConflict, { label: "Level 3 & 4+ 🫶" });
  assert.equal((await saves.slots())[0].label, "Level 3 & 4+ 🫶");
});

test("a leaderboard shows the part around me", async (t) => {
  const ann = await (await world(t)).guest("Ann");
  const { playerId } = ann.account;
  await admin("PUT", `/leaderboards/pong-wins/scores/${playerId}`, { score: 8_000 });

  const mine = (entries) =>
    entries.filter((entry) => entry.playerId === playerId).map(({ name, score }) => [name, score]);
  assert.deepEqual(mine(await ann.leaderboards.top("pong-wins")), [["Ann", 8_000]]);
  assert.deepEqual(mine(await ann.leaderboards.aroundMe("pong-wins", 3)), [["Ann", 8_000]]);
  await assert.rejects(ann.leaderboards.submit("pong-wins", 1), { code: "server_scores_only" });
});

test("events outlast being offline, and count once", async (t) => {
  const { network, guest } = await world(t);
  const key = `js-events-${Date.now()}`;
  const groups = ["a", "b"].map((name) => ({ name, weight: 1 }));
  const metrics = [{ name: "laps", event: "lap", kind: "sum" }];
  await admin("POST", "/experiments", { key, enroll: "new-players", percent: 100, groups, metrics });
  await admin("POST", `/experiments/${key}/start`, {});
  t.after(() => admin("POST", `/experiments/${key}/stop`, {}));
  const storage = memoryStorage();
  const bob = await guest("Bob", {
    storage,
    patience: 0,
    assets: { platform: "node", build: "1", shipped: assert.fail },
  });
  await until(async () => (await bob.assets.sync()) && key in bob.assets.groups);

  network.goOffline();
  bob.events.track("lap", 30);
  bob.events.track("lap", 12);
  await assert.rejects(bob.events.flush(), { code: "offline" });
  network.goOnline();
  network.loseNextAnswer();
  const nextLaunch = await guest("Bob", { storage });
  await nextLaunch.events.flush();

  assert.equal(nextLaunch.events.waiting, 0);
  const rows = (await admin("GET", `/experiments/${key}/export`)).split(/\r?\n/);
  assert.match(
    rows.find((row) => row.includes(bob.account.playerId)),
    /,42(\.0*)?(,|$)/,
  );
});
