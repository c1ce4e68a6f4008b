const SESSION_ENDED = [
  "signed_out",
  "player_deleted",
  "missing_token",
  "invalid_token",
  "invalid_refresh_token",
  "refresh_token_reused",
];

/**
 * An error with the fields of a problem. The text `error.CODE` explains it to the player.
 * @param {{code?: string, detail?: string, [field: string]: unknown}} problem
 */
export function failure(problem) {
  return Object.assign(new Error(problem.detail ?? problem.code), problem);
}

/**
 * Gives the error back if it is this refusal, and throws it again if not.
 * @param {any} error @param {string} code
 */
export function only(error, code) {
  if (error.code !== code) throw error;
  return error;
}

/** @param {any} error */
export function isSignedOut(error) {
  return SESSION_ENDED.includes(error.code);
}

/** The page says `unreachable`, and a game's SDK says `offline`. @param {any} error */
export function isOffline(error) {
  return ["unreachable", "offline"].includes(error.code);
}
