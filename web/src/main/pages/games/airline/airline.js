import { html, useState } from "/lib/preact.js";
import { backend, t } from "../backend.js";
import { Debug, Joining, Status, keepInAddress, useLive } from "../ui/live.js";
import { dateAndTime, explain } from "../ui/explain.js";
import { Art, Share, duration, go, linkTo, useClock, useResult } from "../ui/parts.js";
import { RouteMap } from "./map.js";
import { AirportPanel, Orders } from "./orders.js";
import { Results, Standings } from "./results.js";

/** @import { Command, Frame, Join } from "/sdk/meanwhile.js" */
/** @import { View } from "./map.js" */
/** @import { Mine } from "./orders.js" */

const SOLO = { options: { computers: 2, turnSeconds: 3600 } };

/** @param {{place: string}} props */
export function Airline({ place }) {
  const [how, start] = useState(/** @type {Join | undefined} */ (place ? { code: place } : undefined));
  return how ? html`<${Game} key=${how === SOLO} how=${how} start=${start} />` : html`<${Lobby} start=${start} />`;
}

/** @param {{start: (how: Join) => void}} props */
function Lobby({ start }) {
  const { value, error } = useResult(() => Promise.all([backend.rooms.mine(), backend.rooms.finished()]), []);
  const games = value?.flat().filter((room) => room.type === "airline");
  return html`<section class="hero lobby">
    <div>
      <h1>${t("airline.title")}</h1>
      <p>${t("airline.lead")}</p>
      <p class="row wrap">
        <button class="primary large" onClick=${() => start(SOLO)}>${t("pong.computer")}</button>
        <button class="large" onClick=${() => start({})}>${t("airline.match")}</button>
      </p>
      ${games?.map(
        ({ code, createdAt, finishedAt }) =>
          html`<p><a href="#/airline/${code}">${t(finishedAt ? "airline.review" : "airline.resume", { date: dateAndTime(createdAt) })}</a></p>`,
      )}
      ${error && html`<p class="fault" role="alert">${explain(error)}</p>`}
    </div>
    <${Art} name="covers/airline" />
  </section>`;
}

/** @type {(frame: Frame<View, Mine>, command: Command) => void} */
function guess({ mine }, command) {
  if (!mine) return;
  if (command.type === "undo") Object.assign(mine, { orders: mine.orders.slice(0, -1), ready: false });
  else if (command.type === "ready") mine.ready = true;
  else mine.orders.push(command);
}

/** @param {{how: Join, start: (how: Join) => void}} props */
function Game({ how, start }) {
  const [chosen, choose] = useState("");
  useClock(1_000);
  /** @type {import("../ui/live.js").Live<View, Mine>} */
  const live = useLive((listener) => backend.rooms.join("airline", how, listener), {
    keepSeat: true,
    onFrame: (_, room) => keepInAddress("airline", room),
  });
  const { room } = live;
  if (!room) return html`<${Joining} live=${live} game="airline" />`;

  const { view, mine } = room.predicted(guess);
  const code = chosen || Object.keys(view.airports)[0];
  const send = (/** @type {Command} */ command) => live.send({ ...command, turn: view.turn });
  const planned = mine?.orders.filter((order) => order.type === "openRoute") ?? [];
  const resign = (/** @type {() => void} */ next) => room.leave().then(next, (error) => live.tell(explain(error)));
  const alone = !view.over && Object.keys(view.companies).every((id) => id === room.you);
  return html`<div class="game airline">
    <div>
      <div class="stage">
        <${RouteMap} view=${view} me=${room.you} planned=${planned} chosen=${code} onChoose=${choose} />
        ${
          view.over
            ? html`<div class="card overlay">
              <h2>${view.winner === room.you ? t("pong.won") : t("pong.lost", { name: view.companies[view.winner ?? ""]?.name ?? t("pong.someone") })}</h2>
              <button class="primary" onClick=${() => go("#/airline")}>${t("pong.again")}</button>
            </div>`
            : html`<${Status} live=${live} game="airline" />`
        }
      </div>
      ${(view.turn > 1 || view.over) && html`<${Results} view=${view} me=${room.you} />`}
    </div>
    <aside>
      ${alone && html`<${NoRivals} open=${view.open} onSolo=${() => resign(() => start(SOLO))} />`}
      <section class="card">
        <h1 class="spread">
          ${t("airline.turn", { turn: view.turn, turns: view.turns })}
          ${view.deadline && html`<small>${duration((Date.parse(view.deadline) - Date.now()) / 1000)}</small>`}
        </h1>
        <${Standings} view=${view} me=${room.you} />
      </section>
      ${
        mine?.preview &&
        !view.over &&
        html`<${AirportPanel} view=${view} mine=${mine} code=${code} send=${send} />
        <${Orders} view=${view} mine=${mine} send=${send} />
        <section class="card">
          ${view.open && html`<${Share} label=${t("share.invite")} text=${linkTo(`#/airline/${room.code}`)} />`}
          <button onClick=${() => confirm(t("airline.sure")) && resign(() => go("#/airline"))}>${t("airline.resign")}</button>
        </section>`
      }
    </aside>
    <${Debug} room=${room} />
  </div>`;
}

/** @param {{open: boolean, onSolo: () => void}} props */
function NoRivals({ open, onSolo }) {
  return html`<section class="card" role="status">
    <h2>${t(open ? "airline.alone" : "airline.nobodyCame")}</h2>
    <p>${t(open ? "airline.aloneMeans" : "airline.nobodyCameMeans")}</p>
    <button onClick=${onSolo}>${t("airline.solo")}</button>
  </section>`;
}
