import { html } from "../ui/html.js";
import { roomColumns } from "../rooms.js";
import { time } from "../ui/format.js";
import { saveAs } from "../ui/forms.js";
import { List, Load } from "../ui/load.js";
import { Action, Badge, Card, Empty, Facts, Heading, Table } from "../ui/parts.js";
import { Cities } from "./cities.js";
import { Ledger } from "./ledger.js";
import { erase, lift, makeTransferCode, rename, sanction, signOutEverywhere } from "./moderation.js";
import { Saves } from "./saves.js";

/** @import {Json} from "../api.js" */

/** @type {Record<string, string>} */
const WHY_SERVED = {
  experiment: "their group's release",
  named: "named in the rollout",
  inShare: "in the share",
  outsideShare: "outside the share",
  otherPlatform: "for another platform",
  otherBuild: "for other builds",
  unknownDevice: "their device is unknown",
};

/** @param {{id: string}} props */
export function Player({ id }) {
  /** @param {Json} player */
  const show = (player) =>
    html`<${Heading} title=${html`<bdi>${player.name}</bdi>`} about=${html`<code>${id}</code>`}>
        <${Action} needs="support" onClick=${() => rename(player)}>Rename<//>
        ${
          player.mute
            ? html`<${Action} needs="support" onClick=${() => lift(player, "mute")}>Lift the mute<//>`
            : html`<${Action} needs="support" onClick=${() => sanction(player, "mute")}>Mute<//>`
        }
        ${
          player.ban
            ? html`<${Action} needs="support" onClick=${() => lift(player, "ban")}>Lift the ban<//>`
            : html`<${Action} needs="support" onClick=${() => sanction(player, "ban")}>Ban<//>`
        }
      <//>
      ${player.ban && html`<p class="notice bad">Banned ${until(player.ban)}: ${player.ban.reason}</p>`}
      ${player.mute && html`<p class="notice warn">Muted ${until(player.mute)}.</p>`}
      <${Account} player=${player} />
      <${Saves} player=${player} />
      <${Ledger} player=${player} />
      <div class="pair">
        <${Cities} player=${player} />
        <${Card} title="Groups and releases"><${Load} from="/assets/players/${id}?limit=1">${served}<//><//>
      </div>
      <${Card} title="Rooms">
        <${List} from="/rooms?player=${id}" limit=${5} columns=${roomColumns} empty="They have no seat anywhere." />
      <//>`;
  return html`<${Load} from="/players/${id}">${show}<//>`;
}

/** @param {Json} imposed a ban or a mute */
const until = (imposed) => (imposed.until ? html`until ${time(imposed.until)}` : "until it is lifted");

/** @param {{player: Json}} props */
function Account({ player }) {
  const { id, createdAt } = player;
  const each = (/** @type {Json[]} */ items, /** @type {(item: Json) => unknown} */ show) =>
    items.length > 0 && items.map((item) => html`<div>${show(item)}</div>`);
  const facts = {
    Joined: time(createdAt),
    "Signs in with":
      each(player.identities, ({ provider, subject, verified }) =>
        provider === "email" ? html`${subject} ${!verified && html`<${Badge} tone="warn">unverified<//>`}` : provider,
      ) || "A guest secret",
    Devices:
      each(
        player.devices,
        (device) => html`${device.name} <span class="soft">seen ${time(device.lastSeenAt)}</span>`,
      ) || "None",
    History: html`<a href="#/audit/${id}">What operators did</a>`,
  };
  const actions = html`<${Action} needs="support" onClick=${() => makeTransferCode(player)}>Transfer code<//>
    <${Action} needs="support" onClick=${() => signOutEverywhere(player)}>Sign out devices<//>
    <${Action} needs="support" onClick=${saveAs(`/players/${id}/export`, `${id}.json`)}>Export<//>
    <${Action} needs="admin" onClick=${() => erase(player)}>Delete<//>`;
  return html`<${Card} title="Account" actions=${actions}><${Facts} of=${facts} /><//>`;
}

/** @param {{groups: Record<string, string>, releases: Json[]}} assets */
function served({ groups, releases }) {
  const rows = [
    ...Object.entries(groups).map(([key, group]) => ({ section: "experiments", name: key, gets: `group ${group}` })),
    ...releases
      .filter((release) => release.reason in WHY_SERVED)
      .map(({ name, served, reason }) => ({
        section: "releases",
        name,
        gets: `${served ? "Yes" : "No"}: ${WHY_SERVED[reason]}`,
      })),
  ];
  if (!rows.length)
    return html`<${Empty}>They are in no experiment, and have the files that the game shipped with.<//>`;
  /** @type {import("../ui/parts.js").Columns} */
  const columns = {
    "Experiment or release": (row) => html`<a href="#/${row.section}/${row.name}">${row.name}</a>`,
    Gets: (row) => row.gets,
  };
  return html`<${Table} rows=${rows} columns=${columns} />`;
}
