/**
 * Shows the account page, and answers what it asks. Any web game can copy this.
 * @param {Record<string, (args: any) => unknown>} answers by method
 */
export function accountFrame(answers) {
  const frame = Object.assign(document.createElement("iframe"), { src: "/account/", title: "Account" });
  const pageOrigin = new URL(frame.src).origin;

  /** @param {string} method @param {unknown} args */
  async function answer(method, args) {
    if (!Object.hasOwn(answers, method)) return { error: { code: "unsupported" } };
    try {
      return { result: await answers[method](args) };
    } catch (error) {
      // An SDK's error holds all that the server said, such as the reason and end of a ban.
      const { code, message, problem } = /** @type {Error & {code?: string, problem?: object}} */ (error);
      return { error: { ...problem, code, detail: message } };
    }
  }

  addEventListener("message", async ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== pageOrigin || typeof data !== "string") return;
    const { meanwhile, id, method, args } = JSON.parse(data);
    if (!meanwhile) return;
    const reply = { meanwhile, id, ...(await answer(method, args)) };
    frame.contentWindow?.postMessage(JSON.stringify(reply), pageOrigin);
  });
  return frame;
}
