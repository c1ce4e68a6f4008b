import { MeanwhileError, tolerate } from "../error.js";
import { jsonOf, keyed } from "./http.js";
import { InTurn } from "./in-turn.js";

/** @import { Http, Request } from "./http.js" */
/** @typedef {Omit<Tokens, "renewAt"> & {expiresIn: number, guestSecret?: string}} Granted */
/** @typedef {{playerId: string, accessToken: string, refreshToken: string, renewAt: number}} Tokens */
/** @typedef {{playerId: string, reason: "signed_out" | "player_deleted"}} SignedOut */
/**
 * @typedef {object} Kept
 * @property {Tokens} [tokens]
 * @property {SignedOut} [signedOut] From when the server ended a sign-in until the next one.
 * @property {Record<string, string>} secrets By player, newest last. They outlast a sign-out: a guest has no other way back.
 */

const SHARE_OF_LIFE_USED = 0.8;

/** Who is signed in on this device. It makes calls as them, and refreshes their token once for all callers. */
export class Session {
  #storage;
  #deviceName;
  /** @type {Set<(signedOut: SignedOut) => unknown>} */
  #signOutListeners = new Set();
  #listenersKnow = false;
  #changes = new InTurn();
  /** @type {Promise<void> | undefined} */
  #refresh;

  /**
   * @param {Http} http
   * @param {import("../storage.js").Storage} storage
   * @param {string} [deviceName]
   */
  constructor(http, storage, deviceName) {
    this.http = http;
    this.#storage = storage;
    this.#deviceName = deviceName;
  }

  get playerId() {
    return this.#kept.tokens?.playerId;
  }

  get signedOut() {
    return this.#kept.signedOut;
  }

  /** @param {(signedOut: SignedOut) => unknown} listener */
  onSignedOut(listener) {
    this.#signOutListeners.add(listener);
    return () => void this.#signOutListeners.delete(listener);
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
    return this.#changes.run(async () => this.#keep(await this.#askToSignIn(path, body)));
  }

  /**
   * As whoever is signed in, or else as this device's last guest, or else as a new one. Nobody takes the place of a
   * player whom the server has signed out.
   * @param {object} newGuest
   */
  resumeOrCreate(newGuest) {
    return this.#changes.run(async () => {
      const { tokens, signedOut, secrets } = this.#kept;
      if (tokens) return tokens.playerId;
      const playerId = signedOut?.playerId ?? Object.keys(secrets).at(-1);
      if (!playerId) return this.#keep(await this.#askToSignIn("/v1/auth/guest", newGuest));
      if (!secrets[playerId]) return this.requirePlayerId();
      const answer = await this.#askWithSecret(playerId).catch((error) => tolerate(error, 401));
      if (!(answer instanceof MeanwhileError)) return this.#keep(answer);
      // Another tab may have signed in meanwhile.
      if (this.playerId) return this.playerId;
      this.#end(signedOut ?? { playerId, reason: "signed_out" });
      throw answer;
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

  /**
   * @param {string} accessToken that the server has answered with a 401
   * @param {string} [code] of that answer
   */
  async tokenAfter(accessToken, playerId = this.playerId, code) {
    return (await this.#renewed({ ...this.#tokensOf(playerId), accessToken }, code)).accessToken;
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
      return bearing(await this.tokenAfter(accessToken, playerId, tolerate(error, 401).code));
    }
  }

  /**
   * Whoever comes first refreshes. The others wait for that, or find the token already changed.
   * @param {Tokens} stale
   * @param {string} [code] with which the server refused them
   */
  async #renewed({ playerId, accessToken }, code) {
    if (this.#tokensOf(playerId).accessToken === accessToken) {
      this.#refresh ??= this.#changes.run(() => this.#renew(playerId, code)).finally(() => (this.#refresh = undefined));
      await this.#refresh;
    }
    return this.#tokensOf(playerId);
  }

  /**
   * @param {string} playerId
   * @param {string} [code]
   */
  async #renew(playerId, code) {
    const { refreshToken } = this.#tokensOf(playerId);
    const answer = await this.#ask("/v1/auth/refresh", { refreshToken })
      .catch((error) => {
        if (!this.#kept.secrets[playerId]) throw error;
        tolerate(error, 401);
        return this.#askWithSecret(playerId);
      })
      .catch((error) => tolerate(error, 401));
    // What a sign-out, or another tab, did meanwhile stands.
    if (this.#kept.tokens?.refreshToken !== refreshToken) return;
    if (answer instanceof MeanwhileError) {
      this.#end({ playerId, reason: code === "player_deleted" ? code : "signed_out" });
      throw answer;
    }
    this.#keep(answer);
  }

  /** @param {string} playerId */
  #askWithSecret(playerId) {
    return this.#askToSignIn("/v1/auth/sign-in", { playerId, guestSecret: this.#kept.secrets[playerId] });
  }

  /**
   * @param {string} path
   * @param {object} body
   */
  #askToSignIn(path, body) {
    return this.#ask(path, { ...body, device: this.#deviceName });
  }

  /**
   * @param {string} path
   * @param {object} body
   * @returns {Promise<Granted>}
   */
  async #ask(path, body) {
    return jsonOf(await this.http.send({ method: "POST", path, body }));
  }

  /** @param {Granted} granted */
  #keep({ playerId, accessToken, refreshToken, expiresIn, guestSecret }) {
    const { [playerId]: earlier, ...secrets } = this.#kept.secrets;
    const secret = guestSecret ?? earlier;
    if (secret) secrets[playerId] = secret;
    const renewAt = Date.now() + expiresIn * 1000 * SHARE_OF_LIFE_USED;
    this.#storage.set("session", { tokens: { playerId, accessToken, refreshToken, renewAt }, secrets });
    this.#listenersKnow = false;
    return playerId;
  }

  /** @param {SignedOut} signedOut */
  #end(signedOut) {
    this.#storage.set("session", { signedOut, secrets: this.#kept.secrets });
    this.#tellOnce(signedOut);
  }

  /** @param {SignedOut | undefined} signedOut */
  #tellOnce(signedOut) {
    if (signedOut && !this.#listenersKnow) {
      for (const listener of this.#signOutListeners) queueMicrotask(() => listener(signedOut));
    }
    this.#listenersKnow = Boolean(signedOut);
  }

  /** @param {string | undefined} playerId */
  #tokensOf(playerId) {
    const { tokens, signedOut } = this.#kept;
    // Another tab may have met the sign-out first.
    this.#tellOnce(signedOut);
    if (signedOut) {
      const what = signedOut.reason === "player_deleted" ? "This player was deleted" : "This device was signed out";
      throw new MeanwhileError("signed_out", `${what}. Sign in, or start as a new guest.`, { status: 401 });
    }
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
