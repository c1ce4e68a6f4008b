import { clamp } from "../ui/clamp.js";

/** @import { Room } from "/sdk/meanwhile.js" */
/** @import { View } from "./court.js" */

export const TICK = 50;
export const LENGTH = 100;
const LARGEST_STEP = 18;
/** Under the largest, so that the server can make up for two moves that reached it in one tick. */
const SHOWN_STEP = 16;
/** The paddle that I see waits when it is this far ahead of the one that the server will have. */
const LEASH = 4 * LARGEST_STEP;

/** My paddle. It moves on my screen at once, and each tick's command asks for what the server still lacks. */
export class Paddle {
  /**
   * Where the player wants it. A held key wants it infinitely far.
   * @type {number | undefined}
   */
  goal;
  /** @type {number | undefined} */
  #shown;
  #movedAt = performance.now();

  /** @param {Room<View, {seat: number}>} room */
  position(room) {
    const now = performance.now();
    const reach = (SHOWN_STEP * Math.min(now - this.#movedAt, 2 * TICK)) / TICK;
    const expected = this.#expected(room);
    const from = this.#shown ?? expected;
    const to = from + clamp((this.goal ?? from) - from, -reach, reach);
    const leashed = clamp(to, Math.min(from, expected - LEASH), Math.max(from, expected + LEASH));
    this.#movedAt = now;
    this.#shown = withinCourt(room.frame.mine?.seat ?? 0, leashed);
    return this.#shown;
  }

  /**
   * @param {Room<View, {seat: number}>} room
   * @param {number | undefined} seen the tick on the screen
   */
  tick(room, seen) {
    const delta = clamp(Math.round(this.position(room) - this.#expected(room)), -LARGEST_STEP, LARGEST_STEP);
    if (delta !== 0 && room.isConnected) void room.send({ type: "move", delta, seen });
  }

  /** @param {Room<View, {seat: number}>} room */
  #expected(room) {
    const seat = room.frame.mine?.seat ?? 0;
    return room.predicted(({ view }, { delta = 0 }) => {
      view.paddles[seat] = withinCourt(seat, view.paddles[seat] + delta);
    }).view.paddles[seat];
  }
}

/** @type {(seat: number, position: number) => number} */
const withinCourt = (seat, position) => clamp(position, LENGTH / 2, (seat < 2 ? 600 : 800) - LENGTH / 2);
