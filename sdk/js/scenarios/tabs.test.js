// Only in JavaScript do two running clients share one device's storage.
import assert from "node:assert/strict";
import test from "node:test";
import { memoryStorage } from "../src/meanwhile.js";
import { text, world } from "./world.js";

test("a tab does not replace what another tab saved", async (t) => {
  const { guest } = await world(t);
  const storage = memoryStorage();
  const [first, second] = [await guest("Ann", { storage }), await guest("Ann", { storage })];
  await first.saves.save("main", "level 9", assert.fail);
  assert.equal(text((await second.saves.save("main", "level 1", ({ theirs }) => theirs)).bytes), "level 9");
});
