/** Reads what an operator types or pastes. */

const PLAYER_ID = /(?<![\da-f])[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?![\da-f])/g;
const PART_OF_AN_ID = /[\da-f]{4}-[\da-f]{4}|[\da-f]{12}|\b(?=\d*[a-f])[\da-f]{8}\b/;

/** Without the invisible characters that a copy from a chat or a ticket brings along. @param {string} typed */
export function cleanTyped(typed) {
  return typed.replace(/\p{Default_Ignorable_Code_Point}/gu, "").trim();
}

/**
 * The ids in a list, or in rows pasted from a spreadsheet. It leaves no row out in silence, and guesses no column.
 * @param {string} typed
 */
export function playerIds(typed) {
  const rows = typed
    .split(/\r\n?|\n/)
    .map((line, index) => ({ number: index + 1, text: cleanTyped(line).toLowerCase() }))
    .map((row) => ({ ...row, ids: row.text.match(PLAYER_ID) ?? [] }))
    .filter(({ text, ids }) => ids.length || !/^(#|[\s,;|"]*$)/.test(text));
  const first = rows.findIndex(({ ids }) => ids.length);
  const headings = rows.slice(0, Math.max(first, 0)).filter(({ text }) => !PART_OF_AN_ID.test(text));
  for (const { number, text, ids } of rows) {
    if (!ids.length && !headings.some((heading) => heading.text === text)) {
      throw new Error(`Line ${number} holds no whole player id. Correct it, or remove it.`);
    }
    if (ids.length > 1 && rows.length > 1) {
      throw new Error(`Line ${number} holds several ids. Paste only the players' column, with one id on each line.`);
    }
    // One line alone is a list, not a row with other columns.
    if (rows.length === 1 && /[^\s,;"'[\]{}]/.test(text.replace(PLAYER_ID, ""))) {
      throw new Error(`Line ${number} holds something that is not a player id. Correct it, or remove it.`);
    }
  }
  return [...new Set(rows.flatMap(({ ids }) => ids))];
}
