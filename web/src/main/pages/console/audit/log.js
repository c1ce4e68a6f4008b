import { html } from "../ui/html.js";
import { query } from "../api.js";
import { wholeId } from "../players/list.js";
import { Filters, useFilters } from "../ui/filters.js";
import { instant, time } from "../ui/format.js";
import { Field } from "../ui/forms.js";
import { List } from "../ui/load.js";
import { Heading, Raw } from "../ui/parts.js";
import { describe } from "./sentences.js";

/** @import {Json} from "../api.js" */

export const SERVICES = {
  "account-service": "Accounts",
  "asset-service": "Assets",
  "city-service": "Cities",
  "realtime-service": "Rooms",
};

const UPLOADS = { "": "Hidden", true: "Shown" };

/** @type {import("../ui/parts.js").Columns} */
export const auditColumns = {
  What: (entry) =>
    html`<div class="sentence">
      <strong>${entry.operator}</strong> ${describe(entry) ?? `called ${entry.method} ${entry.route}`}.
      <div class="soft">${time(entry.at)} ${entry.reason && html`<q>${entry.reason}</q>`}</div>
    </div>`,
  Request: ({ method, route, details, requestId }) =>
    html`<${Raw} title="Show" value=${{ method, route, details, requestId }} />`,
};

/** @param {{id?: string}} props a player to start with */
export function Audit({ id }) {
  const [filters, setFilters] = useFilters({ player: id });
  const apply = async (/** @type {Json} */ typed) => setFilters({ ...typed, player: await wholeId(typed.player) });
  const from = query("/audit", {
    ...filters,
    since: instant(filters.since),
    until: instant(filters.until),
    uploads: filters.uploads || "false",
  });
  return html`<${Heading} title="Audit log" about="Every change that an operator or a key has made." />
    <div class="card">
      <${Filters} onApply=${apply}>
        <${Field} label="Operator" name="operator" initial=${filters.operator} />
        <${Field} label="Player id" name="player" initial=${filters.player} />
        <${Field} label="Service" name="service" options=${{ "": "All", ...SERVICES }} initial=${filters.service} />
        <${Field} label="Since" name="since" type="datetime-local" initial=${filters.since} />
        <${Field} label="Until" name="until" type="datetime-local" initial=${filters.until} />
        <${Field} label="File uploads" name="uploads" options=${UPLOADS} initial=${filters.uploads} />
      <//>
      <${List} from=${from} every=${5000} columns=${auditColumns} empty="No entry matches." />
    </div>`;
}
