import assert from "node:assert/strict";
import test from "node:test";
import { until, world } from "./world.js";

test("a visitor is invited, accepts and leaves", async (t) => {
  const { guest } = await world(t);
  const [ann, bob] = [await guest("Ann"), await guest("Bob")];
  const { id } = await ann.cities.mine("town");
  const live = await bob.cities.join(id);
  assert.equal((await bob.cities.visit(id)).owner.name, "Ann");

  await ann.cities.invite(id, live.you);
  assert.equal((await ann.cities.invited(id))[0].playerId, live.you);
  assert.equal((await bob.cities.invitations())[0].ownerName, "Ann");

  await bob.cities.accept(id);
  await until(() => live.frame.role === "builder");
  assert.equal((await ann.cities.builders(id))[1].name, "Bob");
  assert.equal((await bob.cities.list())[0].id, id);

  await bob.cities.leave(id);
  await until(() => live.frame.role === "visitor");
});
