import { html, useEffect, useMemo, useState } from "/lib/preact.js";
import { t, traffic } from "../backend.js";
import { explain } from "./explain.js";
import { Notice, go, useRedraw } from "./parts.js";

/** @import { Command, Frame, Listener, Room } from "/sdk/meanwhile.js" */
/**
 * @template V, M
 * @typedef {object} Live
 * @property {Room<V, M>} [room] From its first frame on.
 * @property {Error} [error] Why the join failed, or the room ended.
 * @property {string} message
 * @property {(message: string) => void} tell
 * @property {(command: Command) => Promise<boolean>} send Shows a refusal, and gives false for it.
 * @property {() => void} retry
 */

/** An event on the window: a room was closed to this player, who may have been signed out or banned. */
export const ACCESS_LOST = "access-lost";

const MESSAGE_MILLIS = 5_000;

/** A join waits for the last room to be left, or it could be given the very seat that is being given up. */
let leaving = Promise.resolve();

/**
 * Stays in a room for as long as the component is shown, and draws the component again at each frame.
 * @template V, M
 * @param {(listener: Listener<V, M>) => Promise<Room<V, M>>} join
 * @param {{onFrame?: (frame: Frame<V, M>, room: Room<V, M>) => void, keepSeat?: boolean}} options
 * @returns {Live<V, M>}
 */
export function useLive(join, { onFrame, keepSeat }) {
  const [, redraw] = useRedraw();
  const [attempt, retry] = useRedraw();
  const [message, setMessage] = useState({ text: "" });
  const state = useMemo(() => /** @type {{room?: Room<V, M>, error?: Error}} */ ({}), [attempt]);

  useEffect(() => {
    const onEnd = (/** @type {Error} */ error) => {
      state.error = error;
      if (state.room && ["signed_out", "banned"].includes(Object(error).code)) dispatchEvent(new Event(ACCESS_LOST));
      redraw();
    };
    const listener = /** @type {Listener<V, M>} */ ({
      onFrame(frame, room) {
        state.room = room;
        onFrame?.(frame, room);
        redraw();
      },
      onDrop: redraw,
      onEnd,
    });
    const joining = leaving.then(() => join(listener));
    joining.catch(onEnd);
    // A seat that cannot be given up runs out by itself.
    return () => {
      leaving = joining.then((room) => (keepSeat || state.error ? room.close() : room.leave())).catch(() => {});
    };
  }, [state]);

  useEffect(() => {
    const timer = message.text ? setTimeout(() => setMessage({ text: "" }), MESSAGE_MILLIS) : undefined;
    return () => clearTimeout(timer);
  }, [message]);

  const tell = (/** @type {string} */ text) => setMessage({ text });
  const send = async (/** @type {Command} */ command) => {
    try {
      const answer = state.room?.send(command);
      redraw();
      await answer;
      return true;
    } catch (refusal) {
      tell(explain(refusal, command.type));
      return false;
    }
  };
  return { ...state, message: message.text, tell, send, retry };
}

/**
 * Puts a room's code in the address, so that a reload comes back to it.
 * @param {string} game
 * @param {Room} room
 */
export function keepInAddress(game, room) {
  const hash = `#/${game}/${room.code}`;
  if (location.hash !== hash && location.hash.split("/")[1] === game) history.replaceState(null, "", hash);
}

/** @param {{error?: Error}} live */
export const hasEnded = (live) => Object(live.error).code === "room_ended";

/** @param {{live: Live<unknown, unknown>, game: string}} props */
export function Joining({ live, game }) {
  return html`<${Notice} error=${live.error} retry=${live.retry} instead="#/${game}" />`;
}

/**
 * What the player must hear at once: a refusal, a lost connection, the room's end.
 * @param {{live: Live<unknown, unknown>, game: string}} props
 */
export function Status({ live, game }) {
  return html`<div class="toasts" role="status">
    ${
      live.error &&
      html`<p class="toast">${explain(live.error)} <button onClick=${() => go(`#/${game}`)}>${t("page.afresh")}</button></p>`
    }
    ${!live.error && !live.room?.isConnected && html`<p class="toast lost">${t("live.lost")}</p>`}
    ${live.message && html`<p class="toast">${live.message}</p>`}
  </div>`;
}

/** @param {{room: Room}} props */
export function Debug({ room }) {
  const [open, setOpen] = useState(false);
  const { tick, view, mine } = room.frame;
  return html`<details class="debug" onToggle=${(/** @type {any} */ event) => setOpen(event.target.open)}>
    <summary>${t("debug.title")}</summary>
    ${
      open &&
      html`<div>
      <section><h2>${t("debug.state")}</h2><pre tabindex="0">${JSON.stringify({ tick, view, mine }, null, 2)}</pre></section>
      <section><h2>${t("debug.frames")}</h2><pre tabindex="0">${traffic.join("\n")}</pre></section>
    </div>`
    }
  </details>`;
}
