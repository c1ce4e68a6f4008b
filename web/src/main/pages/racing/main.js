import { Meanwhile } from "/sdk/meanwhile.js";
import { accountFrame } from "./host.js";
import { Progress } from "./progress.js";
import { afterRace, EVENTS, read, TABLE_ROWS, veteran } from "./save.js";

const LAP_MILLIS = 1200;
const PRIZE = 50;

const { account } = new Meanwhile(location.origin, { backgroundWork: false });
const element = (/** @type {string} */ id) => /** @type {HTMLButtonElement} */ (document.getElementById(id));
const coinsIn = (/** @type {string} */ bytes) => `${read(bytes).coins.toLocaleString("en")} coins`;

const progress = new Progress(account, (bytes) => {
  element("coins").textContent = coinsIn(bytes);
  element("rows").textContent = `${read(bytes).races} of ${TABLE_ROWS} rows`;
});
let racing = false;

/** @param {string} text */
function say(text, failed = false) {
  element("outcome").textContent = text;
  element("outcome").classList.toggle("failed", failed);
}

const frame = accountFrame({
  hello: () => ({ theme: "night", slots: ["career"], assets: { platform: "web", build: "1.0" } }),
  // If the device is signed out or banned this fails, and the page shows why and a way on.
  token: ({ refused }) => account.signInAsGuest().then(() => account.accessToken(refused)),
  readSave() {
    const save = progress.handOut();
    return { ...save, label: coinsIn(save.bytes) };
  },
  backedUp: ({ version }) => progress.backedUp(version),
  writeSave({ bytes, version }) {
    progress.replace(bytes, version);
    say("Your save is loaded.");
  },
  clearSave: () => progress.replace(veteran(), 0),
  signIn: ({ code, email, password }) =>
    code ? account.signInWithCode(code) : account.signInWithEmail(email, password),
  async deleted() {
    progress.erase();
    await account.signInAsNewGuest();
  },
});

/** The account page is closed during play, so that the two never change the save at once. */
async function race() {
  if (racing) return;
  racing = true;
  frame.remove();
  say("Racing…");
  /** @type {SVGAnimationElement} */ (document.querySelector("#lap")).beginElement();
  await new Promise((resolve) => setTimeout(resolve, LAP_MILLIS));
  const millis = 60_000 + Math.floor(Math.random() * 9000);
  try {
    progress.play((bytes) => afterRace(bytes, read(bytes).races % EVENTS, millis, PRIZE));
    say(`You finished in ${(millis / 1000).toFixed(2)} s and won ${PRIZE} coins.`);
  } catch {
    say("The game could not save this race. Your prize is lost.", true);
  }
  racing = false;
}

/** @param {MouseEvent} click */
function toggleAccount({ detail: clicks }) {
  if (clicks > 1) return;
  if (racing || frame.isConnected) return frame.remove();
  document.querySelector("main")?.append(frame);
  frame.focus();
}

element("race").addEventListener("click", race);
element("account").addEventListener("click", toggleAccount);
say("Ready when you are.");
