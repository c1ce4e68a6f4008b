import { wardrobe } from "../backend.js";
import { clamp } from "../ui/clamp.js";
import { FONT, pill, stamp } from "../ui/stage.js";

/** @import { Pen, Point } from "../ui/stage.js" */
/** @typedef {Point & {name: string, target?: Point, hat?: string, says?: string, emote?: string, fishing?: true, away?: true}} Avatar */
/** @typedef {{width: number, height: number, shoreY: number, waterY: number, speed: number}} Ground */
/** @typedef {{ground: Ground, avatars: Record<string, Avatar>}} View */

export const TICK = 200;
/** The houses stand above this line, so nobody is sent there. */
export const KERB = 135;
const OUTFITS = 6;
const LONGEST_BUBBLE = 48;

/**
 * @param {Pen} pen
 * @param {NonNullable<ReturnType<import("/sdk/meanwhile.js").Interpolation<View>["sample"]>>} moment where everyone is
 * @param {View} view what they do and say, which need not wait
 * @param {string} me
 * @param {number} width of the canvas
 */
export function drawPlaza(pen, moment, view, me, width) {
  const { ground } = view;
  const scale = width / ground.width;
  pen.scale(scale, scale);
  stamp(pen, "plaza/ground", { x: ground.width / 2, y: ground.height }, ground.width);
  const { target } = view.avatars[me] ?? {};
  if (target) pill(pen, "shade", [target.x - 10, target.y - 4, 20, 8]);

  const crowd = Object.entries(view.avatars).map(([id, avatar]) => {
    const along = (/** @type {"x" | "y"} */ axis) => moment.blend(({ avatars }) => (avatars[id] ?? avatar)[axis]);
    return { ...avatar, id, x: along("x"), y: along("y"), walks: Boolean(moment.from.view.avatars[id]?.target) };
  });
  crowd.sort((a, b) => a.y - b.y).forEach((avatar) => drawAvatar(pen, avatar, ground));

  // Words keep their size on a small screen.
  const size = Math.max(13, 11 / scale);
  Object.assign(pen, { font: `600 ${size}px ${FONT}`, textAlign: "center", textBaseline: "middle" });
  for (const { id, x, y, name } of crowd)
    label(pen, name, { x, y: y + size + 4 }, size, id === me ? "accent" : "ink", "paper");
  for (const { x, y, says, emote } of crowd) {
    const top = Math.max(size, y - 78 - size);
    if (says) {
      pen.fillStyle = wardrobe.palette.paper;
      pen.fill(new Path2D(`M${x - 7} ${top + size * 0.6}l7 14 7-14z`));
      label(pen, says, { x, y: top }, size * 1.4, "paper", "ink");
    }
    if (emote) stamp(pen, `icons/${emote}`, { x: x + 36, y: y - 40 }, 30);
  }
}

/**
 * @param {Pen} pen
 * @param {Avatar & {id: string, walks: boolean}} avatar
 * @param {Ground} ground
 */
function drawAvatar(pen, { id, x, y, hat, fishing, away, walks, emote }, ground) {
  const beat = performance.now() / 110;
  const hop = walks || emote === "dance" ? Math.abs(Math.sin(beat)) * 5 : 0;
  pen.globalAlpha = away ? 0.45 : 1;
  stamp(pen, `plaza/person-${parseInt(id.slice(-4), 16) % OUTFITS}`, { x, y: y + 7 - hop }, 60);
  if (hat) stamp(pen, `plaza/hat-${hat}`, { x, y: y - 40 - hop }, 60);
  if (fishing) {
    const float = ground.waterY + 48 + Math.sin(beat / 3) * 2;
    Object.assign(pen, { strokeStyle: wardrobe.palette.ink, lineWidth: 3, lineCap: "round" });
    pen.stroke(new Path2D(`M${x + 15} ${y - 15}l34 -34`));
    pen.lineWidth = 1;
    pen.stroke(new Path2D(`M${x + 49} ${y - 49}V${float}`));
    pill(pen, "seat0", [x + 44, float - 5, 10, 10]);
  }
  pen.globalAlpha = 1;
}

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {Point} middle
 * @param {number} size
 * @param {string} background
 * @param {string} colour
 */
function label(pen, text, middle, size, background, colour) {
  const letters = [...text];
  const shown = letters.length > LONGEST_BUBBLE ? `${letters.slice(0, LONGEST_BUBBLE).join("")}…` : text;
  const half = (pen.measureText(shown).width + size) / 2;
  const x = clamp(middle.x, half, pen.canvas.width / pen.getTransform().a - half);
  pill(pen, background, [x - half, middle.y - size * 0.72, 2 * half, size * 1.44]);
  pen.fillStyle = wardrobe.palette[colour];
  pen.fillText(shown, x, middle.y + 1);
}
