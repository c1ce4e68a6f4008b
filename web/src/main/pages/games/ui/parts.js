import { html, useEffect, useState } from "/lib/preact.js";
import { t, wardrobe } from "../backend.js";
import { explain } from "./explain.js";

const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";

/** @returns {[count: number, redraw: () => void]} */
export function useRedraw() {
  const [count, setCount] = useState(0);
  return [count, () => setCount((before) => before + 1)];
}

/**
 * Draws the component again at this interval, and counts the times.
 * @param {number} millis
 */
export function useClock(millis) {
  const [count, redraw] = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, millis);
    return () => clearInterval(timer);
  }, []);
  return count;
}

/**
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs
 */
export function useResult(load, inputs) {
  const [attempt, reload] = useRedraw();
  const [result, setResult] = useState(/** @type {{value?: T, error?: Error}} */ ({}));
  useEffect(() => {
    let wanted = true;
    setResult(({ value }) => ({ value }));
    load().then(
      (value) => wanted && setResult({ value }),
      (error) => wanted && setResult(({ value }) => ({ value, error })),
    );
    return () => void (wanted = false);
  }, [attempt, ...inputs]);
  return { ...result, reload };
}

/** @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} handle */
export function onSubmit(handle) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    handle(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))), form);
  };
}

/** @param {number} amount */
export const figure = (amount) => amount.toLocaleString("en", { maximumFractionDigits: 0 });

/** @param {number} amount */
export const signed = (amount) => amount.toLocaleString("en", { maximumFractionDigits: 0, signDisplay: "exceptZero" });

/** @param {number} seconds */
export function duration(seconds) {
  const s = Math.max(0, Math.ceil(seconds));
  if (s < 60) return t("time.seconds", { s });
  if (s < 3600) return t("time.minutes", { m: Math.floor(s / 60), s: s % 60 });
  if (s < 86_400) return t("time.hours", { h: Math.floor(s / 3600), m: Math.floor(s / 60) % 60 });
  return t("time.days", { d: Math.floor(s / 86_400), h: Math.floor(s / 3600) % 24 });
}

/** @param {{name: string, alt?: string}} props */
export function Art({ name, alt = "" }) {
  return html`<img src=${wardrobe.picture(name)?.url ?? BLANK} alt=${alt} />`;
}

/** @param {{of: Record<string, number>, format?: (amount: number) => string}} props */
export function Amounts({ of, format = figure }) {
  return html`<span class="amounts">
    ${Object.entries(of).map(
      ([stock, amount]) =>
        html`<span><${Art} name="icons/${stock}" alt=${t(`stock.${stock}`)} />${format(amount)}</span>`,
    )}
  </span>`;
}

/**
 * Stands in for a page that is loading or has failed.
 * @param {{title?: string, error?: Error, retry?: () => void, instead?: string}} props `instead` is the address of a fresh start
 */
export function Notice({ title, error, retry, instead }) {
  if (!error) return html`<p class="notice" role="status">${t("page.loading")}</p>`;
  return html`<div class="notice" role="alert">
    <h1>${title ?? t("page.failed")}</h1>
    <p>${explain(error)}</p>
    <p class="row">
      <button onClick=${retry}>${t("page.retry")}</button>
      ${instead && html`<button class="primary" onClick=${() => go(instead)}>${t("page.afresh")}</button>`}
    </p>
  </div>`;
}

/**
 * Opens an address of this page, even the one that is open.
 * @param {string} hash
 */
export function go(hash) {
  history.pushState(null, "", hash);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {string} hash */
export const linkTo = (hash) => `${location.origin}/${hash}`;

/** @param {{label: string, text: string}} props */
export function Share({ label, text }) {
  const [copied, setCopied] = useState(false);
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return html`<div class="share field">
    <label>${label}<input readonly value=${text} onFocus=${(/** @type {any} */ event) => event.target.select()} /></label>
    ${navigator.clipboard && html`<button onClick=${copy}>${t(copied ? "share.copied" : "share.copy")}</button>`}
  </div>`;
}
