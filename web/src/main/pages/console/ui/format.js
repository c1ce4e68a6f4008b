import { html } from "./html.js";

/** @param {number | null} value */
export function number(value) {
  if (value === null) return "–";
  return value.toLocaleString(
    "en",
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

/** @param {number} value */
export function signed(value) {
  return (value > 0 ? "+" : "") + number(value).replace("-", "−");
}

/** @param {number} amount @param {string} noun */
export function count(amount, noun) {
  return `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** @param {number} percent @param {number} [listed] */
export function audience(percent, listed) {
  return [percent && `${percent}% of players`, listed && count(listed, "listed player")].filter(Boolean).join(" and ");
}

/** @param {number} size */
export function bytes(size) {
  if (size < 1024) return `${size} B`;
  return size < 1024 ** 2 ? `${number(size / 1024)} KiB` : `${number(size / 1024 ** 2)} MiB`;
}

/** @param {number} seconds */
export function duration(seconds) {
  const hours = Math.floor(seconds / 3600);
  return hours < 24 ? `${hours} h ${Math.floor(seconds / 60) % 60} min` : `${Math.floor(hours / 24)} d ${hours % 24} h`;
}

/** In the operator's time zone. @param {string | null} instant */
export function time(instant) {
  if (!instant) return "–";
  const text = new Date(instant).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  return html`<time datetime=${instant} title=${instant}>${text}</time>`;
}

/** @param {string} typed the value of a `datetime-local` field */
export function instant(typed) {
  // What is no date, as in a link that was edited, goes on for the server to refuse.
  return typed ? (new Date(typed).toJSON() ?? typed) : undefined;
}

/** @param {string} typed words with commas, semicolons or any space between them */
export function words(typed) {
  return typed.split(/[\s,;]+/).filter(Boolean);
}

/** @param {string} id @param {string} [name] */
export function playerLink(id, name) {
  return html`<a href="#/players/${id}">${name ? html`<bdi>${name}</bdi>` : html`<code>${id.slice(0, 8)}</code>`}</a>`;
}
