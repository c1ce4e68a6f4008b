import { html } from "/lib/preact.js";
import { backend, t } from "./backend.js";
import { Art, useResult } from "./ui/parts.js";

/** @param {{game: string}} props */
function Card({ game }) {
  return html`<a class="card game-card" href="#/${game}">
    <${Art} name="covers/${game}" />
    <h2>${t(`${game}.title`)}</h2>
    <p>${t(`${game}.blurb`)}</p>
  </a>`;
}

export function Front() {
  const stats = useResult(() => backend.call("GET", "/v1/stats"), []).value;
  return html`
    <section class="hero">
      <div>
        <h1>${t("front.title")}</h1>
        <p>${t("front.lead")}</p>
        <a class="button primary large" href="#/town">${t("front.play")}</a>
        ${stats?.playersOnline > 0 && html`<p class="soft">${t("front.online", stats)}</p>`}
      </div>
      <${Art} name="covers/town" />
    </section>
    <section class="cards" aria-label=${t("front.rooms")}>
      ${["pong", "pong4", "plaza", "airline"].map((game) => html`<${Card} game=${game} />`)}
    </section>
    <footer>
      <p>
        <a href="/console/">${t("front.console")}</a> · <a href="/account/">${t("front.account")}</a> ·${" "}
        <a href="/racing/">${t("front.racing")}</a> · <a href="/openapi">${t("front.api")}</a>
      </p>
      <details>
        <summary>${t("front.watch")}</summary>
        <p>${t("front.watchHow")}</p>
        <code>./meanwhile assets watch web/src/main/pages/games/assets --player ${backend.account.playerId ?? "…"}</code>
      </details>
    </footer>
  `;
}
