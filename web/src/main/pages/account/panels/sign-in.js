/** @import {Page, Panel} from "../main.js" */

/**
 * Shown alone while nobody is signed in, and so where the links in mails lead.
 * @type {Panel}
 */
export default async function signIn(page) {
  const { h, t, ui, api, host } = page;
  const linked = new URLSearchParams(location.hash.slice(1));
  const [verify, reset] = [linked.get("verify"), linked.get("reset")];
  /** @param {string} path @param {object} body @param {string} outcome */
  async function useCode(path, body, outcome) {
    await api.call("POST", path, body);
    history.replaceState(null, "", location.pathname);
    return t(outcome);
  }
  const email = () => ui.field(t("email"), { name: "email", type: "email", autocomplete: "email" });
  const resetForm = ui.form(
    [
      ui.field(t("mailedCode"), { name: "code", value: reset ?? "", autocomplete: "one-time-code" }),
      ui.field(t("newPassword"), { name: "password", type: "password", autocomplete: "new-password" }),
    ],
    t("signIn.reset"),
    (values) => useCode("/v1/auth/reset-password", values, "saved"),
  );
  if (reset) return [h("h2", {}, t("signIn.reset")), resetForm];
  if (verify) {
    const confirm = () => useCode("/v1/auth/verify-email", { code: verify }, "verified");
    return [h("h2", {}, t("link.verify")), ui.button(t("verify"), confirm, "primary")];
  }

  const enter = (/** @type {object} */ proof) => host.ask("signIn", proof).then(() => t("signedIn"));
  const forgot = (/** @type {object} */ address) =>
    api.call("POST", "/v1/auth/forgot-password", address).then(() => t("mailed"));
  const password = ui.field(t("password"), { name: "password", type: "password", autocomplete: "current-password" });
  return [
    h("h2", {}, t("signIn.title")),
    ui.form([email(), password], t("signIn.title"), enter),
    ui.folded(t("transfer.have"), ui.form(ui.field(t("transfer.code"), { name: "code" }), t("transfer.use"), enter)),
    ui.folded(t("signIn.forgot"), ui.form(email(), t("signIn.mailMe"), forgot), resetForm),
  ];
}
