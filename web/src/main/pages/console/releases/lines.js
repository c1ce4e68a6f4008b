import { diffArrays } from "../../lib/diff/index.js";
import { html } from "../ui/html.js";
import { count } from "../ui/format.js";

/** @import {Change} from "../../lib/diff/index.js" */

/** The work grows with the square of this. Files that differ by more are shown as replaced whole. */
const MOST_EDITS = 2000;

/** Unchanged lines that are shown on each side of a change. */
const CONTEXT = 3;

/** @param {string} before @param {string} after @returns {Change<string>[]} */
export function compareLines(before, after) {
  const [old, fresh] = [before, after].map((text) => (text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : []));
  return (
    diffArrays(old, fresh, { maxEditLength: MOST_EDITS }) ?? [
      { value: old, removed: true },
      { value: fresh, added: true },
    ]
  );
}

/** One side of a comparison. @param {{changes: Change<string>[], mark: "del" | "ins"}} props */
export function Lines({ changes, mark }) {
  const runs = changes.map(({ value, added, removed }) => {
    if (!added && !removed) return unchanged(value);
    return (mark === "ins" ? added : removed) && lines(value, mark);
  });
  return html`<pre tabindex="0">${runs}</pre>`;
}

/** @param {string[]} run */
function unchanged(run) {
  const skipped = run.length - 2 * CONTEXT;
  if (skipped < 2) return lines(run, "div");
  const gap = html`<div class="soft">⋯ ${count(skipped, "unchanged line")}</div>`;
  return [lines(run.slice(0, CONTEXT), "div"), gap, lines(run.slice(-CONTEXT), "div")];
}

/** @param {string[]} run @param {string} tag */
function lines(run, tag) {
  return run.map((line) => html`<${tag}>${line || " "}<//>`);
}
