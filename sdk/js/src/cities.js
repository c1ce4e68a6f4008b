import { route } from "./internal/http.js";
import { SocketLine } from "./internal/socket-line.js";
import { Room } from "./room.js";

/** @import { Command, Listener } from "./room.js" */
/** @typedef {"owner" | "builder" | "invited" | "visitor"} Role */
/**
 * `away` is what happened since the owner last played.
 * @template [V=any]
 * @typedef {{id: string, type: string, owner: {id: string, name: string}, role: Role, view: V, mine?: any, away?: any}} City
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

  /**
   * The cities that this player owns or builds in.
   * @returns {Promise<{id: string, type: string, ownerId: string, ownerName: string}[]>}
   */
  async list() {
    return (await this.#session.get("/v1/cities")).items;
  }

  /**
   * Who may build in this player's city, the owner first.
   * @param {string} cityId
   * @returns {Promise<{id: string, name: string, online: boolean}[]>}
   */
  async builders(cityId) {
    return (await this.#session.get(route`/v1/cities/${cityId}/builders`)).items;
  }

  /**
   * Who is invited to this player's city and has not answered.
   * @param {string} cityId
   * @returns {Promise<{playerId: string, invitedAt: string}[]>}
   */
  async invited(cityId) {
    return (await this.#session.get(route`/v1/cities/${cityId}/invitations`)).items;
  }

  /**
   * Keeps a seat for a player, who takes it by {@link accept} or by their first command.
   * @param {string} cityId
   * @param {string} playerId
   */
  async invite(cityId, playerId) {
    await this.#session.send({ method: "PUT", path: route`/v1/cities/${cityId}/builders/${playerId}` });
  }

  /**
   * Removes a builder, or withdraws an invitation.
   * @param {string} cityId
   * @param {string} playerId
   */
  async removeBuilder(cityId, playerId) {
    await this.#session.send({ method: "DELETE", path: route`/v1/cities/${cityId}/builders/${playerId}` });
  }

  /**
   * The newest invitations to this player.
   * @returns {Promise<{cityId: string, type: string, ownerId: string, ownerName: string, invitedAt: string}[]>}
   */
  async invitations() {
    return (await this.#session.get("/v1/cities/invitations")).items;
  }

  /** @param {string} cityId */
  async accept(cityId) {
    await this.invite(cityId, this.#session.requirePlayerId());
  }

  /**
   * Gives up a seat in another player's city, or declines their invitation.
   * @param {string} cityId
   */
  async leave(cityId) {
    await this.removeBuilder(cityId, this.#session.requirePlayerId());
  }
}
