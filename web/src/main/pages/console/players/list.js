import { html } from "../ui/html.js";
import { get, query } from "../api.js";
import { Filters, useFilters } from "../ui/filters.js";
import { playerLink, time } from "../ui/format.js";
import { Field } from "../ui/forms.js";
import { List } from "../ui/load.js";
import { Badge, Heading } from "../ui/parts.js";

/** @type {import("../ui/parts.js").Columns} */
const COLUMNS = {
  Name: (player) =>
    html`${playerLink(player.id, player.name)} ${player.banned && html`<${Badge} tone="bad">banned<//>`}
    ${player.muted && html`<${Badge} tone="warn">muted<//>`}`,
  Email: (player) => player.email ?? "–",
  Id: (player) => html`<code>${player.id.slice(0, 8)}</code>`,
  Joined: (player) => time(player.createdAt),
};

/** The whole id of the one player whose id starts so, or else what was typed. @param {string} typed */
export async function wholeId(typed) {
  if (!typed) return typed;
  const { items } = await get(query("/players", { q: typed })).catch(() => ({ items: [] }));
  return items.length === 1 && items[0].id.startsWith(typed.toLowerCase()) ? items[0].id : typed;
}

export function Players() {
  const [search, setSearch] = useFilters();
  const empty = search.q ? `No player matches “${search.q}”.` : "Nobody has played yet.";
  return html`<${Heading} title="Players" />
    <div class="card">
      <${Filters} onApply=${setSearch} submit="Search">
        <${Field} label="Name, email address or id" name="q" type="search" initial=${search.q} />
      <//>
      <${List} from=${query("/players", search)} columns=${COLUMNS} empty=${empty} />
    </div>`;
}
