import { hasProgress } from "../core/saves.js";

/** @import {Page, Panel} from "../main.js" */

/** @type {Panel} */
export default async function saves(page) {
  const { h, t, api, host } = page;
  /** @type {{items: {slot: string}[]}} */
  const { items } = await api.get("/v1/saves");
  const inCloud = items.map(({ slot }) => slot);
  const slots = host.slots ?? inCloud;
  const shown = await Promise.all(slots.map((slot) => oneSlot(page, slot, inCloud.includes(slot))));
  return [h("h2", {}, t("saves.title")), shown.length ? shown : h("p", {}, t("saves.nowhere"))];
}

/** @param {Page} page @param {string} slot @param {boolean} inCloud */
async function oneSlot({ h, t, ui, api, saves }, slot, inCloud) {
  /** @param {string} list @returns {Promise<Record<string, any>[]>} */
  const kept = async (list) => (inCloud ? (await api.get(`/v1/saves/${slot}/${list}`)).items : []);
  const [local, versions, conflicts] = await Promise.all([
    saves.local(slot),
    kept("versions?limit=500"),
    kept("conflicts"),
  ]);
  const [newest, ...earlier] = versions;
  const playedHere = saves.isPlayedHere(slot);
  const state = playedHere ? stateOf(local, newest) : "inCloud";

  /** @param {{version?: number, conflictId?: string}} source */
  async function restore({ version, conflictId }) {
    if (!(await ui.confirm(t("saves.restore.title"), t("saves.restore.about"), t("saves.restore")))) return;
    await saves.restore(slot, { version, conflictId });
    return t(playedHere ? "saves.restored" : "saves.restoredInCloud");
  }
  /** @param {Record<string, any>} save */
  const row = (save) =>
    h(
      "li",
      {},
      h("div", {}, save.label, h("small", {}, saves.describe(save), save.conflictId && ` · ${t("saves.setAside")}`)),
      ui.button(t("saves.restore"), () => restore(save)),
    );
  const history = [...earlier, ...conflicts].sort((a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt));
  const backUp = async () => ((await saves.backUp(slot)) ? t("saves.done") : "");
  const fetchNewest = () => saves.restore(slot).then(() => t("saves.restored"));
  return [
    h("h3", {}, t(`slot.${slot}`, {}, slot)),
    h(
      "p",
      {},
      t(`saves.${state}`),
      newest && h("small", {}, [newest.label, saves.describe(newest)].filter(Boolean).join(" · ")),
    ),
    ["notBackedUp", "both"].includes(state) &&
      ui.button(t(state === "both" ? "saves.choose" : "saves.backUp"), backUp, "primary"),
    state === "cloudIsNewer" && ui.button(t("saves.fetch"), fetchNewest, "primary"),
    history.length > 0 && ui.folded(t("saves.history"), h("ul", {}, history.map(row))),
  ];
}

/** @param {import("../core/saves.js").Local | null} local @param {Record<string, any>} [newest] */
function stateOf(local, newest) {
  if (!newest) return local ? "notBackedUp" : "nowhere";
  const played = local !== null && hasProgress(local, newest.version);
  if (local?.version === newest.version) return played ? "notBackedUp" : "backedUp";
  return played ? "both" : "cloudIsNewer";
}
