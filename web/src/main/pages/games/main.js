import { html, render, useEffect, useState } from "/lib/preact.js";
import { Airline } from "./airline/airline.js";
import { backend, t, wardrobe } from "./backend.js";
import { Front } from "./front.js";
import { Plaza } from "./plaza/plaza.js";
import { Pong } from "./pong/pong.js";
import { NoPlayer, usePlayer } from "./sign-in.js";
import { Town } from "./town/town.js";
import { ignoreDoubleClicks } from "./ui/double-clicks.js";
import { explain } from "./ui/explain.js";
import { Art, Notice, onSubmit, useRedraw } from "./ui/parts.js";

/** @type {Map<string, (props: {game: string, place: string}) => unknown>} */
const GAMES = new Map(Object.entries({ town: Town, pong: Pong, pong4: Pong, plaza: Plaza, airline: Airline }));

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
      setFault(explain(error));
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
  const me = usePlayer();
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
  if (me.error) page = html`<${NoPlayer} error=${me.error} retry=${me.reload} />`;
  else if (Game && me.value) page = html`<${Game} key=${visits} game=${game} place=${place} />`;
  else if (Game) page = html`<${Notice} />`;
  return html`
    <header>
      <a class="brand" href="#/"><${Art} name="logo" />Meanwhile</a>
      <nav aria-label=${t("nav.games")}>
        ${[...GAMES.keys()].map(
          (each) => html`<a href="#/${each}" aria-current=${each === game && "page"}>${t(`${each}.title`)}</a>`,
        )}
      </nav>
      ${me.value && !me.error && html`<${Name} name=${me.value.name} onRenamed=${me.reload} />`}
    </header>
    <main>${page}</main>
  `;
}

const app = /** @type {HTMLElement} */ (document.querySelector("#app"));
ignoreDoubleClicks(app);
try {
  await wardrobe.load();
  app.replaceChildren();
  render(html`<${App} />`, app);
} catch (error) {
  app.textContent = `The games could not be loaded. Please reload the page. (${error})`;
}
