import { MeanwhileError } from "../error.js";
import { Backoff } from "./backoff.js";

/** @typedef {{patience: number, WebSocket: (new (url: string) => any) | undefined}} Dialling */
/** @typedef {{roomId: string, code?: string, url: string}} Seat */
/**
 * @typedef {object} Receiver
 * @property {(message: import("./frames.js").Message) => void} message The first after a drop is a first frame.
 * @property {(messageTooLarge: boolean) => void} dropped
 * @property {() => void} moved The next socket leads to another room than the last.
 * @property {(reason: MeanwhileError) => void} ended
 */

/** Under the server's 60 a second, which a burst of resent commands would pass. */
const MESSAGES_PER_WINDOW = 10;
const WINDOW = 250;
const MOST_UNSENT = 1024;
/** A page cannot ping, so it knows a dead socket by an answer that does not come. */
const LONGEST_SILENCE = 15_000;
const STEADY = 1_000;
const NORMAL = 1000;
/** A proxy that is stopping also closes with 1000, so only this reason means that the seat is gone. */
const LEFT = "left the room";
const NO_CLOSE_FRAME = 1006;
const TOO_LARGE = 1009;
const MOVING = 1012;
const REVOKED = 4002;
const ENDINGS = new Map([
  [4000, ["room_ended", "The room has ended."]],
  [4001, ["replaced", "This player joined the room from elsewhere."]],
  [REVOKED, ["signed_out", "This player was signed out or banned."]],
]);

/** A room's socket, dialled again with a new ticket whenever it drops. */
export class SocketLine {
  /** @type {Seat} */
  seat = { roomId: "", url: "" };
  #http;
  #Socket;
  #askForSeat;
  #giveUp;
  #closing = new AbortController();
  #backoff;
  /** @type {{socket: WebSocket, lose: (code: number) => void} | undefined} */
  #connection;
  /** @type {string[]} */
  #unsent = [];
  #sentInWindow = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #silence;

  /**
   * @param {import("./http.js").Http} http
   * @param {Dialling} dialling
   * @param {(roomId?: string) => Promise<Seat>} askForSeat is given the room's id from the second time on
   * @param {(roomId: string) => Promise<unknown>} giveUp
   */
  constructor(http, { patience, WebSocket }, askForSeat, giveUp) {
    if (!WebSocket) {
      throw new TypeError(
        "There is no WebSocket here. Run Node 20 with --experimental-websocket, or give the option WebSocket.",
      );
    }
    this.#http = http;
    this.#Socket = WebSocket;
    this.#askForSeat = askForSeat;
    this.#giveUp = giveUp;
    this.#backoff = new Backoff(patience, this.#closing.signal);
  }

  /** @param {Receiver} receiver */
  async start(receiver) {
    const { signal } = this.#closing;
    const release = this.#http.whileOpen(() => receiver.ended(new MeanwhileError("closed", "This client was closed.")));
    globalThis.addEventListener?.("offline", () => this.#connection?.lose(NO_CLOSE_FRAME), { signal });
    try {
      this.seat = await this.#askForSeat();
      while (!signal.aborted) {
        const { code, reason } = await this.#converse(receiver);
        if (code === NORMAL && reason === LEFT) throw new MeanwhileError("left", "This player left the room.");
        if (code === REVOKED) await this.#throwIfUnwelcome();
        const ending = ENDINGS.get(code);
        if (ending) throw new MeanwhileError(ending[0], ending[1]);
        receiver.dropped(code === TOO_LARGE);
        await this.#rejoin(receiver, new MeanwhileError("offline", `The room's socket was closed with ${code}.`));
      }
    } catch (cause) {
      const known = cause instanceof MeanwhileError;
      receiver.ended(
        known ? cause : new MeanwhileError("join_failed", `The room could not be joined: ${cause}`, { cause }),
      );
    } finally {
      release();
    }
  }

  /**
   * Lost without notice if the connection is down.
   * @param {string} text
   */
  send(text) {
    // Resuming sends again all that wants an answer.
    if (this.#unsent.length === MOST_UNSENT) this.#connection?.lose(NO_CLOSE_FRAME);
    if (this.#connection) this.#unsent.push(text);
    this.#write();
  }

  /**
   * Sends now or never.
   * @param {string} text
   */
  sendOrDrop(text) {
    if (this.#sentInWindow < MESSAGES_PER_WINDOW) this.send(text);
  }

  /** Gives the socket up if it now stays silent. */
  expectMessage() {
    if (this.#connection) this.#silence ??= setTimeout(this.#connection.lose, LONGEST_SILENCE, NO_CLOSE_FRAME);
  }

  close() {
    this.#closing.abort();
    this.#connection?.lose(NO_CLOSE_FRAME);
  }

  async giveUpSeat() {
    await this.#giveUp(this.seat.roomId);
  }

  /**
   * @param {Receiver} receiver
   * @param {unknown} failure
   */
  async #rejoin(receiver, failure) {
    for (;;) {
      await this.#backoff.pauseOrThrow(failure);
      if (this.#closing.signal.aborted) return;
      try {
        const before = this.seat.roomId;
        this.seat = await this.#askForSeat(before);
        if (this.seat.roomId !== before) receiver.moved();
        return;
      } catch (error) {
        failure = error;
      }
    }
  }

  /** A close code has no room for a ban's reason, and the session has yet to learn of a sign-out. A call tells both. */
  async #throwIfUnwelcome() {
    await this.#askForSeat(this.seat.roomId).catch((error) => {
      if (error.code === "banned" || error.code === "signed_out") throw error;
    });
  }

  /**
   * One socket's life.
   * @param {Receiver} receiver
   * @returns {Promise<{code: number, reason: string}>} how it was closed
   */
  #converse(receiver) {
    return new Promise((resolve) => {
      /** @type {WebSocket} */
      const socket = new this.#Socket(this.seat.url);
      let firstFrameAt = Infinity;
      /** @param {number} code */
      const lose = (code, reason = "") => {
        if (this.#connection?.socket !== socket) return;
        this.#connection = undefined;
        this.#unsent = [];
        this.#heard();
        socket.close(NORMAL);
        // Only a connection that lasted earns a fresh start, or one that always drops would spin for ever.
        if (performance.now() - firstFrameAt > (code === MOVING ? -1 : STEADY)) this.#backoff.reset();
        resolve({ code, reason });
      };
      this.#connection = { socket, lose };
      this.expectMessage();
      socket.onmessage = ({ data }) => {
        if (this.#connection?.socket !== socket) return;
        firstFrameAt = Math.min(firstFrameAt, performance.now());
        this.#heard();
        receiver.message(JSON.parse(data));
      };
      socket.onclose = ({ code, reason }) => lose(code, reason);
      // Node 20 sends no close event after a handshake that failed.
      socket.onerror = () => setTimeout(lose, 0, NO_CLOSE_FRAME);
    });
  }

  #heard() {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }

  #write() {
    const socket = this.#connection?.socket;
    if (!socket || socket.readyState !== socket.OPEN) return;
    for (const text of this.#unsent.splice(0, MESSAGES_PER_WINDOW - this.#sentInWindow)) {
      socket.send(text);
      if (this.#sentInWindow++ > 0) continue;
      setTimeout(() => {
        this.#sentInWindow = 0;
        this.#write();
      }, WINDOW);
    }
  }
}
