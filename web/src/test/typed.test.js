import assert from "node:assert/strict";
import { test } from "node:test";
import { playerIds } from "../main/pages/console/ui/typed.js";

const ANN = "0b0e7c52-6a53-4d0c-9c3e-1f7d1d0a5e11";
const BOB = "e4a1f9d0-27c8-4b7a-8d55-90c2ab34f6e2";

/** @param {string} text */
const read = (text) => playerIds(text.replaceAll("ANN", ANN).replaceAll("BOB", BOB.toUpperCase()));

test("a list of players reads the same however it was pasted", () => {
  for (const text of [
    "ANN, BOB",
    "\uFEFFANN\u200B\r\n\r\n BOB\u00A0\r\nANN",
    "# from tickets\nANN,\n# later\n{BOB},",
    'Broken saves 2026-03-01;\n;\nname;player\nAnn;"ANN"\n#1 Bob;\'BOB',
    "player\tname\nANN\tAnn\nplayer\tname\nBOB\tBob",
  ]) {
    assert.deepEqual(read(text), [ANN, BOB], text);
  }
  assert.deepEqual(read(" \n"), []);
});

test("no row is left out in silence, and no column is guessed", () => {
  assert.throws(() => read("ANN\n\nbob@example.com"), /Line 3 holds no whole player id/);
  assert.throws(() => read(`${ANN.slice(1)}\nBOB`), /Line 1/);
  assert.throws(() => read(`${ANN.slice(0, 8)}\nBOB`), /Line 1/);
  assert.throws(() => read("player"), /Line 1/);
  assert.throws(() => read("ANN, BOB, cy"), /not a player id/);
  assert.throws(() => read(`ANN, ${BOB.slice(1)}`), /not a player id/);
  assert.throws(() => read("reporter,player\nANN,BOB"), /Line 2 holds several ids/);
});
