import { html, useLayoutEffect, useRef } from "/lib/preact.js";
import { t } from "../backend.js";
import { Art, onSubmit } from "../ui/parts.js";

/** @typedef {{name: string, text: string}} Line */

const EMOTES = ["wave", "laugh", "dance", "cry", "heart"];

/** @param {{lines: Line[], send: (command: import("/sdk/meanwhile.js").Command) => Promise<boolean>}} props */
export function Chat({ lines, send }) {
  const log = useRef(/** @type {Element | null} */ (null));
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines]);
  const say = onSubmit(async ({ text }, form) => {
    const input = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
    input.value = "";
    if (!(await send({ type: "say", text }))) input.value ||= text;
  });
  return html`
    <div class="chat" role="log" tabindex="0" aria-label=${t("plaza.chat")} ref=${log}>
      ${lines.length === 0 && html`<p class="soft">${t("plaza.quiet")}</p>`}
      ${lines.map(({ name, text }) => html`<p><b><bdi>${name}</bdi></b> ${text}</p>`)}
    </div>
    <form class="row" onSubmit=${say}>
      <input name="text" aria-label=${t("plaza.message")} placeholder=${t("plaza.message")} maxlength="200" autocomplete="off" required />
      <button data-repeatable>${t("plaza.say")}</button>
    </form>
    <div class="row emotes">
      ${EMOTES.map(
        (emote) => html`<button onClick=${() => send({ type: "emote", emote })}>
          <${Art} name="icons/${emote}" alt=${t(`emote.${emote}`)} />
        </button>`,
      )}
    </div>
  `;
}
