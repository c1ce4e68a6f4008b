import { html, render, useEffect, useState } from "/lib/preact.js";
import { Airline } from "./airline/airline.js";
import { backend, t, wardrobe } from "./backend.js";
import { Front } from "./front.js";
import { Plaza } from "./plaza/plaza.js";
import { Pong } from "./pong/pong.js";
import { Town } from "./town/town.js";
import { Art, Notice, onSubmit, useRedraw, useResult } from "./ui/parts.js";

/** @type {Map<string, (props: {game: string, place: string}) => unknown>} */
const GAMES = new Map(Object.entries({ town: Town, pong: Pong, pong4: Pong, plaza: Plaza, airline: Airline }));

async function signIn() {
  const pick = (/** @type {string} */ key) => {
    const words = t(key).split(" ");
    return words[Math.floor(Math.random() * words.length)];
  };
  const name = `${pick("guest.moods")} ${pick("guest.animals")}`;
  await backend.account.signInAsGuest(name);
  try {
    return await backend.account.profile();
  } catch (error) {
    // A guest whom the server no longer knows, as after its data folder was emptied.
    if (Object(error).status !== 401) throw error;
    await backend.account.signInAsNewGuest(name);
    return backend.account.profile();
  }
}

/** @param {{name: string, onRenamed: () => void}} props */
function Name({ name, onRenamed }) {
  const [editing, setEditing] = useState(false);
  const [fault, setFault] = useState("");
  if (!editing) {
    return html`<button class="me" aria-label=${t("name.change", { name })} onClick=${() => setEditing(true)}>
      <${Art} name="icons/people" /><span>${name}</span>
    </button>`;
  }
  const rename = onSubmit(async (fields) => {
    try {
      await backend.account.rename(fields.name);
      setEditing(false);
      setFault("");
      onRenamed();
    } catch (error) {
      setFault(Object(error).message);
    }
  });
  return html`<form class="row" onSubmit=${rename}>
    <input name="name" aria-label=${t("name.label")} defaultValue=${name} required ref=${focus} />
    <button class="primary">${t("name.save")}</button>
    ${fault && html`<p role="alert">${fault}</p>`}
  </form>`;
}

/** @param {HTMLInputElement | null} input */
function focus(input) {
  input?.select();
}

function App() {
  const [visits, redraw] = useRedraw();
  const [, restyle] = useRedraw();
  const [address, setAddress] = useState(location.hash);
  const me = useResult(signIn, []);
  useEffect(() => {
    wardrobe.addEventListener("change", restyle);
    addEventListener("hashchange", () => {
      setAddress(location.hash);
      redraw();
    });
  }, []);
  const [, game = "", place = ""] = address.split("/");
  const Game = GAMES.get(game);
  document.title = Game ? `${t(`${game}.title`)} · Meanwhile` : "Meanwhile";

  let page = html`<${Front} />`;
  if (Game && me.value) page = html`<${Game} key=${visits} game=${game} place=${place} />`;
  else if (Game || me.error) page = html`<${Notice} error=${me.error} retry=${me.reload} />`;
  return html`
    <header>
      <a class="brand" href="#/"><${Art} name="logo" />Meanwhile</a>
      <nav aria-label=${t("nav.games")}>
        ${[...GAMES.keys()].map(
          (each) => html`<a href="#/${each}" aria-current=${each === game && "page"}>${t(`${each}.title`)}</a>`,
        )}
      </nav>
      ${me.value && html`<${Name} name=${me.value.name} onRenamed=${me.reload} />`}
    </header>
    <main>${page}</main>
  `;
}

const app = /** @type {Element} */ (document.querySelector("#app"));
try {
  await wardrobe.load();
  app.replaceChildren();
  render(html`<${App} />`, app);
} catch (error) {
  app.textContent = `The games could not be loaded. Please reload the page. (${error})`;
}
