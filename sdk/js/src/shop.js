import { randomId } from "./internal/bytes.js";
import { jsonOf, route } from "./internal/http.js";

/** @typedef {Record<string, number>} Amounts By the name of a currency or an item. */
/** @typedef {{id: string, price: Amounts, gives: Amounts, limit?: number}} Offer */

/** What the player owns, and what they can buy with it. */
export class Shop {
  #session;

  /** @param {import("./internal/session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @returns {Promise<Amounts>} */
  async inventory() {
    return (await this.#session.get("/v1/inventory")).balances;
  }

  /**
   * At this player's prices.
   * @returns {Promise<Offer[]>}
   */
  async offers() {
    return (await this.#session.get("/v1/shop")).items;
  }

  /**
   * Pays the price that was shown, once however often the call is tried, and gives the new inventory.
   * @param {Offer} offer
   * @param {string} [key] With one of the game's own, a purchase that failed as `offline` is safe to make again.
   * @returns {Promise<Amounts>}
   */
  async buy({ id, price }, key = randomId()) {
    const request = {
      method: "POST",
      path: route`/v1/shop/${id}`,
      body: { price },
      headers: { "Idempotency-Key": key },
    };
    return jsonOf(await this.#session.send(request)).balances;
  }
}
