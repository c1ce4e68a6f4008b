/** @import {Page, Panel} from "../main.js" */
/** @typedef {{provider: string, subject: string, verified: boolean}} Identity */

/** @type {Panel} */
export default async function link(page) {
  const { h, t, ui, api, host } = page;
  /** @type {{identities: Identity[]}} */
  const { identities } = await api.get("/v1/me");
  const has = (/** @type {string} */ provider) => identities.some((each) => each.provider === provider);
  const fields = [
    ui.field(t("email"), { name: "email", type: "email", autocomplete: "email" }),
    ui.field(t("password"), { name: "password", type: "password", autocomplete: "new-password" }),
  ];
  /** @param {string} provider */
  const withProvider = (provider) =>
    ui.button(t("link.with", { provider: t(`provider.${provider}`, {}, provider) }), async () =>
      add(page, { provider, idToken: await host.ask("idToken", { provider }) }),
    );
  return [
    h("h2", {}, t("link.title")),
    identities.length
      ? h(
          "ul",
          {},
          identities.map((identity) => linked(page, identity)),
        )
      : h("p", {}, t("link.about")),
    identities.some((each) => each.provider === "email" && !each.verified) && verification(page),
    (host.providers ?? []).filter((provider) => !has(provider)).map(withProvider),
    !has("email") &&
      ui.folded(
        t("link.email"),
        ui.form(fields, t("link.add"), (values) => add(page, values)),
      ),
    ui.button(t(identities.length ? "signIn.another" : "signIn.title"), async () => ui.open({ panel: "sign-in" })),
    ui.button(t("signIn.forgot"), async () => ui.open({ panel: "sign-in", forgot: true }), "plain"),
  ];
}

/** @param {Page} page @param {Identity} identity */
function linked({ h, t, ui, api }, { provider, subject, verified }) {
  const isEmail = provider === "email";
  async function unlink() {
    if (await ui.confirm(t("link.remove.title"), t("link.remove.about"), t("link.remove"))) {
      await api.call("DELETE", `/v1/me/identities/${provider}`);
    }
  }
  const name = isEmail ? subject : t(`provider.${provider}`, {}, provider);
  return h(
    "li",
    {},
    h("div", {}, name, isEmail && !verified && h("small", {}, t("link.unverified"))),
    isEmail
      ? ui.folded(
          t("link.remove"),
          h("p", {}, t("link.remove.about")),
          ui.form(
            ui.field(t("password"), { name: "password", type: "password", autocomplete: "current-password" }),
            t("link.remove"),
            (proof) => api.call("POST", "/v1/me/identities/email/unlink", proof).then(() => ""),
          ),
        )
      : ui.button(t("link.remove"), unlink),
  );
}

/** @param {Page} page */
function verification({ t, ui, api }) {
  const field = ui.field(t("mailedCode"), { name: "code", autocomplete: "one-time-code" });
  return ui.folded(
    t("link.verify"),
    ui.form(field, t("verify"), (code) => api.call("POST", "/v1/auth/verify-email", code).then(() => t("verified"))),
    ui.button(t("link.resend"), () => api.call("POST", "/v1/me/verification-mail").then(() => t("mailed"))),
  );
}

/** @param {Page} page @param {object} identity */
async function add({ t, api, account }, identity) {
  try {
    await api.call("POST", "/v1/me/identities", identity);
    return t("link.done");
  } catch (error) {
    const { other, current } = /** @type {any} */ (error);
    if (!other) throw error;
    return account.signIn(identity, {
      title: t("taken.title"),
      about: t("taken.about", { current: current.name }),
      yes: t("taken.switch", other),
      note: t("taken.seen", { when: new Date(other.lastSeenAt) }),
    });
  }
}
