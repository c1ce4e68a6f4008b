import { html, useEffect, useState } from "/lib/preact.js";
import { backend, t } from "./backend.js";
import { explain } from "./ui/explain.js";
import { ACCESS_LOST } from "./ui/live.js";
import { Notice, onSubmit, useResult } from "./ui/parts.js";

/** The player's profile. Only a browser that has had no player is given a new guest unasked. */
export function usePlayer() {
  const player = useResult(async () => {
    await backend.account.signInAsGuest(guestName());
    return backend.account.profile();
  }, []);
  useEffect(() => {
    backend.account.onSignedOut(player.reload);
    addEventListener(ACCESS_LOST, player.reload);
  }, []);
  return player;
}

function guestName() {
  const pick = (/** @type {string} */ key) => {
    const words = t(key).split(" ");
    return words[Math.floor(Math.random() * words.length)];
  };
  return `${pick("guest.moods")} ${pick("guest.animals")}`;
}

/**
 * Why nobody can play, and the ways on.
 * @param {{error: Error, retry: () => void}} props
 */
export function NoPlayer({ error, retry }) {
  if (backend.account.signedOut) return html`<${SignIn} onSignedIn=${retry} />`;
  return html`<${Notice} title=${Object(error).ban && t("ban.title")} error=${error} retry=${retry} />`;
}

/** @param {{onSignedIn: () => void}} props */
function SignIn({ onSignedIn }) {
  const [fault, setFault] = useState("");
  const { account } = backend;
  const finish = (/** @type {Promise<unknown>} */ signingIn) =>
    signingIn.then(onSignedIn, (error) => setFault(explain(error)));
  return html`<section class="card sign-in">
    <h1>${t("signIn.title")}</h1>
    <p>${t(`signIn.${account.signedOut?.reason}`)}</p>
    ${fault && html`<p class="fault" role="alert">${fault}</p>`}
    <form onSubmit=${onSubmit(({ email, password }) => finish(account.signInWithEmail(email, password)))}>
      <label>${t("signIn.email")}<input name="email" type="email" autocomplete="username" required /></label>
      <label>${t("signIn.password")}<input name="password" type="password" autocomplete="current-password" required /></label>
      <p class="spread"><button class="primary">${t("signIn.submit")}</button><a href="/account/">${t("signIn.forgot")}</a></p>
    </form>
    <form class="field" onSubmit=${onSubmit(({ code }) => finish(account.signInWithCode(code)))}>
      <label>${t("signIn.code")}<input name="code" autocomplete="off" required /></label>
      <button>${t("signIn.useCode")}</button>
    </form>
    <p class="soft">${t("signIn.afreshMeans")}</p>
    <button onClick=${() => finish(account.signInAsNewGuest(guestName()))}>${t("signIn.afresh")}</button>
  </section>`;
}
