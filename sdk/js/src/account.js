import { tolerate } from "./error.js";
import { route } from "./internal/http.js";

/** @typedef {import("./internal/session.js").SignedOut} SignedOut */
/** @typedef {{id: string, name: string, signedInAt: string, lastSeenAt: string, current: boolean}} Device */

/** Who plays on this device. A sign-in outlasts the run, and each way of signing in gives the player's id. */
export class Account {
  #session;
  #onSignIn;

  /**
   * @param {import("./internal/session.js").Session} session
   * @param {() => unknown} onSignIn
   */
  constructor(session, onSignIn) {
    this.#session = session;
    this.#onSignIn = onSignIn;
  }

  /** Undefined while nobody is signed in. */
  get playerId() {
    return this.#session.playerId;
  }

  /**
   * Whose sign-in the server has ended, as after a password reset or a deletion on another device. It lasts, across
   * runs, until somebody signs in or {@link signInAsNewGuest} is called. Calls fail with `signed_out` meanwhile.
   */
  get signedOut() {
    return this.#session.signedOut;
  }

  /**
   * @param {(signedOut: SignedOut) => unknown} listener is called once, when a call finds this device {@link signedOut}
   * @returns {() => void} removes the listener
   */
  onSignedOut(listener) {
    return this.#session.onSignedOut(listener);
  }

  /**
   * Call it at every launch. It carries on as whoever is signed in, with no network; or else as this device's last
   * guest; and only on a device that has had none does it make a new guest, with this name. It fails on a device that
   * is {@link signedOut}.
   * @param {string} [name]
   */
  async signInAsGuest(name) {
    return this.playerId ?? this.#signedIn(await this.#session.resumeOrCreate({ name }));
  }

  /**
   * Starts afresh. The SDK never does this by itself for a guest whom the server no longer accepts.
   * @param {string} [name]
   */
  async signInAsNewGuest(name) {
    return this.#signedIn(await this.#session.signIn("/v1/auth/guest", { name }));
  }

  /**
   * @param {string} email
   * @param {string} password
   */
  async signInWithEmail(email, password) {
    return this.#signedIn(await this.#session.signIn("/v1/auth/sign-in", { email, password }));
  }

  /**
   * @param {string} provider
   * @param {string} idToken
   */
  async signInWithProvider(provider, idToken) {
    return this.#signedIn(await this.#session.signIn("/v1/auth/sign-in", { provider, idToken }));
  }

  /**
   * Moves an account to this device, with the {@link newTransferCode} of its old one.
   * @param {string} code
   */
  async signInWithCode(code) {
    return this.#signedIn(await this.#session.signIn("/v1/auth/transfer", { code }));
  }

  /** @returns {Promise<string>} */
  async newTransferCode() {
    return (await this.#session.post("/v1/me/transfer-code")).code;
  }

  /**
   * @param {string} email
   * @param {string} password
   */
  async linkEmail(email, password) {
    await this.#session.post("/v1/me/identities", { email, password });
  }

  /**
   * @param {string} provider
   * @param {string} idToken
   */
  async linkProvider(provider, idToken) {
    await this.#session.post("/v1/me/identities", { provider, idToken });
  }

  /**
   * Mails a code for {@link resetPassword}, if the address is a player's. Needs no sign-in.
   * @param {string} email
   */
  async forgotPassword(email) {
    await this.#session.http.send({ method: "POST", path: "/v1/auth/forgot-password", body: { email } });
  }

  /**
   * Signs every device of that player out, this one too. Follow it with {@link signInWithEmail}.
   * @param {string} code
   * @param {string} password
   */
  async resetPassword(code, password) {
    await this.#session.http.send({ method: "POST", path: "/v1/auth/reset-password", body: { code, password } });
  }

  /**
   * Where the player is signed in, most recently seen first.
   * @returns {Promise<Device[]>}
   */
  async devices() {
    return (await this.#session.get("/v1/me/devices")).items;
  }

  /**
   * For this device it is {@link signOut}.
   * @param {string} id of one of the {@link devices}
   */
  async signOutDevice(id) {
    const playerId = this.#session.requirePlayerId();
    if ((await this.devices()).some((device) => device.id === id && device.current)) return this.signOut();
    // A second try finds it gone.
    await this.#session
      .send({ method: "DELETE", path: route`/v1/me/devices/${id}` }, playerId)
      .catch((error) => tolerate(error, "device_not_found"));
  }

  async signOutOtherDevices() {
    await this.#session.send({ method: "DELETE", path: "/v1/me/devices" });
  }

  /**
   * The answer of `GET /v1/me`.
   * @returns {Promise<{name: string, [field: string]: any}>}
   */
  profile() {
    return this.#session.get("/v1/me");
  }

  /** @param {string} name */
  async rename(name) {
    await this.#session.send({ method: "PATCH", path: "/v1/me", body: { name } });
  }

  /**
   * A token with time left, to hand to the account page or to a server of your own.
   * @param {string} [refused] An earlier one that got a 401. It is renewed, or this device is found {@link signedOut}.
   */
  accessToken(refused) {
    return typeof refused === "string" ? this.#session.tokenAfter(refused) : this.#session.accessToken();
  }

  /** This device forgets its tokens even if the server cannot be told. A guest can come back. */
  async signOut() {
    try {
      await this.#session.post("/v1/auth/sign-out");
    } finally {
      this.#session.forget();
    }
  }

  /** Deletes the player and all that they own, for good. */
  async delete() {
    const playerId = this.#session.requirePlayerId();
    await this.#session.send({ method: "DELETE", path: "/v1/me" }, playerId).catch((error) => {
      // A second try finds the player gone.
      if (this.signedOut?.reason !== "player_deleted") throw error;
    });
    this.#session.forget(playerId);
  }

  /** @param {string} playerId */
  #signedIn(playerId) {
    this.#onSignIn();
    return playerId;
  }
}
