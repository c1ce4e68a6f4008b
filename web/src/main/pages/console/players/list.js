import { html, useState } from "../ui/html.js";
import { query } from "../api.js";
import { playerLink, time } from "../ui/format.js";
import { Field, Filters } from "../ui/forms.js";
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

export function Players() {
  const [search, setSearch] = useState({ q: "" });
  const empty = search.q ? `No player matches “${search.q}”.` : "Nobody has played yet.";
  return html`<${Heading} title="Players" />
    <div class="card">
      <${Filters} onApply=${setSearch} submit="Search">
        <${Field} label="Name, email address or id" name="q" type="search" />
      <//>
      <${List} from=${query("/players", search)} columns=${COLUMNS} empty=${empty} />
    </div>`;
}
