import assert from "node:assert/strict";
import test from "node:test";
import { isDeepStrictEqual } from "node:util";
import { platform, until, world } from "./world.js";

async function airline(t, listener) {
  const { network, guest } = await world(t);
  const ann = await guest("Ann");
  return { network, ann, room: await ann.rooms.join("airline", { private: true }, listener) };
}

test("each command applies once and in order, however the connection is cut", async (t) => {
  const { network, room } = await airline(t);
  const [airport] = Object.keys(room.frame.view.airports);
  const bids = [1_001, 1_002].map((amount) => ({ type: "bid", airport, amount }));

  network.loseNextAnswer();
  await room.send(bids[0]);
  network.loseNextAnswer();
  await assert.rejects(room.send({ type: "bid", airport: "nowhere", amount: 1 }), { code: "unknown_airport" });
  assert.equal(network.cuts, 2);

  network.goOffline();
  const whileAway = room.send(bids[1]);
  await until(() => !room.isConnected);
  network.goOnline();
  await whileAway;
  assert.deepEqual(room.frame.mine.orders, bids);
});

test("a prediction shows at once, and is rolled back by a refusal", async (t) => {
  const { room } = await airline(t);
  const orders = () => room.predicted((copy, command) => copy.mine.orders.push(command)).mine.orders;
  const [good, bad] = [{ type: "buyPlane" }, { type: "buyPlane", model: "zeppelin" }];

  const answers = Promise.allSettled([room.send(good), room.send(bad)]);
  assert.deepEqual(orders(), [good, bad]);
  assert.deepEqual(room.frame.mine.orders, []);
  await answers;
  assert.deepEqual(orders(), [good]);
});

test("a burst of commands stays under the server's limit", async (t) => {
  const onDrop = t.mock.fn();
  const { room } = await airline(t, { onDrop });
  await Promise.all(Array.from({ length: 100 }, (_, i) => room.send({ type: i % 2 ? "undo" : "buyPlane" })));
  assert.deepEqual(room.frame.mine.orders, []);
  assert.equal(onDrop.mock.callCount(), 0);
});

test("a command that is too large fails alone, and the room goes on", async (t) => {
  const { room } = await airline(t);
  const huge = room.send({ type: "buyPlane", model: "x".repeat(5_000) });
  const next = room.send({ type: "buyPlane" });
  await assert.rejects(huge, { code: "too_large" });
  await next;
  assert.equal(room.frame.mine.orders.length, 1);
});

test("a device that was replaced does not fight for the seat", async (t) => {
  let ending;
  const { ann, room } = await airline(t, { onEnd: (reason) => (ending = reason) });
  assert.deepEqual(
    (await ann.rooms.mine()).map((game) => JSON.stringify(game).includes(room.id)),
    [true],
  );

  const second = await ann.rooms.join("airline", { roomId: room.id });
  await until(() => ending);
  assert.equal(ending.code, "replaced");
  await second.send({ type: "ready" });
  await second.leave();
  await until(async () => (await ann.rooms.mine()).length === 0);
});

test("a seat given up from elsewhere is not taken again", async (t) => {
  let ending;
  const { ann, room } = await airline(t, { onEnd: (reason) => (ending = reason) });
  await ann.call("POST", `/v1/rooms/${room.id}/leave`);
  await until(() => ending);
  assert.match(ending.code, /^(left|room_ended)$/);
});

test("signing out ends the room", async (t) => {
  let ending;
  const { ann } = await airline(t, { onEnd: (reason) => (ending = reason) });
  await ann.account.signOut();
  await until(() => ending);
  assert.equal(ending.code, "signed_out");
});

test("a player who waits alone is regrouped, and plays on in the new room", async (t) => {
  const { guest } = await world(t);
  const ranked = async (name, url) => (await guest(name, {}, url)).rooms.join("pong", { options: { mode: "ranked" } });
  const older = await ranked("Bob", platform);
  const quitter = await ranked("Cy", platform);
  const room = await ranked("Ann");
  assert.notEqual(room.id, older.id);
  await room.send({ type: "ready" });

  await quitter.leave();
  await until(() => room.id === older.id && room.isConnected);
  assert.equal(room.code, older.code);
  await room.send({ type: "ready" });
  await room.leave();
  await older.leave();
});

test("a spectator resumes as a spectator, with the same view", async (t) => {
  const { network, guest } = await world(t);
  const player = await (await guest("Bob", {}, platform)).rooms.join("airline", { private: true });
  const spectator = await (await guest("Ann")).rooms.join("airline", { code: player.code, spectate: true });

  network.cut();
  await player.send({ type: "buyPlane" });
  await player.send({ type: "ready" });
  assert.equal(player.frame.view.turn, 2);
  await until(() => isDeepStrictEqual(spectator.frame.view, player.frame.view));
  assert.equal(spectator.frame.mine, undefined);
});

test("a city command whose answer is lost applies once, and shows on the socket", async (t) => {
  const { network, guest } = await world(t);
  const ann = await guest("Ann");
  const town = await ann.cities.mine("town");
  const live = await ann.cities.join(town.id);
  const { rows } = town.view.map;
  const y = Object.values(rows).findIndex((row) => row.includes("=."));
  const x = rows[y].indexOf("=.") + 1;

  network.loseNextAnswer();
  await live.send({ type: "road", x, y });
  assert.match(live.frame.view.map.rows[y], /=#/);

  network.loseNextAnswer();
  assert.deepEqual((await ann.cities.command(town.id, { type: "demolish", x, y })).view.map.rows, rows);
  await until(() => isDeepStrictEqual(live.frame.view.map.rows, rows));
});
