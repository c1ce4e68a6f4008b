import { html, useEffect, useLayoutEffect, useMemo, useRef, useState } from "/lib/preact.js";
import { Interpolation } from "/sdk/meanwhile.js";
import { backend, t } from "../backend.js";
import { Debug, Joining, Status, useLive } from "../ui/live.js";
import { Art, onSubmit } from "../ui/parts.js";
import { Stage, directionOf, pointOf } from "../ui/stage.js";
import { KERB, TICK, drawPlaza } from "./scene.js";
import { HatShop } from "./shop.js";

/** @import { View } from "./scene.js" */
/** @typedef {{name: string, text: string, deed: boolean}} Line */

const KEPT_LINES = 50;
const EMOTES = ["wave", "laugh", "dance", "cry", "heart"];

/** @param {{game: string}} props */
export function Plaza({ game }) {
  const smooth = useMemo(() => /** @type {Interpolation<View>} */ (new Interpolation(TICK, { ticksBehind: 1.5 })), []);
  const [lines, setLines] = useState(/** @type {Line[]} */ ([]));
  const [wantsToFish, setWantsToFish] = useState(false);
  /** @type {import("../ui/live.js").Live<View, import("./shop.js").Purse>} */
  const live = useLive((listener) => backend.rooms.join(game, {}, listener), {
    onFrame(frame) {
      smooth.onFrame(frame);
      const news = frame.events.flatMap((event) => lineOf(event, frame.view));
      if (news.length > 0) setLines((before) => [...before, ...news].slice(-KEPT_LINES));
    },
  });
  const { room, send } = live;
  const me = room?.frame.view.avatars[room.you];
  useEffect(() => {
    if (!wantsToFish || !room || !me || me.target || me.y < room.frame.view.ground.shoreY) return;
    setWantsToFish(false);
    void send({ type: "fish" });
  });
  if (!room || !me) return html`<${Joining} live=${live} game=${game} />`;

  const { view, mine } = room.frame;
  const { ground } = view;
  const walk = (/** @type {number} */ x, /** @type {number} */ y) => {
    setWantsToFish(false);
    void send({ type: "move", x: Math.round(x), y: Math.round(Math.max(KERB, y)) });
  };
  const fishAt = (/** @type {number} */ x) => {
    void send({ type: "move", x: Math.round(x), y: ground.waterY - 10 }).then(setWantsToFish);
  };
  const onClick = (/** @type {MouseEvent} */ event) => {
    const { x, y } = pointOf(event, ground.width);
    if (y > ground.waterY) fishAt(x);
    else walk(x, y);
  };
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    const way = directionOf(event);
    if (way) walk(me.x + way.x * 3 * ground.speed, me.y + way.y * 3 * ground.speed);
  };
  /** @type {(pen: CanvasRenderingContext2D, width: number) => void} */
  const draw = (pen, width) => {
    const moment = smooth.sample();
    if (moment) drawPlaza(pen, moment, view, room.you, width);
  };
  return html`<div class="game">
    <div class="stage">
      <${Stage} moving draw=${draw} label=${t("plaza.controls")} onClick=${onClick} onKeyDown=${onKeyDown} />
      <${Status} live=${live} game=${game} />
    </div>
    <aside>
      <section class="card">
        <h1 class="spread">${t("plaza.title")}<small>${t("plaza.here", { count: Object.keys(view.avatars).length })}</small></h1>
        <${Chat} lines=${lines} send=${send} />
        <button class="primary" disabled=${me.fishing || wantsToFish} onClick=${() => fishAt(me.x)}>
          ${t(me.fishing ? "plaza.fishing" : "plaza.fish")}
        </button>
      </section>
      ${mine && html`<${HatShop} purse=${mine} wearing=${me.hat} send=${send} />`}
    </aside>
    <${Debug} room=${room} />
  </div>`;
}

/**
 * @param {Record<string, any>} event
 * @param {View} view
 * @returns {Line[]}
 */
function lineOf({ type, player, text, fish }, view) {
  const name = view.avatars[player]?.name ?? "";
  if (type === "said") return [{ name, text, deed: false }];
  return type === "caught" ? [{ name, text: t("plaza.caught", { fish: t(`stock.${fish}`) }), deed: true }] : [];
}

/** @param {{lines: Line[], send: (command: import("/sdk/meanwhile.js").Command) => Promise<boolean>}} props */
function Chat({ lines, send }) {
  const log = useRef(/** @type {Element | null} */ (null));
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines]);
  const say = onSubmit(async ({ text }, form) => {
    const input = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
    input.value = "";
    if (!(await send({ type: "say", text }))) input.value ||= text;
  });
  return html`
    <div class="chat" role="log" tabindex="0" aria-label=${t("plaza.chat")} ref=${log}>
      ${lines.length === 0 && html`<p class="soft">${t("plaza.quiet")}</p>`}
      ${lines.map(({ name, text, deed }) => html`<p class=${deed ? "soft" : ""}><b><bdi>${name}</bdi></b> ${text}</p>`)}
    </div>
    <form class="row" onSubmit=${say}>
      <input name="text" aria-label=${t("plaza.message")} placeholder=${t("plaza.message")} maxlength="200" autocomplete="off" required />
      <button>${t("plaza.say")}</button>
    </form>
    <div class="row emotes">
      ${EMOTES.map(
        (emote) => html`<button onClick=${() => send({ type: "emote", emote })}>
          <${Art} name="icons/${emote}" alt=${t(`emote.${emote}`)} />
        </button>`,
      )}
    </div>
  `;
}
