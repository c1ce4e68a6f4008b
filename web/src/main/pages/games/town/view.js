// The town's view, as docs/guides/town.md describes it, and what a client works out from it.

/** @import { Point } from "../ui/stage.js" */
/** @typedef {Record<string, number>} Stocks */
/** @typedef {{cost: Stocks, buildSeconds: number, population: number}} Level */
/** @typedef {{title: string, size: number, field: boolean, needsRoad: boolean, beside?: string, workers: number, residents: number, perHour: Stocks, levels: Level[]}} BuildingType */
/** @typedef {{title: string, cost: Stocks, growSeconds: number, population: number, gives: Stocks}} Crop */
/** @typedef {Point & {type: string, size: number, level: number, status: string, doneAt?: number, crop?: string, ripeAt?: number}} Building */
/**
 * @typedef {object} View
 * @property {number} age
 * @property {Stocks} stocks
 * @property {Record<string, {cap: number, perHour: number}>} stores
 * @property {number} population
 * @property {number} freeWorkers
 * @property {Record<string, {percent: number, lacks: string[]} | undefined>} slowed
 * @property {Record<string, Building>} buildings
 * @property {Record<string, Point & {ripeAt: number}>} trees
 * @property {Record<string, {title: string, progress: number, count: number, gems: number, reached: boolean}>} goals
 * @property {{width: number, height: number, rows: Record<number, string>, plotSize: number, plots: Record<string, string>, plotPrice?: Stocks}} map
 * @property {{buildings: Record<string, BuildingType>, crops: Record<string, Crop>, trees?: Crop, roadCost: Stocks, secondsPerGem: number}} catalog
 */

/** @type {(tile: Point) => string} */
export const keyOf = ({ x, y }) => `${x},${y}`;

/** @type {(view: View, tile: Point) => string | undefined} */
export const groundAt = ({ map }, { x, y }) => map.rows[y]?.[x];

/** @type {(view: View, tile: Point) => string | undefined} */
export const plotAt = ({ map }, { x, y }) => map.plots[keyOf({ x: x - (x % map.plotSize), y: y - (y % map.plotSize) })];

/** @type {(view: View, tile: Point) => Building | undefined} */
export const buildingAt = ({ buildings }, { x, y }) =>
  Object.values(buildings).find((at) => x >= at.x && x < at.x + at.size && y >= at.y && y < at.y + at.size);

/**
 * Whether a square of this size is open grass of the town's own.
 * @param {View} view
 * @param {Point} corner
 * @param {number} size
 */
export function isOpen(view, corner, size) {
  return Array.from({ length: size * size }, (_, i) => ({
    x: corner.x + (i % size),
    y: corner.y + Math.floor(i / size),
  })).every(
    (tile) =>
      groundAt(view, tile) === "." &&
      plotAt(view, tile) === "owned" &&
      !buildingAt(view, tile) &&
      !view.trees[keyOf(tile)],
  );
}

/**
 * The view some seconds after its frame, since no frame comes for steady change.
 * @param {View} view
 * @param {number} seconds
 * @returns {View}
 */
export function later(view, seconds) {
  const stocks = { ...view.stocks };
  for (const [name, { cap, perHour }] of Object.entries(view.stores)) {
    const amount = stocks[name] + Math.trunc((perHour * seconds) / 3600);
    stocks[name] = Math.max(0, Math.min(amount, Math.max(cap, stocks[name])));
  }
  return { ...view, age: view.age + seconds, stocks };
}
