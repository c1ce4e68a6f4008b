// What the scenarios share: a running platform, named by MEANWHILE_URL and MEANWHILE_ADMIN_KEY, and a bad way to it.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Meanwhile } from "../src/meanwhile.js";

const PATIENCE = 60_000;
const DELAY = 5;
export const platform = new URL(process.env.MEANWHILE_URL);

/** A TCP proxy that delays what it carries, and cuts connections when a test says so. */
class BadNetwork {
  cuts = 0;
  received = 0;
  #cutAt = Infinity;
  #offline = false;
  #open = new Set();
  #door = createServer((client) => {
    if (this.#offline) return client.resetAndDestroy();
    const server = connect(platform.port, platform.hostname);
    this.#carry(client, server, () => true);
    this.#carry(server, client, (chunk) => this.#admit(chunk));
  });

  async open() {
    await once(this.#door.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#door.address().port}`;
  }

  /** The platform gets the next request and acts on it, but the client never hears. */
  loseNextAnswer() {
    this.cutAfterReceiving(0);
  }

  cutAfterReceiving(bytes) {
    this.#cutAt = this.received + bytes;
  }

  goOffline() {
    this.#offline = true;
    this.cut();
  }

  goOnline() {
    this.#offline = false;
  }

  cut() {
    this.cuts++;
    this.#open.forEach((socket) => socket.destroy());
  }

  close() {
    this.#door.close();
    this.goOffline();
  }

  #admit(chunk) {
    if (this.received + chunk.length <= this.#cutAt) {
      this.received += chunk.length;
      return true;
    }
    this.#cutAt = Infinity;
    this.cut();
    return false;
  }

  #carry(from, to, admit) {
    this.#open.add(from.setNoDelay());
    from.on("data", (chunk) => setTimeout(() => to.writable && admit(chunk) && to.write(chunk), DELAY));
    from.on("error", () => {});
    from.on("close", () => {
      this.#open.delete(from);
      setTimeout(() => to.end(), DELAY);
    });
  }
}

/** A bad network, and devices behind it that are closed with the test. */
export async function world(test) {
  const network = new BadNetwork();
  await network.open();
  test.after(() => network.close());
  const device = (options = {}, url = network.url) => {
    const client = new Meanwhile(url, { patience: PATIENCE, backgroundWork: false, ...options });
    test.after(() => client.close());
    return client;
  };
  const guest = async (name, options, url) => {
    const client = device(options, url);
    await client.account.signInAsGuest(name);
    return client;
  };
  return { network, device, guest };
}

export async function admin(method, path, body) {
  const raw = body instanceof Uint8Array;
  const response = await fetch(new URL(`/admin/v1${path}`, platform), {
    method,
    body: raw ? body : JSON.stringify(body),
    headers: {
      Authorization: `Bearer ${process.env.MEANWHILE_ADMIN_KEY}`,
      "Content-Type": raw ? "application/octet-stream" : "application/json",
      "Idempotency-Key": randomUUID(),
    },
  });
  const text = await response.text();
  assert.ok(response.ok, text);
  return text;
}

export async function until(condition) {
  const deadline = performance.now() + PATIENCE;
  while (!(await condition())) {
    assert.ok(performance.now() < deadline, `Still false: ${condition}`);
    await sleep(20);
  }
}

/** Reads it from the folder that MEANWHILE_MAIL_FOLDER names. */
export async function resetCodeMailedTo(email) {
  const folder = process.env.MEANWHILE_MAIL_FOLDER;
  const find = () =>
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => name.endsWith(".eml"))
      .map((name) => readFileSync(join(folder, name), "utf8"))
      .find((mail) => mail.includes(email) && mail.includes("reset your password"));
  await until(find);
  return find().match(/\w{5}(-\w{5}){3}/)[0];
}

export const text = (bytes) => new TextDecoder().decode(bytes);
