import assert from "node:assert/strict";
import { createHash, generateKeyPairSync, sign } from "node:crypto";
import test from "node:test";
import { guestOf } from "./fake-server.js";

test("a signed answer to a request that was altered on its way is not believed", async (t) => {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const keys = [publicKey.export({ type: "spki", format: "der" }).toString("base64")];
  let alteration = {};
  const sync = ({ body }) => {
    const received = JSON.stringify({ ...body, ...alteration });
    const requestSha256 = createHash("sha256").update(received).digest("hex");
    const plan = { releases: [], groups: {}, digest: "d", download: [], remove: [], nonce: body.nonce, requestSha256 };
    const signature = sign(null, Buffer.from(JSON.stringify(plan)), privateKey).toString("base64");
    return [200, plan, { "Meanwhile-Signature": signature }];
  };
  const assets = { platform: "web", build: "2.0", shipped: async () => Buffer.of(), keys };
  const { client } = await guestOf(t, { "/v1/assets/sync": sync }, { assets });
  assert.deepEqual((await client.assets.sync()).changed, []);

  alteration = { build: "1.0" };
  await assert.rejects(client.assets.sync(), { code: "bad_signature" });
});
