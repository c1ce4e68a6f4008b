/** A call failed, or a command was refused. The message names the cause, and `code` is for programs. */
export class MeanwhileError extends Error {
  /**
   * @param {string} code
   * @param {string} detail
   * @param {{status?: number, problem?: Record<string, any>, cause?: unknown}} [more]
   */
  constructor(code, detail, more = {}) {
    super(detail, more);
    this.name = "MeanwhileError";
    /** Stable and in snake_case. `offline` means that no answer came, so the call may or may not have had its effect. */
    this.code = code;
    /** The HTTP status, or 0 if the failure is not an HTTP answer. */
    this.status = more.status ?? 0;
    /** All that the server said, such as the `currentVersion` of a conflict. */
    this.problem = more.problem ?? {};
  }

  /**
   * Why the player is banned, and until when if the ban has an end. Undefined unless the code is `banned`.
   * @returns {{reason: string, until?: string} | undefined}
   */
  get ban() {
    const { reason = "", until } = this.problem;
    return this.code === "banned" ? { reason, ...(until && { until }) } : undefined;
  }

  /** Whether the same call may succeed later. */
  get isTemporary() {
    return this.code === "offline" || [429, 502, 503, 504].includes(this.status);
  }
}

/**
 * Gives the error back if it has one of these codes or statuses, and throws it on otherwise.
 * @param {unknown} error
 * @param {...(string | number)} expected
 */
export function tolerate(error, ...expected) {
  if (error instanceof MeanwhileError && (expected.includes(error.code) || expected.includes(error.status)))
    return error;
  throw error;
}
