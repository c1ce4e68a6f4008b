import { html, useEffect, useState } from "./html.js";
import { get, news, query } from "../api.js";
import { Empty, Table } from "./parts.js";

/** @import {View} from "../../lib/preact.js" */
/** @import {Json} from "../api.js" */
/** @import {Columns} from "./parts.js" */

export function reloadEverything() {
  news.dispatchEvent(new Event("change"));
}

/**
 * Shows what `from` gives, or that it is on its way, or why it failed. It asks again after any change.
 * @param {object} props
 * @param {string} props.from a path to get or, with `using`, anything that changes when the answer would
 * @param {() => Promise<any>} [props.using]
 * @param {(answer: any) => number | false} [props.againIn] milliseconds until it asks again by itself
 * @param {(answer: any) => View} props.children
 */
export function Load({ from, using, againIn, children }) {
  const [state, setState] = useState(/** @type {{from?: string, answer?: unknown, error?: Error}} */ ({}));
  useEffect(() => {
    let newest = 0;
    let timer = 0;
    /** @type {unknown} */
    let answer;
    async function load() {
      const attempt = ++newest;
      clearTimeout(timer);
      const outcome = await (using?.() ?? get(from)).then(
        (fresh) => ({ answer: fresh }),
        (error) => ({ answer, error }),
      );
      if (attempt !== newest) return;
      answer = outcome.answer;
      setState({ from, ...outcome });
      const pause = answer !== undefined && againIn?.(answer);
      if (pause) timer = window.setTimeout(load, pause);
    }
    load();
    news.addEventListener("change", load);
    return () => {
      newest++;
      clearTimeout(timer);
      news.removeEventListener("change", load);
    };
  }, [from]);

  if (state.from !== from) return html`<p class="loading" role="status">Loading…</p>`;
  const failure = html`<p class="notice bad" role="alert">
    ${state.error?.message} <button type="button" class="plain" onClick=${reloadEverything}>Try again</button>
  </p>`;
  return [state.error && failure, state.answer !== undefined && children(state.answer)];
}

/**
 * A list of the API, a page at a time.
 * @param {object} props
 * @param {string} props.from
 * @param {string} props.empty
 * @param {Columns} [props.columns]
 * @param {(items: Json[]) => View} [props.children] in place of a table
 * @param {number} [props.limit]
 * @param {number} [props.every] milliseconds between refreshes
 */
export function List({ from, empty, columns, children, limit = 25, every }) {
  const [trail, setTrail] = useState({ from, cursors: /** @type {string[]} */ ([]) });
  const cursors = trail.from === from ? trail.cursors : [];
  const go = (/** @type {string[]} */ to) => () => setTrail({ from, cursors: to });

  /** @param {Json} page */
  function show({ items, next }) {
    const pager = html`<div class="pager">
      <button disabled=${!cursors.length} onClick=${go(cursors.slice(0, -1))}>Previous</button>
      <button disabled=${!next} onClick=${go([...cursors, next])}>Next</button>
    </div>`;
    return [
      items.length
        ? (children?.(items) ?? html`<${Table} rows=${items} columns=${columns} />`)
        : html`<${Empty}>${empty}<//>`,
      Boolean(next || cursors.length) && pager,
    ];
  }
  return html`<${Load} from=${query(from, { limit, cursor: cursors.at(-1) })} againIn=${() => every}>${show}<//>`;
}
