import { html as htm } from "../../lib/preact.js";

export { render, useEffect, useMemo, useRef, useState } from "../../lib/preact.js";

/** @type {WeakMap<TemplateStringsArray, any>} */
const spaced = new WeakMap();

/**
 * htm drops a line break, so a sentence would lose a space wherever the formatter wraps it. This keeps those beside text.
 * @type {typeof htm}
 */
export function html(strings, ...values) {
  if (!spaced.has(strings)) {
    spaced.set(
      strings,
      strings.map((part) => part.replace(/(?<=[^\s>])\s*\n\s*|\s*\n\s*(?=[^\s<])/g, " ")),
    );
  }
  return htm(spaced.get(strings), ...values);
}
