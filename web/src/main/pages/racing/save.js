/** The racing game's save, in the bytes that `RacingSave` in the games module describes. */

export const TABLE_ROWS = 100;
export const EVENTS = 12;

const MAGIC = 0x52414345;
const COINS = 5;
const USED = 9;
const TABLE = 11;
const ROW = 6;

/** @param {string} base64 */
const open = (base64) => new DataView(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)).buffer);

/** @param {DataView} save */
const close = (save) => btoa(String.fromCharCode(...new Uint8Array(save.buffer)));

/** @param {string} bytes */
export function read(bytes) {
  const save = open(bytes);
  return { coins: save.getInt32(COINS), races: save.getUint16(USED) };
}

/**
 * The bug: once the table is full, this writes past its end and throws, every time.
 * @param {string} bytes @param {number} event @param {number} millis @param {number} prize
 */
export function afterRace(bytes, event, millis, prize) {
  const save = open(bytes);
  const used = save.getUint16(USED);
  save.setUint16(TABLE + ROW * used, event);
  save.setInt32(TABLE + ROW * used + 2, millis);
  save.setUint16(USED, used + 1);
  save.setInt32(COINS, save.getInt32(COINS) + prize);
  return close(save);
}

/** A player who has been racing for weeks, and is two races from the bug. */
export function veteran() {
  const empty = new DataView(new ArrayBuffer(TABLE + ROW * TABLE_ROWS));
  empty.setUint32(0, MAGIC);
  empty.setUint8(4, 1);
  let bytes = close(empty);
  for (let race = 0; race < TABLE_ROWS - 2; race++) bytes = afterRace(bytes, race % EVENTS, 70_000 - 50 * race, 50);
  return bytes;
}
