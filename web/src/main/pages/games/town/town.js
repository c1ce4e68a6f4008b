import { html, useEffect, useRef, useState } from "/lib/preact.js";
import { backend, t } from "../backend.js";
import { Debug, Joining, Status, useLive } from "../ui/live.js";
import { Notice, useClock, useResult } from "../ui/parts.js";
import { MyTown, OtherTowns, TheirTown } from "./builders.js";
import { guess } from "./guess.js";
import { TownMap } from "./map.js";
import { AwayCard, Goals, Stores } from "./reports.js";
import { TilePanel } from "./tile-panel.js";
import { BuildMenu, ToolPanel, toolsOf } from "./tools.js";
import { buildingAt, later } from "./view.js";

/** @import { Point } from "../ui/stage.js" */
/** @import { View } from "./view.js" */
/** @typedef {{id: string, view: View, owner: {name: string}, away?: import("./reports.js").Away}} Arrival */

const SHORTEST_ABSENCE_SECONDS = 20;
/** An award reaches the ledger a moment after its frame. */
const AWARD_MILLIS = 1_500;

/** @param {{place: string}} props */
export function Town({ place }) {
  const { value, error, reload } = useResult(
    () => (place ? backend.cities.visit(place) : backend.cities.mine("town")),
    [],
  );
  return value
    ? html`<${LiveTown} ...${value} />`
    : html`<${Notice} error=${error} retry=${reload} instead="#/town" />`;
}

/**
 * The town as it is this instant, with my unanswered commands in it.
 * @param {string} id
 */
function useTown(id) {
  const heard = useRef({ age: -1, at: 0 });
  const inventory = useResult(() => backend.shop.inventory(), []);
  useClock(250);
  /** @type {import("../ui/live.js").Live<View, unknown>} */
  const live = useLive((listener) => backend.cities.join(id, listener), {
    keepSeat: true,
    onFrame({ view, events }) {
      if (view.age !== heard.current.age) heard.current = { age: view.age, at: Date.now() };
      for (const { goal, gems } of events.filter((event) => event.type === "goalReached")) {
        live.tell(t("town.reached", { title: view.goals[goal]?.title ?? goal, gems }));
        setTimeout(inventory.reload, AWARD_MILLIS);
      }
    },
  });
  const seconds = Math.max(0, Date.now() - heard.current.at) / 1000;
  const frame = live.room?.predicted(({ view }, command) => guess(view, command, view.age + seconds));
  const send = async (/** @type {import("/sdk/meanwhile.js").Command} */ command) => {
    await live.send(command);
    if (command.type === "hurry") inventory.reload();
  };
  return {
    live,
    send,
    view: frame && later(frame.view, seconds),
    gems: inventory.value && (inventory.value.gems ?? 0),
  };
}

/** @param {Arrival} props */
function LiveTown({ id, view: first, owner, away }) {
  const { live, send, view, gems } = useTown(id);
  const [cursor, setCursor] = useState(() => heartOf(first));
  const [chosen, choose] = useState(/** @type {string | undefined} */ (undefined));
  const [news, setNews] = useState(away && away.seconds >= SHORTEST_ABSENCE_SECONDS ? away : undefined);
  useEffect(() => {
    if (chosen) document.querySelector("canvas")?.focus();
  }, [chosen]);
  if (!live.room || !view) return html`<${Joining} live=${live} game="town" />`;

  const { role } = live.room.frame;
  const me = live.room.you;
  const builder = role === "owner" || role === "builder";
  const tool = toolsOf(view).find(({ picture }) => builder && picture === chosen);
  const use = (/** @type {Point} */ tile) => {
    const building = buildingAt(view, tile);
    setCursor(tile);
    if (building) choose(undefined);
    if (tool && !building) void send({ ...tool.command, ...tile });
    else if (builder && (building?.ripeAt ?? Infinity) <= view.age) void send({ type: "harvest", ...tile });
  };
  const theirs = html`<${TheirTown} id=${id} me=${me} owner=${owner.name} role=${role} />`;
  return html`<div class="game town" onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && choose(undefined)}>
    <div>
      <div class="stage">
        <${TownMap} view=${view} cursor=${cursor} ghost=${tool} onPoint=${setCursor} onUse=${use} />
        <${Stores} view=${view} gems=${builder ? gems : undefined} />
        ${news && html`<${AwayCard} away=${news} view=${view} onClose=${() => setNews(undefined)} />`}
        <${Status} live=${live} game="town" />
      </div>
      ${builder && html`<${BuildMenu} view=${view} chosen=${tool} onChoose=${choose} />`}
    </div>
    <aside>
      ${!builder && theirs}
      ${
        tool
          ? html`<${ToolPanel} tool=${tool} onDone=${() => choose(undefined)} />`
          : html`<${TilePanel} view=${view} tile=${cursor} send=${builder ? send : undefined} />`
      }
      ${builder && html`<${Goals} view=${view} />`}
      ${role === "builder" && theirs}
      ${role === "owner" && html`<${MyTown} id=${id} me=${me} /><${OtherTowns} me=${me} />`}
    </aside>
    <${Debug} room=${live.room} />
  </div>`;
}

/**
 * The middle of the buildings, or before there are any, of the town's land.
 * @param {View} view
 */
function heartOf({ buildings, map }) {
  const plots = Object.keys(map.plots).filter((key) => map.plots[key] === "owned");
  const middles = plots.map((key) => key.split(",").map((start) => Number(start) + map.plotSize / 2 - 1));
  const points = Object.keys(buildings).length > 0 ? Object.values(buildings).map(({ x, y }) => [x, y]) : middles;
  const [x, y] = [0, 1].map((axis) => Math.round(points.reduce((sum, point) => sum + point[axis] / points.length, 0)));
  return { x, y };
}
