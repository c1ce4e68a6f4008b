import { html } from "./ui/html.js";
import { call, query } from "./api.js";
import { Filters, useFilters } from "./ui/filters.js";
import { count, number, playerLink, time } from "./ui/format.js";
import { ask, Field, leave, Reach, Reason, saveAs } from "./ui/forms.js";
import { List, Load } from "./ui/load.js";
import { Action, Badge, Card, Facts, Heading, Raw, Table } from "./ui/parts.js";

/** @import {Json} from "./api.js" */
/** @import {Columns} from "./ui/parts.js" */

/** @type {Columns} */
export const roomColumns = {
  Room: (room) => (room.finishedAt ? room.code : html`<a href="#/rooms/${room.roomId}">${room.code}</a>`),
  Game: (room) => html`${room.type} ${room.private && html`<${Badge}>private<//>`}`,
  Seats: (room) => `${room.taken} of ${room.seats}`,
  Opened: (room) => time(room.createdAt),
  Actions: ({ roomId, finishedAt }) =>
    finishedAt &&
    html`<${Action} needs="support" onClick=${saveAs(`/replays/${roomId}`, `${roomId}.ndjson`)}>Replay<//>`,
};

/** @type {Columns} */
const SEATS = {
  Player: (player) => playerLink(player.id, player.name),
  State: ({ online }) => html`<${Badge} tone=${online && "good"}>${online ? "online" : "away"}<//>`,
};

export function Rooms() {
  const [filters, setFilters] = useFilters();
  return html`<${Heading} title="Rooms" about="Matches, lobbies and turn-based games." />
    <div class="card">
      <${Filters} onApply=${setFilters}>
        <${Field} label="Game" name="type" placeholder="All" initial=${filters.type} />
        <${Field} label="State" name="finished" options=${{ false: "Live", true: "Finished" }} initial=${filters.finished} />
      <//>
      <${List}
        from=${query("/rooms", filters)}
        every=${3000}
        columns=${roomColumns}
        empty="There is no such room right now."
      />
    </div>`;
}

/** @param {{id: string}} props */
export function Room({ id }) {
  /** @param {Json} room */
  const show = (room) =>
    html`<${Heading} title="A room of ${room.type}" about=${html`<code>${id}</code>`}>
        <${Action} needs="live-ops" onClick=${() => end(room)}>End the room<//>
      <//>
      <${Card} title="Players">
        <${Facts} of=${{ Tick: number(room.tick), Spectators: room.spectators, Seed: room.seed }} />
        <${Table} rows=${room.players} columns=${SEATS} />
      <//>
      <${Card} title="Right now">
        <${Raw} title="What everyone sees" value=${room.view} open />
        ${room.state && html`<${Raw} title="The whole state, secrets included" value=${room.state} />`}
      <//>`;
  return html`<${Load} from="/rooms/${id}" againIn=${() => 2000}>${show}<//>`;
}

/** @param {Json} room */
function end({ id, players, spectators }) {
  ask({
    title: "End this room?",
    body: html`<${Reach}
        >It ends for ${count(players.length, "player")} and ${count(spectators, "spectator")}, for good.<//
      >
      <${Reason} />`,
    submit: "End the room",
    danger: true,
    async action(reason) {
      await call("DELETE", query(`/rooms/${id}`, reason));
      await leave("#/rooms");
    },
  });
}
