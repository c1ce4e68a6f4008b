import { route } from "./internal/http.js";
import { SocketLine } from "./internal/socket-line.js";
import { Room } from "./room.js";

/**
 * Which room to join, and how. With none of `private`, `code` and `roomId`, the player is matched.
 * @typedef {object} Join
 * @property {boolean} [private] Makes a room that only its code leads to.
 * @property {string} [code]
 * @property {string} [roomId]
 * @property {boolean} [spectate]
 * @property {object} [options] What the game reads, such as a mode.
 */

/** Finds rooms and joins them. */
export class Rooms {
  #session;
  #dialling;

  /**
   * @param {import("./internal/session.js").Session} session
   * @param {import("./internal/socket-line.js").Dialling} dialling
   */
  constructor(session, dialling) {
    this.#session = session;
    this.#dialling = dialling;
  }

  /**
   * Resolves once the first frame is here. The listener gets that frame too.
   * @template [V=any], [M=any]
   * @param {string} type
   * @param {Join} [how]
   * @param {import("./room.js").Listener<V, M>} [listener]
   */
  async join(type, how = {}, listener = {}) {
    const player = this.#session.requirePlayerId();
    const path = route`/v1/rooms/${type}/join`;
    const { spectate, options } = how;
    /** @param {string} [roomId] */
    const seat = (roomId) => this.#session.post(path, roomId ? { roomId, spectate, options } : how, player);
    /** @param {string} roomId */
    const giveUp = (roomId) => this.#session.post(route`/v1/rooms/${roomId}/leave`, {}, player);
    return Room.enter(new SocketLine(this.#session.http, this.#dialling, seat, giveUp), listener);
  }

  /**
   * This player's unfinished games, as `GET /v1/rooms/mine` lists them.
   * @returns {Promise<Record<string, any>[]>}
   */
  async mine() {
    return (await this.#session.get("/v1/rooms/mine")).items;
  }

  /**
   * The newest stored games that this player has finished. Joining one gives its last frame.
   * @returns {Promise<Record<string, any>[]>}
   */
  async finished() {
    return (await this.#session.get("/v1/rooms/mine?finished=true")).items;
  }

  /**
   * Public rooms of a type, as `GET /v1/rooms` lists them.
   * @param {string} type
   * @returns {Promise<Record<string, any>[]>}
   */
  async list(type) {
    return (await this.#session.get(route`/v1/rooms?type=${type}`)).items;
  }
}
