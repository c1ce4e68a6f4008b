import { Meanwhile, memoryStorage } from "/sdk/meanwhile.js";

const button = /** @type {HTMLButtonElement} */ (document.getElementById("step"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));

/**
 * @param {{view: {positions: Record<string, number>, winner?: string}}} frame
 * @param {{you: string}} room
 */
function draw({ view }, { you }) {
  const rival = Object.keys(view.positions).find((id) => id !== you);
  document.getElementById("you")?.setAttribute("value", String(view.positions[you]));
  document.getElementById("rival")?.setAttribute("value", String(rival ? view.positions[rival] : 0));
  button.disabled = Boolean(view.winner);
  if (view.winner) status.textContent = view.winner === you ? "You win!" : "Your rival wins.";
  else status.textContent = rival ? "Go!" : "Open this page in another window for a rival.";
}

// Each window is a new guest, so you can race yourself. Without this option, a browser keeps its player.
const client = new Meanwhile(location.origin, { storage: memoryStorage() });
try {
  await client.account.signInAsGuest();
  const room = await client.rooms.join("race", {}, draw);
  button.onclick = () => room.send({ type: "step" });
} catch (error) {
  status.textContent = String(error);
}
