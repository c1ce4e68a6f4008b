import { MeanwhileError } from "../error.js";

const FIRST_PAUSE = 100;
const LONGEST_PAUSE = 5_000;

/** Pauses that double, with jitter so that players who were cut off together do not return together. */
export class Backoff {
  #patience;
  #stop;
  #ceiling = FIRST_PAUSE;
  /** @type {number | undefined} */
  #firstFailure;

  /**
   * @param {number} patience how long after the first failure a new try may still begin
   * @param {AbortSignal} stop cuts a pause short
   */
  constructor(patience, stop) {
    this.#patience = patience;
    this.#stop = stop;
  }

  /** For when a try got somewhere before it failed. */
  reset() {
    this.#firstFailure = undefined;
    this.#ceiling = FIRST_PAUSE;
  }

  /**
   * Waits until the next try, or throws the failure if there is to be none.
   * @param {unknown} failure
   */
  async pauseOrThrow(failure) {
    if (!(failure instanceof MeanwhileError) || !failure.isTemporary || this.#stop.aborted) throw failure;
    this.#firstFailure ??= performance.now();
    const pause = (failure.problem.retryAfter ?? 0) * 1000 + (this.#ceiling * (1 + Math.random())) / 2;
    this.#ceiling = Math.min(this.#ceiling * 2, LONGEST_PAUSE);
    if (performance.now() - this.#firstFailure + pause > this.#patience) throw failure;
    await new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.#stop.removeEventListener("abort", wake);
        resolve(undefined);
      };
      const timer = setTimeout(wake, pause);
      this.#stop.addEventListener("abort", wake);
    });
  }
}
