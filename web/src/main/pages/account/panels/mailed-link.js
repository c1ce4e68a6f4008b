import { only } from "../core/errors.js";
import { forgetMailedLink, mailedLink } from "../core/mailed-link.js";

/**
 * Where the links in mails lead.
 * @type {import("../main.js").Panel}
 */
export default async function mailedLinkPanel({ h, t, ui, api }) {
  const { purpose, code } = mailedLink() ?? {};
  const isReset = purpose === "reset";

  /** @param {string} path @param {object} values @param {string} outcome */
  async function use(path, values, outcome) {
    const refused = await api
      .bearing(null)
      .call("POST", path, { code, ...values })
      .catch((error) => only(error, "invalid_code"));
    forgetMailedLink();
    const notice = t(isReset ? "mail.usedReset" : "mail.usedVerify");
    ui.open(refused ? { panel: "sign-in", forgot: isReset, notice } : undefined);
    return refused ? "" : t(outcome);
  }
  const password = ui.field(t("newPassword"), { name: "password", type: "password", autocomplete: "new-password" });
  return [
    h("h2", {}, t(isReset ? "signIn.reset" : "link.verify")),
    isReset
      ? ui.form(password, t("signIn.reset"), (values) => use("/v1/auth/reset-password", values, "signIn.wasReset"))
      : ui.button(t("verify"), () => use("/v1/auth/verify-email", {}, "verified"), "primary"),
    ui.button(t("cancel"), async () => forgetMailedLink()),
  ];
}
