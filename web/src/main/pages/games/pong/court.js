import { wardrobe } from "../backend.js";
import { FONT, pill, stamp } from "../ui/stage.js";
import { LENGTH } from "./paddle.js";

/** @import { Pen } from "../ui/stage.js" */
/**
 * @typedef {object} View
 * @property {"waiting" | "playing" | "over"} phase
 * @property {[number, number]} ball
 * @property {number[]} paddles
 * @property {number[]} score
 * @property {string[]} names
 * @property {number} hits
 * @property {number} [serveIn]
 * @property {number} [hold]
 * @property {number[]} [ready]
 * @property {number[]} [away]
 * @property {number[]} [computers]
 * @property {number} [winner]
 * @property {boolean} [forfeit]
 */

export const WIDTH = 800;
const HEIGHT = 600;
const FACE = 30;
const THICKNESS = 16;

/**
 * @param {Pen} pen
 * @param {NonNullable<ReturnType<import("/sdk/meanwhile.js").Interpolation<View>["sample"]>>} moment
 * @param {number} mySeat
 * @param {number} myPaddle
 */
export function drawCourt(pen, moment, mySeat, myPaddle) {
  const { view } = moment.from;
  drawLines(pen);
  view.paddles.forEach((_, seat) => {
    pen.globalAlpha = view.names[seat] && !view.away?.includes(seat) ? 1 : 0.3;
    drawPaddle(pen, seat, seat === mySeat ? myPaddle : moment.blend(({ paddles }) => paddles[seat]), seat === mySeat);
  });
  pen.globalAlpha = 1;
  if (view.phase !== "playing") return;

  // After a point the ball jumps to the middle, and must not be seen to fly there.
  const jumps = Boolean(moment.to.view.serveIn) || moment.to.view.phase !== "playing";
  const [x, y] = jumps ? view.ball : [0, 1].map((axis) => moment.blend(({ ball }) => ball[axis]));
  if (!jumps) {
    const [dx, dy] = [0, 1].map((axis) => moment.to.view.ball[axis] - view.ball[axis]);
    pen.strokeStyle = wardrobe.palette.trail;
    pen.lineCap = "round";
    pen.lineWidth = 12;
    pen.stroke(new Path2D(`M${x} ${y}l${-2 * dx} ${-2 * dy}`));
  }
  stamp(pen, "pong/ball", { x, y: y + 9 }, 18);
  if (view.serveIn) {
    Object.assign(pen, { font: `bold 72px ${FONT}`, textAlign: "center", fillStyle: wardrobe.palette.paper });
    pen.fillText(String(Math.ceil(view.serveIn / 10)), WIDTH / 2, HEIGHT / 2 - 100);
  }
}

/** @param {Pen} pen */
function drawLines(pen) {
  pill(pen, "court", [0, 0, WIDTH, HEIGHT], 0);
  for (let x = 0; x < WIDTH; x += 200) pill(pen, "courtStripe", [x + 50, 0, 100, HEIGHT], 0);
  for (let y = 15; y < HEIGHT; y += 40) pill(pen, "courtLine", [WIDTH / 2 - 2, y - 5, 4, 20]);
  Object.assign(pen, { strokeStyle: wardrobe.palette.courtLine, lineWidth: 4 });
  pen.beginPath();
  pen.arc(WIDTH / 2, HEIGHT / 2, 70, 0, 2 * Math.PI);
  pen.stroke();
}

/**
 * @param {Pen} pen
 * @param {number} seat
 * @param {number} position
 * @param {boolean} mine
 */
function drawPaddle(pen, seat, position, mine) {
  const across = [FACE - THICKNESS, WIDTH - FACE, FACE - THICKNESS, HEIGHT - FACE][seat];
  const along = position - LENGTH / 2;
  const [x, y, width, height] = seat < 2 ? [across, along, THICKNESS, LENGTH] : [along, across, LENGTH, THICKNESS];
  pill(pen, mine ? "paper" : "ink", [x - 3, y - 3, width + 6, height + 6]);
  pill(pen, `seat${seat}`, [x, y, width, height]);
  for (const side of [-6, 6]) {
    const [dx, dy] = seat < 2 ? [0, side] : [side, 0];
    pill(pen, "ink", [x + width / 2 + dx - 2, y + height / 2 + dy - 2, 4, 4]);
  }
}
