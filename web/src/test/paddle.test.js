import assert from "node:assert/strict";
import test from "node:test";
import { Paddle, TICK } from "../main/pages/games/pong/paddle.js";

const DRAW = 10;

/** A pong room, 100 ms away each way and up to 60 ms more on the way there, that adds and limits moves as the server does. */
class FarRoom {
  isConnected = true;
  frame = { view: { paddles: [50, 300] }, mine: { seat: 0 } };
  position = 50;
  clipped = 0;
  #unanswered = [];
  #frames = [];
  #count = 0;

  send(command) {
    const arrives = performance.now() + 100 + ((this.#count++ * 5) % 7) * 10;
    this.#unanswered.push({ command, arrives: Math.max(arrives, this.#unanswered.at(-1)?.arrives ?? 0) });
  }

  predicted(guess) {
    const copy = structuredClone(this.frame);
    this.#unanswered.forEach(({ command }) => guess(copy, command));
    return copy;
  }

  tick(now) {
    const due = this.#unanswered.filter((move) => !move.applied && move.arrives <= now);
    const asked = due.reduce((sum, move) => sum + move.command.delta, 0);
    due.forEach((move) => (move.applied = true));
    this.clipped += Math.max(0, asked - 18);
    this.position += Math.min(18, asked);
    this.#frames.push({ arrives: now + 100, position: this.position, answers: due.length });
    while (this.#frames[0].arrives <= now) {
      const { position, answers } = this.#frames.shift();
      this.frame.view.paddles[0] = position;
      this.#unanswered.splice(0, answers);
    }
  }
}

test("at 100 ms of delay with jitter, my paddle moves at once, never jumps or backs up, and the server follows it", (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const [room, paddle] = [new FarRoom(), new Paddle()];
  const shown = [paddle.position(room)];
  paddle.goal = 500;

  for (now = DRAW; now <= 4_000; now += DRAW) {
    if (now % TICK === 0) {
      room.tick(now);
      paddle.tick(room, 0);
    }
    shown.push(paddle.position(room));
  }

  const steps = shown.slice(1).map((position, i) => position - shown[i]);
  assert.ok(room.clipped > 0, "the jitter put two moves in one tick");
  assert.ok(steps[0] > 0);
  assert.deepEqual(
    steps.filter((step) => step < 0 || step > (18 * DRAW) / TICK),
    [],
  );
  assert.deepEqual([shown.at(-1), room.position], [500, 500]);
});
