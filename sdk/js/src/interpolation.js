/** @import { Frame } from "./room.js" */
/**
 * A moment between two frames. Take whatever must not be blended, such as a score, `from` the earlier.
 * @template V
 * @typedef {object} Sample
 * @property {Frame<V>} from
 * @property {Frame<V>} to
 * @property {number} fraction
 * @property {(number: (view: V) => number) => number} blend Blends one number of the view, such as the ball's x.
 */

const KEPT_FRAMES = 40;

/**
 * Smooth motion from frames that arrive unevenly. Give it to a room as the listener, or pass it each frame, and ask it
 * for a {@link sample} at each draw. It runs three ticks behind the server, so the next frame is nearly always here.
 * @template [V=any]
 */
export class Interpolation {
  /**
   * `epoch` is when tick 0 would have arrived, had it been delayed as this frame was.
   * @type {{frame: Frame<V>, epoch: number}[]}
   */
  #arrivals = [];
  #shownTick = -Infinity;
  #tickMillis;
  #ticksBehind;
  #now;

  /**
   * @param {number} tickMillis the room's, such as 50 for pong
   * @param {{ticksBehind?: number, now?: () => number}} [options] a room with long ticks needs fewer in hand
   */
  constructor(tickMillis, { ticksBehind = 3, now = () => performance.now() } = {}) {
    this.#tickMillis = tickMillis;
    this.#ticksBehind = ticksBehind;
    this.#now = now;
  }

  /** @param {Frame<V>} frame */
  onFrame(frame) {
    const epoch = this.#now() - frame.tick * this.#tickMillis;
    const last = this.#arrivals.at(-1);
    // A room that was paused, or moved to another server, is on another clock.
    if (last && (frame.tick < last.frame.tick || Math.abs(epoch - last.epoch) > KEPT_FRAMES * this.#tickMillis)) {
      this.#arrivals = [];
      this.#shownTick = -Infinity;
    }
    if (this.#arrivals.push({ frame, epoch }) > KEPT_FRAMES) this.#arrivals.shift();
  }

  /**
   * Undefined before the first frame. It never goes back, and when frames stop it holds the last.
   * @returns {Sample<V> | undefined}
   */
  sample() {
    const frames = this.#arrivals.map((arrival) => arrival.frame);
    const newest = frames.at(-1);
    if (!newest) return undefined;
    // The least delayed frame tells the server's time best.
    const epoch = Math.min(...this.#arrivals.map((arrival) => arrival.epoch));
    const wanted = (this.#now() - epoch) / this.#tickMillis - this.#ticksBehind;
    this.#shownTick = Math.max(this.#shownTick, Math.min(wanted, newest.tick));
    const next = frames.findIndex((frame) => frame.tick > this.#shownTick);
    if (next < 0) return between(newest, newest, 0);
    // Ticks without a frame changed nothing, so all the movement belongs to the last one.
    return between(frames[Math.max(0, next - 1)], frames[next], Math.max(0, this.#shownTick - (frames[next].tick - 1)));
  }
}

/**
 * @template V
 * @param {Frame<V>} from
 * @param {Frame<V>} to
 * @param {number} fraction
 * @returns {Sample<V>}
 */
function between(from, to, fraction) {
  return {
    from,
    to,
    fraction,
    blend: (number) => number(from.view) + (number(to.view) - number(from.view)) * fraction,
  };
}
