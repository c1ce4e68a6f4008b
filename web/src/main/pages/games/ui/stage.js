import { html, useEffect, useRef } from "/lib/preact.js";
import { wardrobe } from "../backend.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{x: number, y: number}} Point */

export const FONT = 'ui-rounded, "Nunito", "Trebuchet MS", system-ui, sans-serif';

/**
 * A canvas that is as sharp as the screen. `draw` works in CSS pixels.
 * @param {object} props any others go to the canvas
 * @param {(pen: Pen, width: number, height: number) => void} props.draw
 * @param {string} props.label
 * @param {boolean} [props.moving] Draws at every refresh of the screen, and not only when it is rendered.
 */
export function Stage({ draw, label, moving, ...others }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useEffect(() => {
    const element = /** @type {HTMLCanvasElement} */ (canvas.current);
    const pen = /** @type {Pen} */ (element.getContext("2d"));
    const paint = () => {
      const { clientWidth, clientHeight } = element;
      const [width, height] = [clientWidth, clientHeight].map((side) => Math.round(side * devicePixelRatio));
      if (element.width !== width || element.height !== height) Object.assign(element, { width, height });
      pen.save();
      pen.scale(devicePixelRatio, devicePixelRatio);
      draw(pen, clientWidth, clientHeight);
      pen.restore();
      if (moving) request = requestAnimationFrame(paint);
    };
    let request = 0;
    paint();
    return () => cancelAnimationFrame(request);
  });
  useEffect(() => canvas.current?.focus({ preventScroll: true }), []);
  return html`<canvas ref=${canvas} tabindex="0" role="application" aria-label=${label} ...${others}></canvas>`;
}

/**
 * Where an event is on its canvas, in a drawing of this width.
 * @param {MouseEvent} event
 * @param {number} [width] by default the canvas's own, in CSS pixels
 */
export function pointOf(event, width) {
  const scale = width ? width / /** @type {Element} */ (event.target).clientWidth : 1;
  return { x: event.offsetX * scale, y: event.offsetY * scale };
}

/** @type {Record<string, Point | undefined>} */
const DIRECTIONS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
Object.assign(DIRECTIONS, {
  KeyA: DIRECTIONS.ArrowLeft,
  KeyD: DIRECTIONS.ArrowRight,
  KeyW: DIRECTIONS.ArrowUp,
  KeyS: DIRECTIONS.ArrowDown,
});

/**
 * The way that an arrow or WASD key points. The page then does not scroll for it.
 * @param {KeyboardEvent} event
 */
export function directionOf(event) {
  const direction = event.ctrlKey || event.metaKey || event.altKey ? undefined : DIRECTIONS[event.code];
  if (direction) event.preventDefault();
  return direction;
}

/**
 * Draws a picture with the middle of its bottom edge at a point.
 * @param {Pen} pen
 * @param {string} name
 * @param {Point} foot
 * @param {number} width
 */
export function stamp(pen, name, foot, width) {
  const picture = wardrobe.picture(name);
  if (!picture) return;
  const height = (picture.height * width) / picture.width;
  pen.drawImage(picture.canvas, foot.x - width / 2, foot.y - height, width, height);
}

/**
 * Whether {@link stamp} would paint over a point. A shadow does not count.
 * @param {string} name
 * @param {Point} foot
 * @param {number} width
 * @param {Point} point
 */
export function stampCovers(name, foot, width, point) {
  if (Math.abs(point.x - foot.x) > width / 2 || point.y > foot.y) return false;
  const pixel = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  const pen = /** @type {Pen} */ (pixel.getContext("2d"));
  stamp(pen, name, { x: foot.x - point.x, y: foot.y - point.y }, width);
  const [, , , opacity] = pen.getImageData(0, 0, 1, 1).data;
  return opacity > 127;
}

/**
 * @param {Pen} pen
 * @param {string} colour a name in `palette.json`
 * @param {[x: number, y: number, width: number, height: number]} box
 */
export function pill(pen, colour, box, radius = 99) {
  pen.fillStyle = wardrobe.palette[colour];
  pen.beginPath();
  pen.roundRect(...box, radius);
  pen.fill();
}
