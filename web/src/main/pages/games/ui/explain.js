import { t, wardrobe } from "../backend.js";

/**
 * A failure in a player's words: the text `error.COMMAND.CODE` or `error.CODE` if there is one, and otherwise the server's.
 * @param {unknown} error
 * @param {string} [command] the type of the command that was refused
 * @returns {string}
 */
export function explain(error, command) {
  const { code, message, ban } = Object(error);
  if (ban?.until) return t("ban.until", { reason: ban.reason, until: dateAndTime(ban.until) });
  if (ban) return t("ban.forGood", { reason: ban.reason });
  const key = [`error.${command}.${code}`, `error.${code}`].find((each) => each in wardrobe.texts);
  return key ? t(key) : message;
}

/** @param {string} instant */
export const dateAndTime = (instant) =>
  new Date(instant).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
