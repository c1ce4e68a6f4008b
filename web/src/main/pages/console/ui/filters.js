import { html, useState } from "./html.js";
import { query } from "../api.js";
import { cleanTyped } from "./typed.js";

/** @import {View} from "../../lib/preact.js" */
/** @import {Json} from "../api.js" */

/**
 * A page's filters. They are kept in its address, so that Back, a reload and a copied link show the same list.
 * @param {Json} [defaults]
 * @returns {[Json, (filters: Json) => void]}
 */
export function useFilters(defaults = {}) {
  const [page, search] = location.hash.split("?");
  const [filters, setFilters] = useState({ ...defaults, ...Object.fromEntries(new URLSearchParams(search)) });
  /** @param {Json} chosen */
  function apply(chosen) {
    if (location.hash.split("?")[0] === page) history.replaceState(null, "", query(page, chosen));
    setFilters(chosen);
  }
  return [filters, apply];
}

/** Fields that narrow a list. @param {{onApply: (values: Json) => void, submit?: string, children: View}} props */
export function Filters({ onApply, submit = "Filter", children }) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function onSubmit(event) {
    event.preventDefault();
    const values = [...new FormData(event.currentTarget)];
    onApply(Object.fromEntries(values.map(([name, value]) => [name, cleanTyped(`${value}`)])));
  }
  return html`<form class="filters" role="search" onSubmit=${onSubmit}>${children}<button>${submit}</button></form>`;
}
