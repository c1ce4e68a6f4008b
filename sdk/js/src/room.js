import { MeanwhileError } from "./error.js";
import { nextFrame } from "./internal/frames.js";

/** @import { SocketLine } from "./internal/socket-line.js" */
/** @typedef {{type: string, [field: string]: any}} Command */
/**
 * A room after one message from the server, with patches already merged. Frames share their unchanged parts, so read
 * them and do not change them.
 * @template [V=any], [M=any]
 * @typedef {object} Frame
 * @property {number} tick
 * @property {V} view What everyone sees.
 * @property {M | undefined} mine What only this player sees.
 * @property {Record<string, any>[]} events Those of this message alone.
 * @property {import("./cities.js").Role} [role] This player's, in a city.
 */
/**
 * @template V, M
 * @typedef {object} Callbacks
 * @property {(frame: Frame<V, M>, room: Room<V, M>) => void} [onFrame]
 * @property {() => void} [onDrop] The connection was lost. The next frame means that it is back.
 * @property {(reason: MeanwhileError) => void} [onEnd] `room_ended`, `replaced`, `signed_out`, `left`, `closed` or a failed rejoin.
 */
/**
 * @template [V=any], [M=any]
 * @typedef {Callbacks<V, M> | ((frame: Frame<V, M>, room: Room<V, M>) => void)} Listener
 */
/**
 * @typedef {object} Undecided
 * @property {string} json
 * @property {number} [id] Given when it is first sent, since only a first frame says where the numbers go on from.
 * @property {(value: void) => void} resolve
 * @property {(refusal: MeanwhileError) => void} reject
 */

const MOST_UNDECIDED = 256;
const REFUSALS_REPEATED = 32;

/**
 * A live room or city. After a drop it resumes by itself and sends again what the server had not decided, so each
 * command applies once.
 * @template [V=any], [M=any]
 */
export class Room {
  #line;
  #listener;
  /** @type {Set<Undecided>} */
  #undecided = new Set();
  /** @type {Frame<V, M>} */
  #frame = nextFrame(undefined, {});
  #you = "";
  #lastId = 0;
  #connected = false;
  /** @type {MeanwhileError | undefined} */
  #end;

  /**
   * @private
   * @param {SocketLine} line
   * @param {Listener<V, M>} listener
   */
  constructor(line, listener) {
    this.#line = line;
    /** @type {Callbacks<V, M>} */
    this.#listener = typeof listener === "function" ? { onFrame: listener } : listener;
  }

  /**
   * For the SDK itself: games call `rooms.join` and `cities.join`.
   * @template V, M
   * @param {SocketLine} line
   * @param {Listener<V, M>} listener
   * @returns {Promise<Room<V, M>>}
   */
  static enter(line, listener) {
    const room = new Room(line, listener);
    return new Promise((resolve, reject) => {
      void line.start({
        message(message) {
          resolve(room);
          room.#receive(message);
        },
        dropped: (messageTooLarge) => room.#drop(messageTooLarge),
        moved: () => room.#startAfresh(),
        ended(reason) {
          reject(reason);
          room.#finish(reason);
        },
      });
    });
  }

  /** It changes, as does the code, if the server moves the players to a new room. */
  get id() {
    return this.#line.seat.roomId;
  }

  /** What a friend joins by. A city has none. */
  get code() {
    return this.#line.seat.code;
  }

  /** This player's id, as views name it. */
  get you() {
    return this.#you;
  }

  /** The newest frame. */
  get frame() {
    return this.#frame;
  }

  get isConnected() {
    return this.#connected;
  }

  /**
   * A copy of the newest frame with this player's undecided commands applied by `guess`, which changes the copy as the
   * server is expected to. A refused command is no longer applied, and that is the rollback.
   * @param {(copy: Frame<V, M>, command: Command) => void} guess
   */
  predicted(guess) {
    if (this.#undecided.size === 0) return this.#frame;
    const copy = structuredClone(this.#frame);
    for (const { json } of this.#undecided) guess(copy, JSON.parse(json));
    return copy;
  }

  /**
   * Resolves once {@link frame} shows the command's effect, or rejects with a {@link MeanwhileError}. A caller who does
   * not care for the answer may ignore it.
   * @param {Command} command
   * @returns {Promise<void>}
   */
  send(command) {
    const json = encoded(command);
    /** @type {Promise<void>} */
    const answer = new Promise((resolve, reject) => {
      if (this.#end) throw this.#end;
      if (this.#undecided.size === MOST_UNDECIDED) {
        throw new MeanwhileError("too_many_commands", `${MOST_UNDECIDED} commands are already waiting for an answer.`);
      }
      const sent = { json, resolve, reject };
      this.#undecided.add(sent);
      this.#write(sent);
    });
    answer.catch(() => {});
    return answer;
  }

  /**
   * For input that is worthless when late: never answered, sent again or predicted, and dropped past the rate limit.
   * @param {Command} command
   */
  sendAndForget(command) {
    const json = encoded(command);
    if (this.#connected) this.#line.sendOrDrop(`{"command":${json}}`);
  }

  /** Gives up the seat. */
  async leave() {
    this.close();
    await this.#line.giveUpSeat();
  }

  /** Disconnects. The seat stays held, as after any drop. */
  close() {
    this.#finish(new MeanwhileError("closed", "This device closed the room."));
  }

  /** @param {Undecided} sent */
  #write(sent) {
    if (!this.#connected) return;
    sent.id ??= ++this.#lastId;
    this.#line.send(`{"id":${sent.id},"command":${sent.json}}`);
    this.#line.expectMessage();
  }

  /** @param {import("./internal/frames.js").Message} message */
  #receive(message) {
    this.#frame = nextFrame(this.#connected ? this.#frame : undefined, message);
    if (!this.#connected) this.#failUnknowable(message);
    for (const { id, error, detail } of message.answers ?? []) {
      this.#decide((sent) => sent.id === id, error ? new MeanwhileError(error, detail ?? error) : undefined);
    }
    if (!this.#connected) {
      const { you = this.#you, lastId = 0 } = message;
      this.#connected = true;
      this.#you = you;
      this.#lastId = Math.max(this.#lastId, lastId);
      this.#decide(({ id }) => id !== undefined && id <= lastId);
      for (const sent of this.#undecided) this.#write(sent);
    }
    if (this.#undecided.size > 0) this.#line.expectMessage();
    this.#tell(() => this.#listener.onFrame?.(this.#frame, this));
  }

  /**
   * A first frame vouches for no command if another device has used the same ids, nor for one whose refusal it may have
   * had no room to repeat.
   * @param {import("./internal/frames.js").Message} firstFrame
   */
  #failUnknowable({ lastId = 0, answers = [] }) {
    const refused = answers.filter(({ error }) => error).map(({ id }) => id);
    const oldestRepeated = refused.length < REFUSALS_REPEATED ? 0 : Math.min(...refused);
    const knownFrom = lastId > this.#lastId ? Infinity : oldestRepeated;
    this.#decide(
      ({ id }) => id !== undefined && id < knownFrom,
      new MeanwhileError("outcome_unknown", "The server can no longer say whether the command was applied."),
    );
  }

  /**
   * @param {(sent: Undecided) => boolean} which
   * @param {MeanwhileError} [refusal]
   */
  #decide(which, refusal) {
    for (const sent of [...this.#undecided].filter(which)) {
      this.#undecided.delete(sent);
      if (refusal) sent.reject(refusal);
      else sent.resolve();
    }
  }

  /** @param {boolean} messageTooLarge */
  #drop(messageTooLarge) {
    if (messageTooLarge) {
      // Sending it again would close every new socket too.
      const size = (/** @type {Undecided} */ sent) => new Blob([sent.json]).size;
      const [largest] = [...this.#undecided].sort((a, b) => size(b) - size(a));
      this.#decide((sent) => sent === largest, new MeanwhileError("too_large", "The command is too large."));
    }
    if (!this.#connected) return;
    this.#connected = false;
    this.#tell(() => this.#listener.onDrop?.());
  }

  #startAfresh() {
    this.#decide(
      () => true,
      new MeanwhileError("room_moved", "The command was meant for a room that has been replaced."),
    );
    this.#lastId = 0;
  }

  /** @param {MeanwhileError} reason */
  #finish(reason) {
    if (this.#end) return;
    this.#end = reason;
    this.#connected = false;
    this.#decide(() => true, reason);
    this.#line.close();
    if (this.#you) this.#tell(() => this.#listener.onEnd?.(reason));
  }

  /**
   * A listener's exception is reported as uncaught, and does not stop the room from resuming.
   * @param {() => void} call
   */
  #tell(call) {
    try {
      call();
    } catch (error) {
      queueMicrotask(() => {
        throw error;
      });
    }
  }
}

/** @param {Command} command */
function encoded(command) {
  if (typeof command?.type !== "string")
    throw new TypeError('A command is an object with a type, as in {type: "ready"}.');
  return JSON.stringify(command);
}
