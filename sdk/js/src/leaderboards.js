import { route } from "./internal/http.js";

/** @typedef {{rank: number, playerId: string, name: string, score: number}} Entry */

export class Leaderboards {
  #session;

  /** @param {import("./internal/session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * @param {string} board
   * @returns {Promise<Entry[]>}
   */
  async top(board, count = 10) {
    return (await this.#session.get(route`/v1/leaderboards/${board}?limit=${count}`)).items;
  }

  /**
   * @param {string} board
   * @returns {Promise<Entry[]>}
   */
  async aroundMe(board, count = 10) {
    return (await this.#session.get(route`/v1/leaderboards/${board}?around=me&limit=${count}`)).items;
  }

  /**
   * Only for a board that the game declares open to clients.
   * @param {string} board
   * @param {number} score
   */
  async submit(board, score) {
    await this.#session.post(route`/v1/leaderboards/${board}/scores`, { score });
  }
}
