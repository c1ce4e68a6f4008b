import { html, useMemo, useRef, useState } from "/lib/preact.js";
import { t } from "../backend.js";
import { useRedraw } from "../ui/parts.js";
import { Stage, directionOf, pill, pointOf } from "../ui/stage.js";
import { Camera } from "./camera.js";
import { drawTown, tileSeenAt } from "./scene.js";
import { groundAt } from "./view.js";

/** @import { Point } from "../ui/stage.js" */

/** A press that moves further than this many pixels drags the map, and is no tap. */
const TAP_SLACK = 6;
const ZOOM_STEP = 1.25;

/**
 * The town's picture, and every way of pointing at it.
 * @param {object} props
 * @param {import("./view.js").View} props.view
 * @param {Point} props.cursor
 * @param {import("./scene.js").Ghost} [props.ghost]
 * @param {(tile: Point) => void} props.onPoint
 * @param {(tile: Point) => void} props.onUse
 */
export function TownMap({ view, cursor, ghost, onPoint, onUse }) {
  const [, redraw] = useRedraw();
  const camera = useMemo(() => new Camera(cursor, view.map), []);
  const press = useRef(/** @type {Point | undefined} */ (undefined));
  const [dragging, setDragging] = useState(false);
  const onMap = (/** @type {Point} */ tile, /** @type {(tile: Point) => void} */ act) =>
    groundAt(view, tile) && act(tile);
  const magnify = (/** @type {number} */ factor) => {
    camera.magnify(factor);
    redraw();
  };
  /** @type {Record<string, (event: any) => unknown>} */
  const handlers = {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      event.target.setPointerCapture(event.pointerId);
      press.current = pointOf(event);
    },
    onPointerMove(event) {
      const point = pointOf(event);
      if (!press.current) return ghost && onMap(camera.tileAt(point), onPoint);
      const by = { x: point.x - press.current.x, y: point.y - press.current.y };
      if (!event.isPrimary || (!dragging && Math.hypot(by.x, by.y) < TAP_SLACK)) return undefined;
      camera.drag(by);
      press.current = point;
      setDragging(true);
      return redraw();
    },
    onPointerUp(event) {
      const point = pointOf(event);
      // A tool aims at the ground, where its ghost is, or nothing could be built behind a house.
      if (press.current && !dragging) onMap(ghost ? camera.tileAt(point) : tileSeenAt(camera, view, point), onUse);
      press.current = undefined;
      setDragging(false);
    },
    onKeyDown(event) {
      const way = directionOf(event);
      if (event.key === "Enter") onUse(cursor);
      if (!way) return;
      onMap({ x: cursor.x + way.x, y: cursor.y + way.y }, (tile) => {
        camera.reveal(tile);
        onPoint(tile);
      });
    },
  };
  /** @type {(pen: CanvasRenderingContext2D, width: number, height: number) => void} */
  const draw = (pen, width, height) => {
    pill(pen, "sky", [0, 0, width, height], 0);
    camera.aim(pen, width, height);
    drawTown(pen, camera, view, cursor, ghost);
  };
  return html`
    <${Stage} draw=${draw} label=${t("town.controls")} ...${handlers} />
    <div class="zoom">
      <button data-repeatable aria-label=${t("town.zoomIn")} onClick=${() => magnify(ZOOM_STEP)}>+</button>
      <button data-repeatable aria-label=${t("town.zoomOut")} onClick=${() => magnify(1 / ZOOM_STEP)}>−</button>
    </div>
  `;
}
