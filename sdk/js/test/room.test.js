import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import test from "node:test";
import { guestOf } from "./fake-server.js";

/** A room whose joins lead to these room ids in turn, over sockets that the test speaks for. */
async function roomAt(t, roomIds, view = {}, listener = {}) {
  const dialled = new EventEmitter();
  class WebSocket {
    sent = [];
    constructor() {
      dialled.emit("socket", this);
    }
    send(text) {
      this.sent.push(JSON.parse(text));
    }
    say(message) {
      this.onmessage({ data: typeof message === "string" ? message : JSON.stringify(message) });
    }
    close() {}
  }
  const nextSocket = async (lastId = 0, answers = []) => {
    const [socket] = await once(dialled, "socket");
    socket.say({ tick: 1, you: "ann", lastId, view, answers });
    return socket;
  };
  const { client } = await guestOf(
    t,
    { "/v1/rooms/x/join": () => [200, { roomId: roomIds.shift(), url: "" }] },
    { WebSocket },
  );
  const [room, socket] = await Promise.all([client.rooms.join("x", {}, listener), nextSocket()]);
  return { client, room, socket, nextSocket };
}

test("a resume sends again only what was not decided", async (t) => {
  const { room, socket, nextSocket } = await roomAt(t, ["a", "a"]);
  const first = room.send({ type: "one" });
  room.send({ type: "two" });
  socket.onclose({ code: 1012 });
  assert.deepEqual((await nextSocket(1)).sent, [{ id: 2, command: { type: "two" } }]);
  await first;
});

test("a room that moved gets none of the old commands, and counts afresh", async (t) => {
  const { room, socket, nextSocket } = await roomAt(t, ["a", "b"]);
  const old = room.send({ type: "old" });
  socket.onclose({ code: 1012 });
  const moved = await nextSocket();
  room.send({ type: "new" });

  await assert.rejects(old, { code: "room_moved" });
  assert.equal(room.id, "b");
  assert.deepEqual(moved.sent, [{ id: 1, command: { type: "new" } }]);
});

test("a socket that never answers is given up", async (t) => {
  const { room } = await roomAt(t, ["a", "a"]);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  room.send({ type: "hello" });
  t.mock.timers.tick(15_000);
  t.mock.timers.reset();
  await new Promise(setImmediate);
  assert.equal(room.isConnected, false);
});

test("patches merge, whatever their keys, and leave earlier frames alone", async (t) => {
  const { room, socket } = await roomAt(t, ["a"], { keep: { a: 1, b: 2 }, list: [1, 2] });
  const before = room.frame;
  socket.say('{"tick": 2, "mine": 5, "patch": {"keep": {"a": null}, "list": [3], "__proto__": {"x": 1}}}');
  assert.equal(JSON.stringify(room.frame.view), '{"keep":{"b":2},"list":[3],"__proto__":{"x":1}}');
  assert.deepEqual(before.view, { keep: { a: 1, b: 2 }, list: [1, 2] });
  socket.say({ tick: 3 });
  assert.equal(room.frame.mine, 5);
  socket.say({ tick: 4, mine: null });
  assert.equal(room.frame.mine, undefined);
});

test("waiting commands are limited, and fail when the client closes", async (t) => {
  const { client, room } = await roomAt(t, ["a"]);
  const answers = Array.from({ length: 257 }, () => room.send({ type: "go" }));
  await assert.rejects(answers[256], { code: "too_many_commands" });
  client.close();
  await assert.rejects(answers[0], { code: "closed" });
});

test("a close with 1000 ends the room only if it says that the player left", async (t) => {
  const ends = [];
  const { socket, nextSocket } = await roomAt(t, ["a", "a"], {}, { onEnd: ({ code }) => ends.push(code) });
  socket.onclose({ code: 1000, reason: "" });
  (await nextSocket()).onclose({ code: 1000, reason: "left the room" });
  await new Promise(setImmediate);
  assert.deepEqual(ends, ["left"]);
});

test("a command whose id another device may have used is not called applied", async (t) => {
  const { room, socket, nextSocket } = await roomAt(t, ["a", "a"]);
  const sent = room.send({ type: "go" });
  socket.onclose({ code: 1012 });
  await nextSocket(2);
  await assert.rejects(sent, { code: "outcome_unknown" });
});

test("a command older than a full list of refusals is not called applied", async (t) => {
  const { room, socket, nextSocket } = await roomAt(t, ["a", "a"]);
  const sent = Array.from({ length: 34 }, () => room.send({ type: "go" }));
  const refusals = Array.from({ length: 32 }, (_, i) => ({ id: i + 2, error: "no" }));
  socket.onclose({ code: 1012 });
  await nextSocket(34, refusals);
  await assert.rejects(sent[0], { code: "outcome_unknown" });
  await assert.rejects(sent[1], { code: "no" });
  await sent[33];
});

test("input past the rate limit is dropped, and holds up no command", async (t) => {
  const { room, socket } = await roomAt(t, ["a"]);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  for (let i = 0; i < 100; i++) room.sendAndForget({ type: "move" });
  room.send({ type: "ready" });
  t.mock.timers.tick(250);
  t.mock.timers.reset();
  assert.deepEqual(socket.sent.slice(10), [{ id: 1, command: { type: "ready" } }]);
});
