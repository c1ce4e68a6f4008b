import { html, useEffect, useMemo } from "/lib/preact.js";
import { Interpolation } from "/sdk/meanwhile.js";
import { backend, t } from "../backend.js";
import { Debug, Joining, Status, keepInAddress, useLive } from "../ui/live.js";
import { Share, figure, useResult } from "../ui/parts.js";
import { Stage, directionOf, pointOf } from "../ui/stage.js";
import { WIDTH, drawCourt } from "./court.js";
import { Paddle, TICK } from "./paddle.js";

/** @import { View } from "./court.js" */
/** @typedef {import("../ui/live.js").Live<View, {seat: number}>} Live */

/** @param {{game: string, place: string}} props */
export function Pong({ game, place }) {
  const smooth = useMemo(() => /** @type {Interpolation<View>} */ (new Interpolation(TICK)), []);
  const paddle = useMemo(() => new Paddle(), []);
  /** @type {Live} */
  const live = useLive((listener) => backend.rooms.join(game, { code: place || undefined }, listener), {
    onFrame(frame, room) {
      smooth.onFrame(frame);
      keepInAddress(game, room);
    },
  });
  const { room } = live;
  const seat = room?.frame.mine?.seat ?? 0;
  useEffect(() => {
    if (!room) return undefined;
    if (room.frame.view.phase === "waiting") void live.send({ type: "ready" });
    const timer = setInterval(() => paddle.tick(room, smooth.sample()?.from.tick), TICK);
    const listening = new AbortController();
    for (const type of /** @type {const} */ (["keydown", "keyup"])) {
      addEventListener(type, (event) => steer(paddle, event), { signal: listening.signal });
    }
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [room, room?.id]);
  if (!room) return html`<${Joining} live=${live} game=${game} />`;

  /** @type {(pen: CanvasRenderingContext2D, width: number) => void} */
  const draw = (pen, width) => {
    const moment = smooth.sample();
    pen.scale(width / WIDTH, width / WIDTH);
    if (moment) drawCourt(pen, moment, seat, paddle.position(room));
  };
  const follow = (/** @type {PointerEvent} */ event) => (paddle.goal = pointOf(event, WIDTH)[seat < 2 ? "y" : "x"]);
  const { view } = room.frame;
  return html`<div class="game">
    <div class="stage court">
      <${Stage} moving draw=${draw} label=${t("pong.controls")} onPointerDown=${follow} onPointerMove=${follow} />
      <${Interval} live=${live} view=${view} seat=${seat} />
      <${Status} live=${live} game=${game} />
    </div>
    <aside>
      <section class="card">
        <h1>${t(`${game}.title`)}</h1>
        <${Scores} view=${view} mySeat=${seat} />
        <p class="soft">${t("pong.controls")}</p>
        <${Share} label=${t("share.invite")} hash="#/${game}/${room.code}" />
      </section>
      <${Champions} over=${view.phase === "over"} />
    </aside>
    <${Debug} room=${room} />
  </div>`;
}

/**
 * @param {Paddle} paddle
 * @param {KeyboardEvent} event
 */
function steer(paddle, event) {
  const direction = event.target instanceof HTMLInputElement ? undefined : directionOf(event);
  if (!direction) return;
  const goal = (direction.x + direction.y) * Infinity;
  if (event.type === "keydown") paddle.goal = goal;
  else if (paddle.goal === goal) paddle.goal = undefined;
}

/**
 * What lies over the court while no ball is in play.
 * @param {{live: Live, view: View, seat: number}} props
 */
function Interval({ live, view, seat }) {
  if (view.hold) return html`<div class="card overlay"><h2>${t("pong.hold")}</h2></div>`;
  if (view.phase === "playing") return null;
  const ready = view.ready?.includes(seat);
  let title = t("pong.waiting");
  if (view.phase === "over") {
    title =
      view.winner === seat
        ? t("pong.won")
        : t("pong.lost", { name: view.names[view.winner ?? -1] || t("pong.someone") });
  }
  return html`<div class="card overlay">
    <h2>${title}</h2>
    ${view.forfeit && html`<p>${t("pong.forfeit")}</p>`}
    ${!ready && html`<button class="primary" onClick=${() => live.send({ type: "ready" })}>${t("pong.again")}</button>`}
    ${
      ready &&
      view.names.includes("") &&
      html`<button class="primary" onClick=${() => live.send({ type: "addComputers" })}>${t("pong.computer")}</button>`
    }
    ${ready && !view.names.includes("") && html`<p>${t("pong.others")}</p>`}
  </div>`;
}

/** @param {{view: View, mySeat: number}} props */
function Scores({ view, mySeat }) {
  return html`<ul class="list scores" aria-label=${t("pong.score")}>
    ${view.names.map(
      (name, seat) => html`<li class="seat-${seat}">
        <span>${seat === mySeat ? t("page.you", { name }) : name || t("pong.empty")}</span>
        <b>${view.score[seat]}</b>
      </li>`,
    )}
  </ul>`;
}

/** @param {{over: boolean}} props */
function Champions({ over }) {
  const { value, error } = useResult(() => backend.leaderboards.top("pong-wins", 5), [over]);
  return html`<section class="card">
    <h2>${t("pong.champions")}</h2>
    ${!value?.length && html`<p class="soft">${error?.message ?? t(value ? "pong.noChampions" : "page.loading")}</p>`}
    <ol class="list">
      ${value?.map(({ rank, name, score }) => html`<li><span>${rank}. ${name}</span><b>${figure(score)}</b></li>`)}
    </ol>
  </section>`;
}
