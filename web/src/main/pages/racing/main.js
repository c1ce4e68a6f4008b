import { Meanwhile } from "/sdk/meanwhile.js";
import { accountFrame } from "./host.js";
import { afterRace, EVENTS, read, TABLE_ROWS, veteran } from "./save.js";

/** @typedef {{bytes: string, version: number, changed: boolean}} Save */

const STORED_AS = "meanwhile.racing.v1";
const LAP_MILLIS = 1200;
const PRIZE = 50;

const { account } = new Meanwhile(location.origin, { backgroundWork: false });
const element = (/** @type {string} */ id) => /** @type {HTMLButtonElement} */ (document.getElementById(id));

/** @type {Save} */
let save = JSON.parse(localStorage.getItem(STORED_AS) ?? "null") ?? { bytes: veteran(), version: 0, changed: true };
let racing = false;

/** @param {Partial<Save>} changes */
function store(changes) {
  save = { ...save, ...changes };
  localStorage.setItem(STORED_AS, JSON.stringify(save));
  const { coins, races } = read(save.bytes);
  element("coins").textContent = `${coins.toLocaleString("en")} coins`;
  element("rows").textContent = `${races} of ${TABLE_ROWS} rows`;
}

/** @param {string} text */
function say(text, failed = false) {
  element("outcome").textContent = text;
  element("outcome").classList.toggle("failed", failed);
}

const frame = accountFrame({
  hello: () => ({ theme: "night", slots: ["career"], assets: { platform: "web", build: "1.0" } }),
  token: () => (account.playerId ? account.accessToken() : null),
  readSave: () => ({ ...save, label: `${read(save.bytes).coins.toLocaleString("en")} coins` }),
  backedUp: ({ version }) => store({ version, changed: false }),
  writeSave({ bytes, version }) {
    store({ bytes, version, changed: false });
    say("Your save is loaded.");
  },
  async signIn({ code, email, password }) {
    await (code ? account.signInWithCode(code) : account.signInWithEmail(email, password));
    // The save descends from no version of this account's, so the player will be asked which to keep.
    store({ version: 0, changed: true });
  },
  async deleted() {
    await account.signInAsNewGuest();
    store({ bytes: veteran(), version: 0, changed: true });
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
    store({ bytes: afterRace(save.bytes, read(save.bytes).races % EVENTS, millis, PRIZE), changed: true });
    say(`You finished in ${(millis / 1000).toFixed(2)} s and won ${PRIZE} coins.`);
  } catch {
    say("The game could not save this race. Your prize is lost.", true);
  }
  racing = false;
}

async function toggleAccount() {
  if (racing || frame.isConnected) return frame.remove();
  await account.signInAsGuest();
  document.querySelector("main")?.append(frame);
  frame.focus();
}

element("race").addEventListener("click", race);
element("account").addEventListener("click", () => toggleAccount().catch((error) => say(error.message, true)));
store({});
say("Ready when you are.");
