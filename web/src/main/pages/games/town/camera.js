import { clamp } from "../ui/clamp.js";

/** @import { Point } from "../ui/stage.js" */

export const TILE_WIDTH = 64;
const HALF = TILE_WIDTH / 2;

/** @type {(x: number, y: number) => Point} Where a corner of the grid is in the isometric picture. */
export const project = (x, y) => ({ x: (x - y) * HALF, y: ((x + y) * HALF) / 2 });

/** Which part of the picture the canvas shows. */
export class Camera {
  zoom = innerWidth < 600 ? 1 : 1.3;
  #size = { x: 0, y: 0 };
  #map;
  #middle;

  /**
   * @param {Point} tile to look at
   * @param {{width: number, height: number}} map
   */
  constructor(tile, map) {
    this.#middle = project(tile.x + 0.5, tile.y + 0.5);
    this.#map = map;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} width
   * @param {number} height
   */
  aim(pen, width, height) {
    this.#size = { x: width, y: height };
    pen.translate(width / 2, height / 2);
    pen.scale(this.zoom, this.zoom);
    pen.translate(-this.#middle.x, -this.#middle.y);
  }

  /** @param {Point} point on the canvas */
  inPicture(point) {
    return {
      x: (point.x - this.#size.x / 2) / this.zoom + this.#middle.x,
      y: (point.y - this.#size.y / 2) / this.zoom + this.#middle.y,
    };
  }

  /** @param {Point} point on the canvas */
  tileAt(point) {
    const { x, y } = this.inPicture(point);
    return { x: Math.floor(y / HALF + x / TILE_WIDTH), y: Math.floor(y / HALF - x / TILE_WIDTH) };
  }

  /**
   * @param {Point} tile
   * @param {number} margin how far beyond the canvas counts, in the picture's units
   */
  shows(tile, margin) {
    const { x, y } = project(tile.x + 0.5, tile.y + 0.5);
    return (
      Math.abs(x - this.#middle.x) < this.#size.x / 2 / this.zoom + margin &&
      Math.abs(y - this.#middle.y) < this.#size.y / 2 / this.zoom + margin
    );
  }

  /** @param {Point} tile */
  reveal(tile) {
    if (!this.shows(tile, -TILE_WIDTH)) this.#middle = project(tile.x + 0.5, tile.y + 0.5);
  }

  /** @param {Point} by pixels of the canvas */
  drag(by) {
    const { width, height } = this.#map;
    this.#middle = {
      x: clamp(this.#middle.x - by.x / this.zoom, -height * HALF, width * HALF),
      y: clamp(this.#middle.y - by.y / this.zoom, 0, project(width, height).y),
    };
  }

  /** @param {number} factor */
  magnify(factor) {
    this.zoom = clamp(this.zoom * factor, 0.4, 2.5);
  }
}
