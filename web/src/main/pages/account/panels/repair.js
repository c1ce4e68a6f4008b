/**
 * One press backs up the device's save, has the server repair it, and puts the result on the device.
 * @type {import("../main.js").Panel}
 */
export default async function repair({ h, t, ui, saves }, { slot, repairer }) {
  const fix = async () => t(`repair.${await saves.repair(slot, repairer)}`);
  return [h("h2", {}, t("repair.title")), h("p", {}, t("repair.about")), ui.button(t("repair.fix"), fix, "primary")];
}
