import { route } from "./internal/http.js";
import { SocketLine } from "./internal/socket-line.js";
import { Room } from "./room.js";

/** @import { Command, Listener } from "./room.js" */
/**
 * `away` is what happened since the owner last played.
 * @template [V=any]
 * @typedef {{id: string, type: string, view: V, mine?: any, away?: any}} City
 */

/** Worlds that live on while the player is away. */
export class Cities {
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
   * This player's city of a type, founded on first use.
   * @param {string} type
   * @returns {Promise<City>}
   */
  async mine(type) {
    return this.#session.get(route`/v1/city?type=${type}`);
  }

  /**
   * @param {string} cityId
   * @returns {Promise<City>}
   */
  async visit(cityId) {
    return this.#session.get(route`/v1/cities/${cityId}`);
  }

  /**
   * Applies the command once however often the call is tried, and resolves when it is stored.
   * @param {string} cityId
   * @param {Command} command
   * @returns {Promise<City>}
   */
  async command(cityId, command) {
    return this.#session.post(route`/v1/cities/${cityId}/commands`, command);
  }

  /**
   * Follows the city live. Resolves once the first frame is here.
   * @template [V=any], [M=any]
   * @param {string} cityId
   * @param {Listener<V, M>} [listener]
   */
  async join(cityId, listener = {}) {
    const player = this.#session.requirePlayerId();
    const path = route`/v1/cities/${cityId}/join`;
    const seat = async () => ({ roomId: cityId, url: (await this.#session.post(path, {}, player)).url });
    return Room.enter(new SocketLine(this.#session.http, this.#dialling, seat, async () => {}), listener);
  }
}
