import { html } from "../ui/html.js";
import { count, number, signed } from "../ui/format.js";
import { Card } from "../ui/parts.js";

/** @import {Json} from "../api.js" */

/**
 * Each group's difference from the control, on one scale with zero in the middle.
 * @param {{metric: {name: string, kind: string, comparisons: Json[]}, control: string}} props
 */
export function Metric({ metric: { name, kind, comparisons }, control }) {
  const isShare = kind !== "sum";
  const level = (/** @type {number} */ value) => (isShare ? `${number(100 * value)}%` : number(value));
  // With few players an interval can pass 100 points, which no two shares differ by.
  const points = (/** @type {number} */ value) => `${signed(100 * Math.max(-1, Math.min(1, value)))} points`;
  const change = isShare ? points : signed;
  const ends = comparisons.flatMap((each) => [
    each.difference ?? 0,
    ...(each.sequential.interval ?? []),
    ...(each.interval ?? []),
  ]);
  const edge = Math.max(...ends.map(Math.abs)) || 1;
  const x = (/** @type {number} */ value) => `${50 + (42 * value) / edge}%`;

  /** @param {Json} comparison */
  function plot({ difference, interval, sequential }) {
    const bar = (/** @type {number[] | null} */ range, /** @type {string} */ style) =>
      range && html`<line class=${style} x1=${x(range[0])} x2=${x(range[1])} y1="24" y2="24" />`;
    const range = sequential.interval;
    return html`<svg
      role="img"
      aria-label=${range ? `From ${change(range[0])} to ${change(range[1])}` : "No interval yet"}
    >
      <line class="zero" x1="50%" x2="50%" y1="0" y2="46" />
      ${bar(range, "sequential")} ${bar(interval, "fixed")}
      <circle cx=${x(difference)} cy="24" r="6" />
      <text x="0" y="62">lower</text>
      <text x="50%" y="62" text-anchor="middle">no difference</text>
      <text x="100%" y="62" text-anchor="end">higher</text>
    </svg>`;
  }

  /** @param {Json} comparison */
  function row(comparison) {
    const { group, verdict, mean, controlMean, difference, players, controlPlayers, sequential } = comparison;
    if (difference === null) return html`<p class="empty">Too few players count for ${group} yet.</p>`;
    return html`<div class="comparison ${verdict}">
      <div>
        <h3>
          ${verdict === "undecided" ? `No clear difference for ${group} yet` : `${group} is ${verdict} than ${control}`}
        </h3>
        <p>
          ${level(mean)} against ${level(controlMean)}.
          ${sequential.interval && ` The true difference is likely between ${sequential.interval.map(change).join(" and ")}.`}
        </p>
        <small>${count(players, "player")} against ${number(controlPlayers)}</small>
      </div>
      ${plot(comparison)}
    </div>`;
  }
  return html`<${Card} title=${name}>
    ${comparisons.map(row)}
    <small>Both bars are 95% intervals. The verdict follows the thin one, which holds however often you look.</small>
  <//>`;
}
