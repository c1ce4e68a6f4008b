/** @import {Page, Panel} from "../main.js" */

/** Kept through the drawing that follows "Mail me a code". */
let mailedTo = "";

/**
 * Shown alone: while nobody is signed in, and when a player asks for it.
 * @type {Panel}
 */
export default async function signIn(page, { forgot = false, notice }) {
  const { h, t, ui, account, host } = page;
  const enter = (/** @type {object} */ proof) => account.signIn(proof);
  const password = ui.field(t("password"), { name: "password", type: "password", autocomplete: "current-password" });
  const code = ui.field(t("transfer.code"), { name: "code", autocomplete: "off", autocapitalize: "characters" });
  /** @param {string} provider */
  const withProvider = (provider) =>
    ui.button(t("signIn.with", { provider: t(`provider.${provider}`, {}, provider) }), async () =>
      enter({ provider, idToken: await host.ask("idToken", { provider }) }),
    );
  const alert = notice && h("p", { role: "alert" }, notice);
  if (forgot) {
    const toSignIn = ui.button(t("signIn.title"), async () => ui.open({ panel: "sign-in" }), "plain");
    return [h("h2", {}, t("signIn.forgot")), alert, passwordReset(page), toSignIn];
  }
  return [
    h("h2", {}, t("signIn.title")),
    alert,
    account.isSignedOut && account.problem && h("p", { role: "status" }, whySignedOut(page)),
    ui.form([emailField(page, mailedTo), password], t("signIn.title"), enter),
    (host.providers ?? []).map(withProvider),
    ui.folded(t("transfer.have"), ui.form(code, t(account.me ? "transfer.use" : "signIn.useCode"), enter)),
    ui.folded(t("signIn.forgot"), passwordReset(page)),
    account.isSignedOut && !host.alone && ui.button(t("afresh"), () => startAfresh(page)),
  ];
}

/** @param {Page} page */
function whySignedOut({ t, account, host }) {
  const why = t(account.problem.code === "player_deleted" ? "error.player_deleted" : "error.signed_out");
  return host.slots?.length ? `${why} ${t("signIn.savesKept")}` : why;
}

/** @param {Page} page @param {string} value */
function emailField({ t, ui }, value) {
  return ui.field(t("email"), { name: "email", type: "email", autocomplete: "email", value });
}

/** @param {Page} page */
function passwordReset(page) {
  const { t, ui, api, account } = page;
  const address = emailField(page, mailedTo || (account.email ?? ""));
  /** @param {Record<string, string>} values */
  async function mailCode({ email }) {
    await api.bearing(null).call("POST", "/v1/auth/forgot-password", { email });
    mailedTo = email;
    return t("mailed");
  }
  /** @param {Record<string, string>} values */
  async function setPassword({ code, password }) {
    await api.bearing(null).call("POST", "/v1/auth/reset-password", { code, password });
    ui.open({ panel: "sign-in" });
    const email = address.querySelector("input")?.value;
    // The code is spent, so a sign-in that fails must not look like a reset that did.
    const signedIn = email && (await account.signInAfterReset({ email, password }).catch(() => ""));
    return signedIn || t("signIn.wasReset");
  }
  const fields = [
    ui.field(t("mailedCode"), { name: "code", autocomplete: "one-time-code" }),
    ui.field(t("newPassword"), { name: "password", type: "password", autocomplete: "new-password" }),
  ];
  return [ui.form(address, t("signIn.mailMe"), mailCode), ui.form(fields, t("signIn.reset"), setPassword)];
}

/** @param {Page} page */
async function startAfresh({ t, ui, account }) {
  if (!(await ui.confirm(t("afresh.title"), t("afresh.about"), t("afresh")))) return;
  await account.startAfresh();
  return t("afresh.done");
}
