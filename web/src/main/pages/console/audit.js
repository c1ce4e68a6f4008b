import { html, useState } from "./ui/html.js";
import { query } from "./api.js";
import { instant, playerLink, time } from "./ui/format.js";
import { Field, Filters } from "./ui/forms.js";
import { List } from "./ui/load.js";
import { Heading, Raw } from "./ui/parts.js";

/** @import {Json} from "./api.js" */

const SERVICES = {
  "": "All",
  "account-service": "Accounts",
  "asset-service": "Assets",
  "city-service": "Cities",
  "realtime-service": "Rooms",
};

/** @type {import("./ui/parts.js").Columns} */
export const auditColumns = {
  When: (entry) => time(entry.at),
  Who: (entry) => entry.operator,
  What: ({ method, route }) =>
    html`<code title=${route}
      >${method} ${route.replace("/admin/v1", "").replace(/([\da-f]{8})[\da-f-]{28,}/g, "$1…")}</code
    >`,
  Player: (entry) => entry.playerId && playerLink(entry.playerId),
  Why: (entry) => entry.reason,
  Request: (entry) => entry.details && html`<${Raw} title="Show" value=${entry.details} />`,
};

/** @param {{id?: string}} props a player to start with */
export function Audit({ id }) {
  const [filters, setFilters] = useState(/** @type {Json} */ ({ player: id }));
  const from = query("/audit", { ...filters, since: instant(filters.since), until: instant(filters.until) });
  return html`<${Heading} title="Audit log" about="Every change that an operator or a key has made." />
    <div class="card">
      <${Filters} onApply=${setFilters}>
        <${Field} label="Operator" name="operator" />
        <${Field} label="Player id" name="player" initial=${id} />
        <${Field} label="Service" name="service" options=${SERVICES} />
        <${Field} label="Since" name="since" type="datetime-local" />
        <${Field} label="Until" name="until" type="datetime-local" />
      <//>
      <${List} from=${from} every=${5000} columns=${auditColumns} empty="No entry matches." />
    </div>`;
}
