import { html } from "./ui/html.js";
import { call, query } from "./api.js";
import { SERVICES } from "./audit/log.js";
import { count, playerLink, time } from "./ui/format.js";
import { ask, Reach, Reason } from "./ui/forms.js";
import { List, Load } from "./ui/load.js";
import { Action, Card, Empty, Heading, Raw, Table } from "./ui/parts.js";

/** @import {Json} from "./api.js" */

const REFRESH_MILLIS = 5000;

/** @type {Record<string, string>} */
const KINDS = {
  awards: "Award",
  refunds: "Refund",
  scores: "Score",
  events: "Event",
  audit: "Audit entry",
  erase: "Deletion",
  mail: "Mail",
};

export function DeadLetters() {
  return html`<${Heading} title="Dead letters" about="What was refused for good, by the service that sent it." />
    ${Object.entries(SERVICES).map(([service, title]) => html`<${Sent} path="/dead-letters/${service}" title=${title} />`)}`;
}

/** @param {{path: string, title: string}} props */
function Sent({ path, title }) {
  /** @type {import("./ui/parts.js").Columns} */
  const columns = {
    Letter: ({ id, kind, playerId, refusedAt, detail, ...letter }) =>
      html`<div class="sentence">
        <strong>${KINDS[kind] ?? kind}</strong> ${playerId && html`for ${playerLink(playerId)}`}
        <div>${detail}</div>
        <div class="soft">${time(refusedAt)}</div>
        <${Raw} title="Show" value=${{ id, ...letter }} />
        <div class="actions"><${Choices} path=${path} from=${id} to=${id} total=${1} /></div>
      </div>`,
  };
  /** @param {Json} newest */
  function show({ total, items }) {
    if (!total || !items.length) return html`<${Card} title=${title}><${Empty}>None.<//><//>`;
    // Up to the newest that the operator knows of, so that "all" never takes one that came later.
    const all = html`<${Choices} path=${path} from=${0} to=${items[0].id} total=${total} suffix=" all" />`;
    return html`<${Card} title=${title} actions=${all}>
      <p class="soft">${count(total, "dead letter")}</p>
      <${List} from=${path} limit=${10} every=${REFRESH_MILLIS} empty="None.">
        ${(/** @type {Json[]} */ rows) => html`<${Table} rows=${rows} columns=${columns} />`}
      <//>
    <//>`;
  }
  return html`<${Load} from=${query(path, { limit: 1 })} againIn=${() => REFRESH_MILLIS}>${show}<//>`;
}

/** @param {{path: string, from: number, to: number, total: number, suffix?: string}} props */
function Choices({ path, from, to, total, suffix = "" }) {
  /** @param {string} verb @param {string} consequence */
  const confirm = (verb, consequence) => () =>
    ask({
      title: `${verb} ${count(total, "dead letter")}?`,
      body: html`<${Reach}>${consequence}<//><${Reason} />`,
      submit: verb,
      danger: verb === "Discard",
      action: ({ reason }) => call("POST", `${path}/${verb.toLowerCase()}`, { from, to, reason }),
    });
  const retry = confirm("Retry", "Whatever is refused again comes back to this page.");
  const discard = confirm("Discard", "What is discarded never arrives, and cannot be brought back.");
  return html`<${Action} needs="support" onClick=${retry}>Retry${suffix}<//>
    <${Action} needs="admin" onClick=${discard}>Discard${suffix}<//>`;
}
