import assert from "node:assert/strict";
import { createHash, generateKeyPairSync, randomBytes, randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { memoryStorage } from "../src/meanwhile.js";
import { folderStorage } from "../src/node.js";
import { admin, platform as url, until, world } from "./world.js";

const MIB = 1 << 20;
const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex");
const shipped = async () => Buffer.from("shipped");

/** To a platform of its own, whose name is the release's too. */
async function publish(files) {
  const name = `js-${randomUUID().slice(0, 8)}`;
  for (const bytes of Object.values(files)) await admin("PUT", `/blobs/${hashOf(bytes)}`, bytes);
  const hashes = Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, hashOf(bytes)]));
  await admin("POST", "/releases", { name, files: hashes, target: { platforms: [name] } });
  await admin("PUT", `/releases/${name}/rollout`, { percent: 100 });
  return name;
}

test("the first fix of a hundred bytes in a mebibyte downloads under two kilobytes", async (t) => {
  const { network, guest } = await world(t);
  const model = randomBytes(MIB);
  const fixed = Buffer.from(model).fill(7, 500_000, 500_100);
  const sprites = Array.from({ length: 50 }, (_, i) => [`sprite-${i}`, hashOf("the same")]);
  const hashes = { "model.glb": hashOf(model), ...Object.fromEntries(sprites) };
  await admin("PUT", `/blobs/${hashOf(model)}`, model);
  const platform = await publish({ "model.glb": fixed });
  const other = await guest("Bob", {}, url);
  const asked = { platform, build: "1.0", shipped: hashes, downloaded: {} };
  await until(async () => (await other.call("POST", "/v1/assets/sync", asked)).download[0]?.patch);
  const keys = [(await other.call("GET", "/v1/assets/key")).publicKey];
  const { assets } = await guest("Ann", {
    assets: { platform, build: "1.0", shipped: async () => model, hashes, keys },
  });

  const before = network.received;
  assert.deepEqual((await assets.sync()).changed, ["model.glb"]);
  assert.ok(network.received - before < 2_000, `${network.received - before} bytes`);
  assert.ok(fixed.equals(await assets.read("model.glb")));
  assert.deepEqual(await assets.sync(), { changed: [], removed: [], bytesReceived: 0 });

  await admin("PUT", `/releases/${platform}/rollout`, { percent: 0 });
  assert.deepEqual((await assets.sync()).removed, ["model.glb"]);
});

test("a download that is cut goes on, and a rollback takes it away", async (t) => {
  const { network, guest } = await world(t);
  const files = { "Š #1 100%.ogg": randomBytes(MIB), empty: Buffer.of() };
  const platform = await publish(files);
  const { assets } = await guest("Ann", { assets: { platform, build: "1.0", shipped } });

  network.cutAfterReceiving(MIB / 2);
  assert.equal((await assets.sync()).bytesReceived, MIB);
  assert.equal(network.cuts, 1);
  for (const [path, bytes] of Object.entries(files)) assert.ok(bytes.equals(await assets.read(path)));

  await admin("PUT", `/releases/${platform}/rollout`, { percent: 0 });
  assert.deepEqual((await assets.sync()).removed.sort(), ["empty", "Š #1 100%.ogg"]);
  assert.equal(await assets.text("empty"), "shipped");
});

test("downloads outlast the run, but a new build uses none until it has synced", async (t) => {
  const { guest } = await world(t);
  const folder = mkdtempSync(join(tmpdir(), "meanwhile-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const platform = await publish({ logo: Buffer.from("new") });
  const launch = async (build) =>
    (await guest("Ann", { storage: folderStorage(folder), assets: { platform, build, shipped } })).assets;
  await (await launch("1.0")).sync();
  assert.equal(await (await launch("1.0")).text("logo"), "new");

  const updated = await launch("1.1");
  assert.equal(await updated.text("logo"), "shipped");
  assert.deepEqual(await updated.sync(), { changed: ["logo"], removed: [], bytesReceived: 0 });
});

test("a launch syncs by itself, and a damaged download is fetched again on return to the foreground", async (t) => {
  const { guest } = await world(t);
  const storage = memoryStorage();
  const platform = await publish({ logo: Buffer.from("new") });
  const onChange = t.mock.fn();
  const ann = await guest("Ann", {
    storage,
    backgroundWork: true,
    assets: { platform, build: "1.0", shipped, onChange },
  });
  await until(() => onChange.mock.callCount() === 1);

  await storage.downloads.set(hashOf("new"), Uint8Array.of(1));
  assert.equal(await ann.assets.text("logo"), "shipped");
  ann.foreground();
  await until(() => onChange.mock.callCount() === 2);
  assert.equal(await ann.assets.text("logo"), "new");
});

test("a sync that another key signed is not believed", async (t) => {
  const keys = [generateKeyPairSync("ed25519").publicKey.export({ type: "spki", format: "der" }).toString("base64")];
  const ann = await (await world(t)).guest("Ann", { assets: { platform: "node", build: "1.0", shipped, keys } });
  await assert.rejects(ann.assets.sync(), { code: "bad_signature" });
});
