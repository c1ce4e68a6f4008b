import { MeanwhileError, tolerate } from "../error.js";
import { jsonOf, keyed } from "./http.js";
import { InTurn } from "./in-turn.js";

/** @import { Http, Request } from "./http.js" */
/** @typedef {{playerId: string, accessToken: string, refreshToken: string, renewAt: number}} Tokens */
/**
 * @typedef {object} Kept
 * @property {Tokens} [tokens]
 * @property {Record<string, string>} secrets By player, newest last. They outlast a sign-out: a guest has no other way back.
 */

const SHARE_OF_LIFE_USED = 0.8;

/** Who is signed in on this device. It makes calls as them, and refreshes their token once for all callers. */
export class Session {
  #storage;
  #changes = new InTurn();
  /** @type {Promise<void> | undefined} */
  #refresh;

  /**
   * @param {Http} http
   * @param {import("../storage.js").Storage} storage
   */
  constructor(http, storage) {
    this.http = http;
    this.#storage = storage;
  }

  get playerId() {
    return this.#kept.tokens?.playerId;
  }

  requirePlayerId() {
    return this.#tokensOf(this.playerId).playerId;
  }

  /**
   * Posts to a route that answers with tokens, and gives the player's id.
   * @param {string} path
   * @param {object} body
   */
  signIn(path, body) {
    return this.#changes.run(() => this.#signIn(path, body));
  }

  /**
   * As whoever is signed in, or else as this device's last guest, or else as a new one.
   * @param {object} newGuest
   */
  resumeOrCreate(newGuest) {
    return this.#changes.run(async () => {
      const lastGuest = Object.keys(this.#kept.secrets).at(-1);
      return (
        this.playerId ?? (lastGuest ? this.#signInWithSecret(lastGuest) : this.#signIn("/v1/auth/guest", newGuest))
      );
    });
  }

  /** @param {string} [deletedPlayer] whose secret goes too */
  forget(deletedPlayer = "") {
    const { secrets } = this.#kept;
    delete secrets[deletedPlayer];
    this.#storage.set("session", { secrets });
  }

  async accessToken(playerId = this.playerId) {
    const tokens = this.#tokensOf(playerId);
    return (Date.now() < tokens.renewAt ? tokens : await this.#renewed(tokens)).accessToken;
  }

  /** @param {string} path */
  async get(path) {
    return jsonOf(await this.send({ method: "GET", path }));
  }

  /**
   * @param {string} path
   * @param {unknown} [body]
   */
  async post(path, body, playerId = this.playerId) {
    return jsonOf(await this.send({ method: "POST", path, body }, playerId));
  }

  /**
   * Fails rather than give one player's call to another who signed in meanwhile.
   * @param {Request} request
   */
  async send(request, playerId = this.playerId) {
    const sent = keyed(request);
    /** @param {string} token */
    const bearing = (token) =>
      this.http.send({ ...sent, headers: { ...sent.headers, Authorization: `Bearer ${token}` } });
    const accessToken = await this.accessToken(playerId);
    try {
      return await bearing(accessToken);
    } catch (error) {
      tolerate(error, 401);
      return bearing((await this.#renewed({ ...this.#tokensOf(playerId), accessToken })).accessToken);
    }
  }

  /**
   * Whoever comes first refreshes. The others wait for that, or find the token already changed.
   * @param {Tokens} stale
   */
  async #renewed({ playerId, accessToken }) {
    if (this.#tokensOf(playerId).accessToken === accessToken) {
      this.#refresh ??= this.#changes.run(() => this.#renew(playerId)).finally(() => (this.#refresh = undefined));
      await this.#refresh;
    }
    return this.#tokensOf(playerId);
  }

  /** @param {string} playerId */
  async #renew(playerId) {
    const { refreshToken } = this.#tokensOf(playerId);
    try {
      await this.#signIn("/v1/auth/refresh", { refreshToken }).catch((error) => {
        if (!this.#kept.secrets[playerId]) throw error;
        tolerate(error, 401);
        return this.#signInWithSecret(playerId);
      });
    } catch (error) {
      tolerate(error, 401);
      this.forget();
      throw error;
    }
  }

  /** @param {string} playerId */
  #signInWithSecret(playerId) {
    return this.#signIn("/v1/auth/sign-in", { playerId, guestSecret: this.#kept.secrets[playerId] });
  }

  /**
   * @param {string} path
   * @param {object} body
   * @returns {Promise<string>}
   */
  async #signIn(path, body) {
    const answer = jsonOf(await this.http.send({ method: "POST", path, body }));
    const { playerId, accessToken, refreshToken, expiresIn } = answer;
    const { [playerId]: earlier, ...secrets } = this.#kept.secrets;
    const secret = answer.guestSecret ?? earlier;
    if (secret) secrets[playerId] = secret;
    const renewAt = Date.now() + expiresIn * 1000 * SHARE_OF_LIFE_USED;
    this.#storage.set("session", { tokens: { playerId, accessToken, refreshToken, renewAt }, secrets });
    return playerId;
  }

  /** @param {string | undefined} playerId */
  #tokensOf(playerId) {
    const { tokens } = this.#kept;
    if (!tokens) throw new MeanwhileError("signed_out", "Nobody is signed in on this device.");
    if (tokens.playerId !== playerId)
      throw new MeanwhileError("signed_out", "Another player has signed in on this device.");
    return tokens;
  }

  /**
   * Read each time, because another tab may have refreshed.
   * @returns {Kept}
   */
  get #kept() {
    return this.#storage.get("session") ?? { secrets: {} };
  }
}
