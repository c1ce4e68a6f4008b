/** @type {import("../main.js").Panel} */
export default async function transfer({ h, t, ui, api, account }) {
  async function showCode() {
    // The other device can only get what the cloud has.
    if (!(await account.backUpFirst())) return;
    const { code, expiresAt } = await api.call("POST", "/v1/me/transfer-code");
    const about = h("p", {}, t("transfer.code.about", { when: new Date(expiresAt) }));
    await ui.choose(t("transfer.code"), [h("p", { class: "code selectable" }, code), about], {});
  }
  const field = ui.field(t("transfer.code"), { name: "code", autocomplete: "off", autocapitalize: "characters" });
  return [
    h("h2", {}, t("transfer.title")),
    ui.button(t("transfer.make"), showCode),
    ui.folded(
      t("transfer.have"),
      ui.form(field, t("transfer.use"), (code) => account.signIn(code)),
    ),
  ];
}
