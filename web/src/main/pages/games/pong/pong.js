import { html, useEffect, useMemo, useState } from "/lib/preact.js";
import { Interpolation } from "/sdk/meanwhile.js";
import { backend, t } from "../backend.js";
import { Debug, Joining, Status, hasEnded, keepInAddress, useLive } from "../ui/live.js";
import { explain } from "../ui/explain.js";
import { Art, Share, figure, linkTo, useResult } from "../ui/parts.js";
import { Stage, directionOf, pointOf } from "../ui/stage.js";
import { WIDTH, drawCourt } from "./court.js";
import { Paddle, TICK } from "./paddle.js";

/** @import { Join } from "/sdk/meanwhile.js" */
/** @import { View } from "./court.js" */
/** @typedef {import("../ui/live.js").Live<View, {seat: number}>} Live */

/** @type {Record<string, Join>} */
const OPPONENTS = { stranger: {}, friend: { private: true }, computer: { options: { computer: true } } };

/** @param {{game: string, place: string}} props */
export function Pong({ game, place }) {
  const [table, setTable] = useState({
    number: 0,
    how: /** @type {Join | undefined} */ (place ? { code: place } : undefined),
  });
  const start = (/** @type {string} */ opponent) => setTable({ number: table.number + 1, how: OPPONENTS[opponent] });
  return table.how
    ? html`<${Table} key=${table.number} game=${game} how=${table.how} start=${start} />`
    : html`<${Lobby} game=${game} start=${start} />`;
}

/** @param {{game: string, start: (opponent: string) => void}} props */
function Lobby({ game, start }) {
  return html`<section class="hero lobby">
    <div>
      <h1>${t(`${game}.title`)}</h1>
      <p>${t(`${game}.blurb`)}</p>
      <p class="row wrap">
        ${Object.keys(OPPONENTS).map(
          (opponent) =>
            html`<button class="primary large" onClick=${() => start(opponent)}>${t(`pong.${opponent}`)}</button>`,
        )}
      </p>
    </div>
    <${Art} name="covers/${game}" />
  </section>`;
}

/**
 * Whom a table is for. A code does not say, so the server is asked.
 * @param {Live["room"]} room
 * @param {Join} how
 */
function useOpponent(room, how) {
  const { value: listed } = useResult(
    async () => (room && how.code ? (await backend.rooms.mine()).find(({ roomId }) => roomId === room.id) : undefined),
    [room?.id],
  );
  const view = room?.frame.view;
  if (view && view.computers?.length === view.names.length - 1) return "computer";
  return how.private || listed?.private ? "friend" : "stranger";
}

/** @param {{game: string, how: Join, start: (opponent: string) => void}} props */
function Table({ game, how, start }) {
  const smooth = useMemo(() => /** @type {Interpolation<View>} */ (new Interpolation(TICK)), []);
  const paddle = useMemo(() => new Paddle(), []);
  /** @type {Live} */
  const live = useLive((listener) => backend.rooms.join(game, how, listener), {
    onFrame(frame, room) {
      smooth.onFrame(frame);
      keepInAddress(game, room);
    },
  });
  const { room } = live;
  const opponent = useOpponent(room, how);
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
      ${
        hasEnded(live)
          ? html`<${Closed} view=${view} seat=${seat} onAgain=${() => start(opponent)} />`
          : html`<${Interval} live=${live} view=${view} seat=${seat} opponent=${opponent} />
            <${Status} live=${live} game=${game} />`
      }
    </div>
    <aside>
      <section class="card">
        <h1>${t(`${game}.title`)}</h1>
        <${Scores} view=${view} mySeat=${seat} />
        <p class="soft">${t("pong.controls")}</p>
        ${opponent === "friend" && !live.error && html`<${Share} label=${t("share.invite")} text=${linkTo(`#/${game}/${room.code}`)} />`}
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
 * @param {{live: Live, view: View, seat: number, opponent: string}} props
 */
function Interval({ live, view, seat, opponent }) {
  if (live.error) return null;
  if (view.hold) return html`<div class="card overlay"><h2>${t("pong.hold")}</h2></div>`;
  if (view.phase === "playing") return null;
  const ready = view.ready?.includes(seat);
  const waiting = view.phase === "waiting";
  return html`<div class="card overlay">
    <h2>${waiting ? t("pong.waiting") : outcome(view, seat)}</h2>
    ${waiting && view.names.includes("") && html`<p>${t(`pong.waitingFor.${opponent}`)}</p>`}
    ${view.forfeit && html`<p>${t("pong.forfeit")}</p>`}
    ${!ready && html`<button class="primary" onClick=${() => live.send({ type: "ready" })}>${t("pong.again")}</button>`}
    ${
      ready &&
      view.names.includes("") &&
      html`<button onClick=${() => live.send({ type: "addComputers" })}>${t("pong.computer")}</button>`
    }
    ${ready && !view.names.includes("") && html`<p>${t("pong.others")}</p>`}
  </div>`;
}

/**
 * A table that has closed takes no rematch, so playing again opens another of its kind.
 * @param {{view: View, seat: number, onAgain: () => void}} props
 */
function Closed({ view, seat, onAgain }) {
  return html`<div class="card overlay">
    ${view.phase === "over" && html`<h2>${outcome(view, seat)}</h2>`}
    <p>${t("pong.closed")}</p>
    <button class="primary" onClick=${onAgain}>${t("pong.again")}</button>
  </div>`;
}

/** @type {(view: View, seat: number) => string} */
const outcome = ({ winner = -1, names }, seat) =>
  winner === seat ? t("pong.won") : t("pong.lost", { name: names[winner] || t("pong.someone") });

/** @param {{view: View, mySeat: number}} props */
function Scores({ view, mySeat }) {
  return html`<ul class="list scores" aria-label=${t("pong.score")}>
    ${view.names.map(
      (name, seat) => html`<li class="seat-${seat}">
        <span>${seat === mySeat ? t("page.you", { name }) : name || t("pong.empty")}</span>
        ${view.away?.includes(seat) && html`<small>${t("pong.away")}</small>`}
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
    ${!value?.length && html`<p class="soft">${error ? explain(error) : t(value ? "pong.noChampions" : "page.loading")}</p>`}
    <ol class="list">
      ${value?.map(({ rank, name, score }) => html`<li><span>${rank}. ${name}</span><b>${figure(score)}</b></li>`)}
    </ol>
  </section>`;
}
