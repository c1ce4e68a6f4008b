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
   * Call it at every launch. It carries on as whoever is signed in, with no network; or else as this device's last
   * guest; and only on a device that has had none does it make a new guest, with this name.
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

  /** A token with time left, to hand to the account page or to a server of your own. */
  accessToken() {
    return this.#session.accessToken();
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
    await this.#session.send({ method: "DELETE", path: "/v1/me" }, playerId);
    this.#session.forget(playerId);
  }

  /** @param {string} playerId */
  #signedIn(playerId) {
    this.#onSignIn();
    return playerId;
  }
}
