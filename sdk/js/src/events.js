import { tolerate } from "./error.js";
import { randomId } from "./internal/bytes.js";
import { InTurn } from "./internal/in-turn.js";

/** @typedef {{id: string, name: string, value: number, player?: string}} Entry */

const PREFIX = "event.";
const BATCH = 100;
const LONGEST_NAME = 200;
const LARGEST_VALUE = 1e15;

/** What the player did, for experiments. Events wait in storage until the server has them, and each counts once. */
export class Events {
  #session;
  #storage;
  #limit;
  #waiting;
  #sending = new InTurn();
  /**
   * Where other players' events are. Looked up once, so that a full queue refuses quickly.
   * @type {{player: string, names: string[]} | undefined}
   */
  #others;

  /**
   * @param {import("./internal/session.js").Session} session
   * @param {import("./storage.js").Storage} storage
   * @param {number} limit
   */
  constructor(session, storage, limit) {
    this.#session = session;
    this.#storage = storage;
    this.#limit = limit;
    this.#waiting = this.#names().length;
  }

  /**
   * Does not wait for the network. False if the queue is full, and then the event is not kept.
   * @param {string} name
   */
  track(name, value = 1) {
    if (!name.trim() || name.length > LONGEST_NAME || name.startsWith("server.")) {
      throw new RangeError(
        `An event's name has 1 to ${LONGEST_NAME} characters and is not under "server.", unlike "${name}".`,
      );
    }
    if (!Number.isFinite(value) || Math.abs(value) > LARGEST_VALUE) {
      throw new RangeError(`The value of ${name} is ${value}, not a number within ±${LARGEST_VALUE}.`);
    }
    const player = this.#session.playerId;
    if (this.#others?.player !== player) this.#others = undefined;
    if (this.#waiting >= this.#limit && !(player && this.#dropOneOfAnother(player))) return false;
    const id = randomId();
    // An entry each, so that two tabs never overwrite one another's.
    this.#storage.set(PREFIX + id, { id, name, value, player });
    this.#waiting++;
    return true;
  }

  /** How many are unsent. */
  get waiting() {
    return this.#waiting;
  }

  /** Sends now what would be sent soon: this player's events, and those from before anyone signed in. */
  flush() {
    return this.#sending.run(async () => {
      const player = this.#session.requirePlayerId();
      /** @type {Entry[]} */
      const entries = this.#names().flatMap((name) => this.#storage.get(name) ?? []);
      const mine = entries.filter((entry) => (entry.player ?? player) === player);
      try {
        for (let sent = 0; sent < mine.length; sent += BATCH) {
          const batch = mine.slice(sent, sent + BATCH);
          await this.#send(player, batch);
          for (const { id } of batch) this.#storage.remove(PREFIX + id);
        }
      } finally {
        this.#others = undefined;
        this.#waiting = this.#names().length;
      }
    });
  }

  /**
   * One invalid event refuses its batch. Halving finds it, so that it holds up no other.
   * @param {string} player
   * @param {Entry[]} batch
   */
  async #send(player, batch) {
    try {
      await this.#session.post(
        "/v1/events",
        { events: batch.map(({ id, name, value }) => ({ id, name, value })) },
        player,
      );
    } catch (error) {
      const refusal = tolerate(error, 400, 413, 422);
      if (batch.length === 1) {
        console.warn(`An event was refused: ${refusal.message}`);
        return;
      }
      await this.#send(player, batch.slice(0, batch.length >> 1));
      await this.#send(player, batch.slice(batch.length >> 1));
    }
  }

  /**
   * A player who never returns must not fill the queue for good.
   * @param {string} player
   */
  #dropOneOfAnother(player) {
    this.#others ??= {
      player,
      names: this.#names().filter((name) => (this.#storage.get(name)?.player ?? player) !== player),
    };
    const name = this.#others.names.pop();
    if (!name) return false;
    this.#storage.remove(name);
    this.#waiting--;
    return true;
  }

  #names() {
    return this.#storage.names().filter((name) => name.startsWith(PREFIX));
  }
}
