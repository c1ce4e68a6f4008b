import { backend } from "../backend.js";

/** @typedef {{hat?: string, bareheaded?: boolean}} Outfit The plaza's options for joining. */

/** A plaza forgets whoever leaves it, so what I wear is a cloud save, which follows me to any device. */
const SLOT = "plaza";

/** @returns {Promise<Outfit>} */
export async function loadOutfit() {
  try {
    const saved = (await backend.saves.slots()).some(({ slot }) => slot === SLOT) && (await backend.saves.load(SLOT));
    const hat = saved ? JSON.parse(new TextDecoder().decode(saved.bytes)).hat : undefined;
    return saved ? outfitOf(typeof hat === "string" ? hat : undefined) : {};
  } catch (error) {
    console.warn("The saved outfit could not be read.", error);
    return {};
  }
}

/** @param {string | undefined} hat */
export const outfitOf = (hat) => ({ hat, bareheaded: !hat });

/** @param {string | undefined} hat */
export async function saveOutfit(hat) {
  const save = () => backend.saves.save(SLOT, JSON.stringify({ hat }), ({ mine }) => mine);
  try {
    await save();
  } catch (error) {
    // After a change of account, the SDK wants even an empty slot loaded first.
    if (Object(error).code !== "other_players_save") throw error;
    await backend.saves.load(SLOT);
    await save();
  }
}
