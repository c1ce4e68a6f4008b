/** @type {import("../main.js").Panel} */
export default async function privacy({ h, t, ui, api, host }) {
  async function exportData() {
    const name = "my-data.json";
    const text = await (await api.send("GET", "/v1/me/export")).text();
    // Most web views cannot download, so the game is asked first.
    await host.ask("saveFile", { name, text }).catch((error) => {
      if (error.code !== "unsupported") throw error;
      h("a", { download: name, href: URL.createObjectURL(new Blob([text], { type: "application/json" })) }).click();
    });
  }
  async function deleteAccount() {
    if (!(await ui.confirm(t("privacy.delete.title"), t("privacy.delete.about"), t("privacy.delete.yes")))) return;
    await api.call("DELETE", "/v1/me");
    await host.ask("deleted");
    return t("privacy.deleted");
  }
  return [
    h("h2", {}, t("privacy.title")),
    ui.button(t("privacy.export"), exportData),
    ui.button(t("privacy.delete"), deleteAccount, "danger"),
  ];
}
