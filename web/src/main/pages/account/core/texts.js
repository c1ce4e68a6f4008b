/** @typedef {Record<string, string>} Phrases */

/** The player's language, with the page's first language for whatever that lacks. */
export class Texts {
  #fallbackLanguage;
  #phrases;

  /** @param {string} language @param {string} fallbackLanguage @param {Phrases} phrases */
  constructor(language, fallbackLanguage, phrases) {
    this.language = language;
    this.#fallbackLanguage = fallbackLanguage;
    this.#phrases = phrases;
  }

  /**
   * @param {import("./files.js").Files} files
   * @param {string[]} offered
   * @param {readonly string[]} wanted best first, such as `es-MX` or `es_MX`
   */
  static async load(files, offered, wanted) {
    const tags = wanted.map((tag) => tag.toLowerCase().replace("_", "-")).flatMap((tag) => [tag, tag.split("-")[0]]);
    const language = tags.map((tag) => offered.find((each) => each.toLowerCase() === tag)).find(Boolean) ?? offered[0];
    const layers = await Promise.all(
      [...new Set([offered[0], language])].map((each) => files.json(`texts/${each}.json`)),
    );
    return new Texts(language, offered[0], Object.assign(Object.create(null), ...layers));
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

  /** @param {any} error */
  explain(error) {
    return this.#phrases[`error.${error.code}`] ?? error.message;
  }
}
