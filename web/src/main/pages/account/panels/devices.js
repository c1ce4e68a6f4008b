/** @typedef {{id: string, name: string, lastSeenAt: string, current: boolean}} Device */

/** @type {import("../main.js").Panel} */
export default async function devices({ h, t, ui, api, host }) {
  /** @type {{items: Device[]}} */
  const { items } = await api.get("/v1/me/devices");

  /** @param {string} title @param {string} path */
  async function signOut(title, path) {
    if (!(await ui.confirm(title, t("devices.signOut.about"), t("devices.signOut")))) return;
    await api.call("DELETE", path).catch((error) => {
      if (error.code !== "device_not_found") throw error;
    });
    return t("devices.signedOut");
  }
  /** @param {Device} device */
  function row({ id, name, lastSeenAt, current }) {
    const shown = name || t("devices.unnamed");
    const about = current ? t("devices.this") : t("devices.seen", { when: new Date(lastSeenAt) });
    const action = () => signOut(t("devices.signOut.title", { name: shown }), `/v1/me/devices/${id}`);
    return h(
      "li",
      {},
      h("div", {}, h("bdi", {}, shown), h("small", {}, about)),
      // A game's own sign-in is the game's to end.
      (!current || host.alone) && ui.button(t("devices.signOut"), action),
    );
  }
  const signOutOthers = () => signOut(t("devices.others.title"), "/v1/me/devices");
  return [
    h("h2", {}, t("devices.title")),
    h("ul", {}, items.map(row)),
    items.length > 2 && ui.button(t("devices.others"), signOutOthers),
  ];
}
