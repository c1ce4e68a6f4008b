import { MeanwhileError, tolerate } from "./error.js";
import { bytesOf, contentDigest } from "./internal/bytes.js";
import { jsonOf, route } from "./internal/http.js";
import { InTurn } from "./internal/in-turn.js";

/** @import { Bytes, Storage } from "./storage.js" */
/** @typedef {"upload" | "restore" | "repair"} Cause */
/** @typedef {{version: number, bytes: Bytes}} Save */
/** @typedef {{slot: string, version: number, size: number, cause: Cause, savedAt: string, label?: string, note?: string}} Version */
/**
 * Gives what to keep: either side, or a merge. `cause` is what made `theirs`.
 * @typedef {(conflict: {mine: Bytes, theirs: Bytes, cause: Cause}) => Uint8Array | string | Promise<Uint8Array | string>} Resolver
 */
/**
 * @typedef {object} Seen
 * @property {number} version
 * @property {string[]} unanswered Digests of uploads that may have been stored although no answer came.
 */

const REMEMBERED_UPLOADS = 32;

/** Cloud saves. The device remembers which version of a slot it saw last, and replaces no other without asking. */
export class Saves {
  #session;
  #storage;
  #turn = new InTurn();
  /**
   * What this client saw comes before what is stored, since another tab holds another game in its memory.
   * @type {Record<string, Seen>}
   */
  #seen;
  /**
   * How often a slot has handed the game bytes that were not its own, and the version seen before the last time.
   * @type {Record<string, {count: number, previousVersion: number} | undefined>}
   */
  #adoptions = {};

  /**
   * @param {import("./internal/session.js").Session} session
   * @param {Storage} storage
   */
  constructor(session, storage) {
    this.#session = session;
    this.#storage = storage;
    this.#seen = storage.get("saves") ?? {};
  }

  /**
   * The newest version of each slot.
   * @returns {Promise<Version[]>}
   */
  async slots() {
    return (await this.#session.get("/v1/saves")).items;
  }

  /**
   * Newest first.
   * @param {string} slot
   * @returns {Promise<Version[]>}
   */
  async history(slot) {
    return (await this.#session.get(route`/v1/saves/${slot}/versions?limit=500`)).items;
  }

  /**
   * The newest bytes, which the next {@link save} may then replace. Undefined if the slot is empty.
   * @param {string} slot
   */
  async load(slot) {
    const player = this.#session.requirePlayerId();
    return this.#turn.run(() => this.#load(player, slot));
  }

  /**
   * Stores the data. If the slot has a version that this device had not seen at this call, `resolver` gives what to
   * keep, and the server keeps the loser too. No version counts as seen once another player has used the slot on this
   * device.
   * @param {string} slot
   * @param {Uint8Array | string} data
   * @param {Resolver} resolver
   * @param {{label?: string}} [options] `label` is a few words, such as "Level 3", that tell this version from others
   * @returns {Promise<Save>} what the slot holds now, for the game to carry on from
   */
  async save(slot, data, resolver, { label } = {}) {
    if (typeof resolver !== "function") throw new TypeError("A save needs a function that resolves a conflict.");
    const player = this.#session.requirePlayerId();
    const bytes = bytesOf(data);
    const adoptedAtCall = this.#adoptions[`${player}/${slot}`]?.count;
    return this.#turn.run(async () => {
      const before = this.#seenOf(player, slot);
      const digest = await contentDigest(bytes);
      const unanswered = [...before.unanswered.slice(0, REMEMBERED_UPLOADS - 1), digest];
      this.#remember(player, slot, { version: before.version, unanswered });
      // These bytes know nothing of what was adopted while they waited. Naming the version before it makes a conflict.
      const adopted = this.#adoptions[`${player}/${slot}`];
      const overtaken = adopted && adopted.count !== adoptedAtCall;
      const base = overtaken ? { version: adopted.previousVersion, unanswered: [] } : before;
      const saved = await this.#store(player, slot, bytes, base, resolver, label);
      if (saved.version !== before.version && digest !== (await contentDigest(saved.bytes))) {
        this.#adopt(player, slot, before.version);
      }
      this.#remember(player, slot, { version: saved.version, unanswered: [] });
      return saved;
    });
  }

  /**
   * Makes an earlier version the newest, and loads it. Fails with `save_conflict` if another device saves meanwhile.
   * @param {string} slot
   * @param {number} version
   */
  async restore(slot, version) {
    const player = this.#session.requirePlayerId();
    return this.#turn.run(async () => {
      const versions = await this.#session.send(
        { method: "GET", path: route`/v1/saves/${slot}/versions?limit=1` },
        player,
      );
      const [newest] = jsonOf(versions).items;
      // By this header the server knows a second try from a second restore.
      const headers = newest && { "If-Match": `"${newest.version}"` };
      await this.#session.send(
        { method: "POST", path: route`/v1/saves/${slot}/restore`, body: { version }, headers },
        player,
      );
      return /** @type {Save} */ (await this.#load(player, slot));
    });
  }

  /**
   * Has the server run a repairer on the newest version, and loads the result.
   * @param {string} slot
   * @param {string} repairer
   */
  async repair(slot, repairer) {
    const player = this.#session.requirePlayerId();
    return this.#turn.run(async () => {
      await this.#session.post(route`/v1/saves/${slot}/repair`, { repairer }, player);
      return /** @type {Save} */ (await this.#load(player, slot));
    });
  }

  /**
   * @param {string} player
   * @param {string} slot
   */
  async #load(player, slot) {
    const before = this.#seenOf(player, slot);
    const newest = await this.#fetch(player, slot);
    if (
      newest &&
      newest.version !== before.version &&
      !isOwnUpload(before, newest.version, await contentDigest(newest.bytes))
    ) {
      this.#adopt(player, slot, before.version);
    }
    this.#remember(player, slot, { version: newest?.version ?? 0, unanswered: [] });
    return newest;
  }

  /**
   * @param {string} player
   * @param {string} slot
   * @param {Bytes} mine
   * @param {Seen} before
   * @param {Resolver} resolver
   * @param {string} [label]
   * @returns {Promise<Save>}
   */
  async #store(player, slot, mine, before, resolver, label) {
    for (let replaces = before.version; ;) {
      let cause;
      try {
        return await this.#upload(player, slot, mine, replaces, label);
      } catch (error) {
        cause = tolerate(error, "save_conflict").problem.cause;
      }
      const theirs = await this.#fetch(player, slot);
      replaces = theirs?.version ?? 0;
      if (!theirs) continue;
      const digest = await contentDigest(theirs.bytes);
      if (isOwnUpload(before, theirs.version, digest)) {
        this.#remember(player, slot, { version: theirs.version, unanswered: [await contentDigest(mine)] });
      } else if (digest !== (await contentDigest(mine))) {
        mine = bytesOf(await resolver({ mine, theirs: theirs.bytes.slice(), cause }));
      }
      if (digest === (await contentDigest(mine))) return theirs;
    }
  }

  /**
   * @param {string} player
   * @param {string} slot
   * @param {Bytes} bytes
   * @param {number} replaces
   * @param {string} [label]
   */
  async #upload(player, slot, bytes, replaces, label) {
    const query = label ? `?${new URLSearchParams({ label })}` : "";
    const [condition, value] = replaces === 0 ? ["If-None-Match", "*"] : ["If-Match", `"${replaces}"`];
    const headers = { "Content-Digest": await contentDigest(bytes), [condition]: value };
    const reply = await this.#session.send(
      { method: "PUT", path: route`/v1/saves/${slot}` + query, body: bytes, headers },
      player,
    );
    return { version: jsonOf(reply).version, bytes };
  }

  /**
   * @param {string} player
   * @param {string} slot
   * @returns {Promise<Save | undefined>}
   */
  async #fetch(player, slot) {
    try {
      const { headers, bytes } = await this.#session.send({ method: "GET", path: route`/v1/saves/${slot}` }, player);
      if (headers.get("Content-Digest") !== (await contentDigest(bytes))) {
        throw new MeanwhileError("bad_download", `The bytes of the save ${slot} do not match their hash.`);
      }
      // A proxy that compresses turns "3" into W/"3" or "3-br".
      const version = headers.get("ETag")?.match(/\d+/);
      if (!version) throw new MeanwhileError("bad_download", `The save ${slot} came without its ETag.`);
      return { version: Number(version[0]), bytes };
    } catch (error) {
      // Only this code: a game that took any 404 for an empty slot would start the player afresh.
      tolerate(error, "save_not_found");
      return undefined;
    }
  }

  /**
   * @param {string} player
   * @param {string} slot
   * @returns {Seen}
   */
  #seenOf(player, slot) {
    return this.#seen[`${player}/${slot}`] ?? { version: 0, unanswered: [] };
  }

  /**
   * @param {string} player
   * @param {string} slot
   * @param {number} previousVersion
   */
  #adopt(player, slot, previousVersion) {
    const key = `${player}/${slot}`;
    this.#adoptions[key] = { count: (this.#adoptions[key]?.count ?? 0) + 1, previousVersion };
  }

  /**
   * The game holds one player's progress at a time, so what it saw of anyone else's slot no longer counts.
   * @param {string} player
   * @param {string} slot
   * @param {Seen} seen
   */
  #remember(player, slot, seen) {
    /** @param {Record<string, Seen>} all */
    const updated = (all) => ({
      ...Object.fromEntries(Object.entries(all).filter(([key]) => !key.endsWith(`/${slot}`))),
      [`${player}/${slot}`]: seen,
    });
    this.#seen = updated(this.#seen);
    this.#storage.set("saves", updated(this.#storage.get("saves") ?? {}));
  }
}

/**
 * @param {Seen} seen
 * @param {number} version
 * @param {string} digest
 */
function isOwnUpload(seen, version, digest) {
  return version === seen.version + 1 && seen.unanswered.includes(digest);
}
