import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Meanwhile } from "../src/meanwhile.js";

export const tokens = (accessToken) => ({ playerId: "ann", accessToken, refreshToken: "r", expiresIn: 900 });

/** A guest of a server whose routes give `[status, body, headers]`. */
export async function guestOf(test, routes, options) {
  const calls = [];
  const server = createServer(async (request, response) => {
    const { method, url: path, headers: asked } = request;
    const sent = await text(request);
    const call = {
      method,
      path,
      headers: asked,
      body: asked["content-type"] === "application/json" ? JSON.parse(sent) : sent,
    };
    calls.push(call);
    const guest = () => [201, { ...tokens("first"), guestSecret: "s" }];
    const [status, body, headers] = { "/v1/auth/guest": guest, ...routes }[call.path](call);
    response
      .writeHead(status, { "Content-Type": "application/json", ...headers })
      .end(body instanceof Buffer ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const client = new Meanwhile(`http://127.0.0.1:${server.address().port}`, { backgroundWork: false, ...options });
  test.after(() => {
    client.close();
    server.close().closeAllConnections();
  });
  await client.account.signInAsGuest();
  return { client, callsTo: (path) => calls.filter((call) => call.path === path) };
}
