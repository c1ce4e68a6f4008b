/** @typedef {Record<string, string>} Phrases */

const BUILT_IN = ["en", "es"];

/** The player's language. The page's first language fills its gaps, and the built-in texts fill a release's. */
export class Texts {
  language = "en";
  #fallbackLanguage = "en";
  /**
   * Enough to say that the rest did not load.
   * @type {Phrases}
   */
  #phrases = { title: "Your account", tryAgain: "Try again" };

  /**
   * @param {import("./files.js").Files} files
   * @param {string[]} offered
   * @param {readonly string[]} wanted best first, such as `es-MX` or `es_MX`
   */
  async load(files, offered, wanted) {
    const tags = wanted.map((tag) => tag.toLowerCase().replace("_", "-")).flatMap((tag) => [tag, tag.split("-")[0]]);
    const language = tags.map((tag) => offered.find((each) => each.toLowerCase() === tag)).find(Boolean) ?? offered[0];
    const order = [...new Set([language, offered[0], BUILT_IN[0]])].reverse();
    const layers = order.flatMap((tag) => {
      const path = `texts/${tag}.json`;
      const sources = files.replaces(path) && BUILT_IN.includes(tag) ? [files.shipped, files] : [files];
      return sources.map((source) => source.json(path));
    });
    this.#phrases = Object.assign(Object.create(null), ...(await Promise.all(layers)));
    this.language = language;
    this.#fallbackLanguage = offered[0];
  }

  /** A panel may bring phrases of its own. @param {Record<string, Phrases>} [byLanguage] */
  addDefaults(byLanguage = {}) {
    const own = { ...byLanguage[this.#fallbackLanguage], ...byLanguage[this.language] };
    for (const [key, phrase] of Object.entries(own)) this.#phrases[key] ??= phrase;
  }

  /** Fills in each `{name}`, with numbers and dates as the language writes them. */
  t = (/** @type {string} */ key, /** @type {Record<string, unknown>} */ values = {}, fallback = key) =>
    (this.#phrases[key] ?? fallback).replace(/{(\w+)}/g, (_, name) => {
      const value = values[name];
      if (value instanceof Date)
        return value.toLocaleString(this.language, { dateStyle: "medium", timeStyle: "short" });
      return typeof value === "number" ? value.toLocaleString(this.language) : `${value}`;
    });

  /** An error with no code is a panel's own, and so are its words. @param {any} error */
  explain(error) {
    if (typeof error.code !== "string") return error.message;
    if (error.code === "banned") return this.#explainBan(error);
    const key = `error.${error.code}` in this.#phrases ? `error.${error.code}` : "error.other";
    return this.t(key, { ...error, detail: error.message }, "{detail}");
  }

  /** @param {{reason?: string, until?: string, message: string}} ban */
  #explainBan({ reason, until, message }) {
    // A game that passes on only the code and the detail leaves the end unknown.
    if (reason === undefined) return this.t("error.banned", { detail: message });
    return until ? this.t("ban.until", { reason, when: new Date(until) }) : this.t("ban.forGood", { reason });
  }
}
