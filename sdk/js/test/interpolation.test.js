import assert from "node:assert/strict";
import test from "node:test";
import { Interpolation } from "../src/meanwhile.js";

test("at 100 ms of delay with jitter, a steady ball moves the same distance at every draw", () => {
  let now = 0;
  const smooth = new Interpolation(50, { now: () => now });
  const arrival = (tick) => tick * 50 + 100 + ((tick * 37) % 8) * 10;
  const shown = [];
  for (let tick = 0; now < 5_000; now += 10) {
    for (; arrival(tick) <= now; tick++) smooth.onFrame({ tick, view: { x: tick * 10 } });
    if (now >= 500) shown.push(smooth.sample().blend((view) => view.x));
  }
  const steps = shown.slice(1).map((x, i) => (x - shown[i]).toFixed(6));
  assert.deepEqual(new Set(steps), new Set(["2.000000"]));
});

test("it holds the last frame, and starts over for a room on another clock", () => {
  let now = 0;
  const smooth = new Interpolation(50, { now: () => now });
  assert.equal(smooth.sample(), undefined);
  smooth.onFrame({ tick: 100, view: { x: 5 } });
  now = 10_000;
  assert.equal(
    smooth.sample().blend((view) => view.x),
    5,
  );
  smooth.onFrame({ tick: 1, view: { x: 9 } });
  assert.equal(
    smooth.sample().blend((view) => view.x),
    9,
  );
});
