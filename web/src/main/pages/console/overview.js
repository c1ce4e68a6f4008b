import { html, useState } from "./ui/html.js";
import { auditColumns } from "./audit/log.js";
import { count, number } from "./ui/format.js";
import { Field } from "./ui/forms.js";
import { List, Load } from "./ui/load.js";
import { Badge, Card, Heading, Table } from "./ui/parts.js";

/** @import {Json} from "./api.js" */

const SPANS = { 15: "15 minutes", 60: "Hour", 360: "6 hours", 1440: "Day" };

export function Overview() {
  const [minutes, setMinutes] = useState("60");
  const choose = (/** @type {Json} */ event) => setMinutes(event.target.value);
  const { What } = auditColumns;
  return html`<${Heading} title="Overview" about="All replicas together, minute by minute.">
      <${Field} label="The last" options=${SPANS} initial=${minutes} onChange=${choose} />
    <//>
    <${Load} from="/overview?minutes=${minutes}" againIn=${() => 5000}>${figures}<//>
    <${Card} title="Latest changes">
      <${List} from="/audit?uploads=false" limit=${5} columns=${{ What }} empty="No operator has changed anything yet." />
    <//>`;
}

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {Json} overview */
function figures({ minutes, services }) {
  /** @param {string} figure @param {string} [only] @returns {number[]} */
  function series(figure, only) {
    const chosen = services.filter((/** @type {Json} */ service) => !only || service.name === only);
    return minutes.map((/** @type {string} */ _, /** @type {number} */ at) =>
      sum(chosen.map((/** @type {Json} */ service) => service[figure][at] ?? 0)),
    );
  }
  const errors = series("errors");
  const columns = {
    Service: (/** @type {Json} */ service) => service.name,
    State: (/** @type {Json} */ { answers }) =>
      html`<${Badge} tone=${answers ? "good" : "bad"}>${answers ? "up" : "does not answer"}<//>`,
    Calls: (/** @type {Json} */ service) => number(sum(service.calls)),
    Errors: (/** @type {Json} */ service) => number(sum(service.errors)),
  };
  return html`<div class="tiles">
      <${Tile} title="Players online" note="by socket" minutes=${minutes} values=${series("sockets")} />
      <${Tile} title="Games" note="running" minutes=${minutes} values=${series("worlds", "realtime-service")} />
      <${Tile} title="Cities" note="loaded" minutes=${minutes} values=${series("worlds", "city-service")} />
      <${Tile}
        title="Errors"
        note="in ${count(sum(series("calls")), "call")}"
        minutes=${minutes}
        values=${errors}
        figure=${sum(errors)}
        bad=${sum(errors) > 0}
      />
    </div>
    <${Card} title="Services"><${Table} rows=${services} columns=${columns} /><//>`;
}

/** @param {{title: string, note: string, minutes: string[], values: number[], figure?: number, bad?: boolean}} props */
function Tile({ title, note, minutes, values, figure, bad }) {
  const [pointedAt, setPointedAt] = useState(/** @type {number | null} */ (null));
  const clock = (/** @type {number} */ at) => new Date(minutes[at]).toLocaleTimeString("en-GB", { timeStyle: "short" });
  const last = values.length - 1;
  const peak = Math.max(...values);
  const line = values.map((value, at) => `${at},${100 - (96 * value) / (peak || 1)}`).join(" ");

  /** @param {PointerEvent & {currentTarget: Element}} event */
  function point({ clientX, currentTarget }) {
    const box = currentTarget.getBoundingClientRect();
    setPointedAt(Math.round((last * (clientX - box.left)) / box.width));
  }
  return html`<section class="card tile ${bad ? "bad" : ""}" aria-label=${title}>
    <h2>${title}</h2>
    <p>
      <strong>${number(pointedAt === null ? (figure ?? values[last]) : (values[pointedAt] ?? 0))}</strong>
      <span class="soft">${pointedAt === null ? note : `at ${clock(pointedAt)}`}</span>
    </p>
    <svg
      viewBox="0 0 ${last} 102"
      preserveAspectRatio="none"
      role="img"
      aria-label="By the minute, at most ${peak}"
      onpointermove=${point}
      onpointerleave=${() => setPointedAt(null)}
    >
      <polygon points="0,100 ${line} ${last},100" />
      <polyline points=${line} />
      ${pointedAt !== null && html`<line x1=${pointedAt} x2=${pointedAt} y1="0" y2="100" />`}
    </svg>
    <div class="axis"><span>${clock(0)}</span><span>peak ${number(peak)}</span><span>${clock(last)}</span></div>
  </section>`;
}
