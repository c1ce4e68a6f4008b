import { wardrobe } from "../backend.js";
import { clamp } from "../ui/clamp.js";
import { pill, stamp, stampCovers } from "../ui/stage.js";
import { TILE_WIDTH, project } from "./camera.js";
import { groundAt, isOpen, plotAt } from "./view.js";

/** @import { Pen, Point } from "../ui/stage.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Building, View } from "./view.js" */
/** @typedef {{picture: string, size: number}} Ghost What the tool in hand would put down. */

const CLIFF = 16;
const ROADS = "=#+";
/** @type {Record<string, string | undefined>} */
const GROUNDS = { "~": "water", "=": "highway", "#": "road", "+": "lostRoad" };

/**
 * @param {Pen} pen
 * @param {Camera} camera already aimed
 * @param {View} view
 * @param {Point} cursor
 * @param {Ghost} [ghost]
 */
export function drawTown(pen, camera, view, cursor, ghost) {
  const { width, height } = view.map;
  pen.translate(0, CLIFF);
  fill(pen, "cliff", square({ x: 0, y: 0 }, width, height));
  pen.translate(0, -CLIFF);
  drawGround(pen, view, tilesInSight(camera, view));

  const size = ghost?.size ?? 1;
  const fits = !ghost || isOpen(view, cursor, size);
  fill(pen, fits ? "cursor" : "refused", square(cursor, size));
  Object.assign(pen, { strokeStyle: wardrobe.palette.paper, lineWidth: 2, lineJoin: "round" });
  pen.stroke(new Path2D(square(cursor, size)));

  for (const thing of thingsInSight(camera, view)) place(pen, thing);
  for (const building of buildingsInSight(camera, view)) drawSigns(pen, view, building);
  if (ghost && fits) {
    pen.globalAlpha = 0.6;
    place(pen, { ...cursor, ...ghost });
  }
}

/**
 * The tile of what is seen at a point of the canvas: a roof or a treetop hides the ground behind it.
 * @param {Camera} camera
 * @param {View} view
 * @param {Point} point
 * @returns {Point}
 */
export function tileSeenAt(camera, view, point) {
  const spot = camera.inPicture(point);
  const thing = thingsInSight(camera, view)
    .reverse()
    .find((each) => stampCovers(...stampOf(each), spot));
  return thing ? { x: thing.x, y: thing.y } : camera.tileAt(point);
}

/** @type {(camera: Camera, view: View) => Point[]} */
const tilesInSight = (camera, { map: { width, height } }) =>
  Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) })).filter((tile) =>
    camera.shows(tile, TILE_WIDTH),
  );

/** @type {(camera: Camera, view: View) => Building[]} */
const buildingsInSight = (camera, { buildings }) =>
  Object.values(buildings).filter((building) => camera.shows(building, 4 * TILE_WIDTH));

/**
 * All that stands up from the ground, from the back to the front.
 * @param {Camera} camera
 * @param {View} view
 */
function thingsInSight(camera, view) {
  return [
    ...tilesInSight(camera, view).flatMap((tile) =>
      sceneryAt(view, tile).map((picture) => ({ ...tile, size: 1, picture })),
    ),
    ...Object.values(view.trees).map((tree) => ({
      ...tree,
      size: 1,
      picture: tree.ripeAt > view.age ? "sapling" : "tree",
    })),
    ...buildingsInSight(camera, view).flatMap((building) =>
      picturesOf(building, view.age).map((picture) => ({ ...building, picture })),
    ),
  ].sort((a, b) => a.x + a.y + a.size - (b.x + b.y + b.size));
}

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Point[]} tiles
 */
function drawGround(pen, view, tiles) {
  // One path for each colour, in the order that they are painted.
  /** @type {Record<string, string>} */
  const paths = { grassLight: "", water: "", highway: "", road: "", lostRoad: "", haze: "" };
  let marks = "";
  for (const tile of tiles) {
    const ground = groundAt(view, tile) ?? ".";
    const colour = GROUNDS[ground] ?? ((tile.x + tile.y) % 2 ? "grassLight" : undefined);
    if (colour) paths[colour] += square(tile);
    if (plotAt(view, tile) !== "owned") paths.haze += square(tile);
    const { x, y } = project(tile.x + 0.5, tile.y + 0.5);
    if (ground === "~" && (tile.x * 7 + tile.y * 3) % 4 === 0) marks += `M${x - 10} ${y}q5 4 10 0q5 4 10 0`;
    for (const [dx, dy] of ROADS.includes(ground)
      ? [
          [1, 0],
          [0, 1],
        ]
      : []) {
      const step = project(dx / 4, dy / 4);
      if (ROADS.includes(groundAt(view, { x: tile.x + dx, y: tile.y + dy }) ?? ".")) {
        marks += `M${x + step.x} ${y + step.y}l${2 * step.x} ${2 * step.y}`;
      }
    }
  }
  fill(pen, "grass", square({ x: 0, y: 0 }, view.map.width, view.map.height));
  for (const [colour, path] of Object.entries(paths)) fill(pen, colour, path);
  Object.assign(pen, { strokeStyle: wardrobe.palette.marking, lineWidth: 2, lineCap: "round" });
  pen.stroke(new Path2D(marks));
}

/**
 * @param {View} view
 * @param {Point} tile
 */
function sceneryAt(view, tile) {
  const { plotSize } = view.map;
  const ground = groundAt(view, tile);
  if (tile.x % plotSize === plotSize / 2 && tile.y % plotSize === plotSize / 2 && plotAt(view, tile) === "forSale")
    return ["sale"];
  if (ground === "T") return [(tile.x * 5 + tile.y * 7) % 3 ? "pine" : "tree"];
  return ground === "^" ? ["rock"] : [];
}

/**
 * @param {Building} building
 * @param {number} age
 */
function picturesOf({ type, level, crop, ripeAt = 0 }, age) {
  if (level === 0) return ["site"];
  return crop ? [type, ripeAt > age ? "sprouts" : `crop-${crop}`] : [type];
}

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Building} building
 */
function drawSigns(pen, view, { type, x, y, size, level, status, doneAt, crop, ripeAt = Infinity }) {
  const middle = project(x + size / 2, y + size / 2);
  const bar = (/** @type {number} */ endsAt, /** @type {number} */ seconds, /** @type {number} */ top) => {
    pill(pen, "ink", [middle.x - 19, top - 1.5, 38, 8]);
    pill(pen, "seat1", [middle.x - 17.5, top, 5 + 30 * clamp(1 - (endsAt - view.age) / seconds, 0, 1), 5]);
  };
  const above = { x: middle.x, y: middle.y - 22 - 16 * size };
  if (doneAt !== undefined) bar(doneAt, view.catalog.buildings[type]?.levels[level]?.buildSeconds || 1, above.y);
  else if (status === "paused") stamp(pen, "icons/paused", above, 18);
  else if (status === "noRoad" || view.slowed[type]) stamp(pen, "icons/alert", above, 18);
  else if (ripeAt <= view.age) stamp(pen, "icons/ripe", { x: middle.x, y: middle.y - 14 }, 18);
  else if (crop) bar(ripeAt, view.catalog.crops[crop]?.growSeconds ?? 1, middle.y + 6);
  for (let star = 1; star < level; star++) {
    stamp(pen, "icons/ripe", { x: middle.x + (star - level / 2) * 10, y: middle.y + 16 * size }, 11);
  }
}

/**
 * @param {Pen} pen
 * @param {Point & Ghost} thing
 */
function place(pen, thing) {
  stamp(pen, ...stampOf(thing));
}

/** @type {(thing: Point & Ghost) => [name: string, foot: Point, width: number]} */
const stampOf = ({ x, y, size, picture }) => [`town/${picture}`, project(x + size, y + size), size * TILE_WIDTH];

/** @param {Point} corner */
function square({ x, y }, width = 1, height = width) {
  const corners = [project(x, y), project(x + width, y), project(x + width, y + height), project(x, y + height)];
  return `M${corners.map((corner) => `${corner.x} ${corner.y}`).join("L")}z`;
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {string} path
 */
function fill(pen, colour, path) {
  pen.fillStyle = wardrobe.palette[colour];
  pen.fill(new Path2D(path));
}
