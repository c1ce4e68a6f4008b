import { html, useEffect, useMemo, useState } from "/lib/preact.js";
import { Interpolation } from "/sdk/meanwhile.js";
import { backend, t } from "../backend.js";
import { explain } from "../ui/explain.js";
import { Debug, Joining, Status, useLive } from "../ui/live.js";
import { Stage, directionOf, pointOf } from "../ui/stage.js";
import { Chat } from "./chat.js";
import { loadOutfit, outfitOf, saveOutfit } from "./outfit.js";
import { KERB, TICK, drawPlaza } from "./scene.js";
import { HatShop } from "./shop.js";

/** @import { View } from "./scene.js" */
/** @import { Command } from "/sdk/meanwhile.js" */

const KEPT_LINES = 50;

/** @param {{game: string}} props */
export function Plaza({ game }) {
  const smooth = useMemo(() => /** @type {Interpolation<View>} */ (new Interpolation(TICK, { ticksBehind: 1.5 })), []);
  const [lines, setLines] = useState(/** @type {import("./chat.js").Line[]} */ ([]));
  const [lastCatch, setLastCatch] = useState("");
  // The SDK sends these again whenever it rejoins, as when the plaza moves to another server.
  const options = useMemo(() => ({}), []);
  const [wantsToFish, setWantsToFish] = useState(false);
  /** @type {import("../ui/live.js").Live<View, import("./shop.js").Purse>} */
  const live = useLive(
    async (listener) => backend.rooms.join(game, { options: Object.assign(options, await loadOutfit()) }, listener),
    {
      onFrame(frame) {
        smooth.onFrame(frame);
        for (const { type, player, text, fish } of frame.events) {
          const name = frame.view.avatars[player]?.name ?? "";
          if (type === "said") setLines((before) => [...before, { name, text }].slice(-KEPT_LINES));
          if (type === "caught") setLastCatch(t("plaza.lastCatch", { name, fish: t(`stock.${fish}`) }));
        }
      },
    },
  );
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
  const shop = async (/** @type {Command} */ command) => {
    if (!(await send(command)) || command.type === "sell") return;
    Object.assign(options, outfitOf(command.hat));
    await saveOutfit(command.hat).catch((error) => live.tell(explain(error)));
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
        <p class="soft catch">${lastCatch}</p>
      </section>
      ${mine && html`<${HatShop} purse=${mine} wearing=${me.hat} send=${shop} />`}
    </aside>
    <${Debug} room=${room} />
  </div>`;
}
