/** @type {import("../main.js").Panel} */
export default async function profile({ h, t, ui, api }) {
  const { name, playerId } = await api.get("/v1/me");
  const rename = ui.form(ui.field(t("profile.name"), { name: "name", value: name }), t("save"), async (values) => {
    await api.call("PATCH", "/v1/me", values);
    return t("saved");
  });
  return [
    h("h2", {}, h("bdi", {}, name)),
    h("small", {}, t("profile.id"), h("div", { class: "selectable" }, playerId)),
    ui.folded(t("profile.rename"), rename),
  ];
}
