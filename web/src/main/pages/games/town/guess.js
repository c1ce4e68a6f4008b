import { buildingAt, groundAt, isOpen, keyOf } from "./view.js";

/** @import { Stocks, View } from "./view.js" */

/**
 * Changes a view as the server is expected to. It checks only what the picture needs: a refusal takes the guess back.
 * @param {View} view
 * @param {import("/sdk/meanwhile.js").Command} command
 * @param {number} age now
 */
export function guess(view, command, age) {
  const { type, x, y } = command;
  const tile = { x, y };
  const { catalog } = view;
  const building = buildingAt(view, tile);
  const pay = (/** @type {Stocks} */ cost) =>
    Object.entries(cost).forEach(([stock, amount]) => (view.stocks[stock] -= amount));
  const cover = (/** @type {string} */ ground) => {
    view.map.rows[y] = view.map.rows[y].slice(0, x) + ground + view.map.rows[y].slice(x + 1);
  };

  if (building) {
    guessAtBuilding(view, building, command, age, pay);
  } else if (type === "build") {
    const kind = catalog.buildings[command.building];
    if (!kind || !isOpen(view, tile, kind.size)) return;
    const doneAt = age + kind.levels[0].buildSeconds;
    view.buildings[keyOf(tile)] = { type: command.building, x, y, size: kind.size, level: 0, status: "site", doneAt };
    pay(kind.levels[0].cost);
  } else if (type === "road" && isOpen(view, tile, 1)) {
    cover("#");
    pay(catalog.roadCost);
  } else if (type === "plantTree" && catalog.trees && isOpen(view, tile, 1)) {
    view.trees[keyOf(tile)] = { x, y, ripeAt: age + catalog.trees.growSeconds };
    pay(catalog.trees.cost);
  } else if (type === "fell" || type === "demolish") {
    delete view.trees[keyOf(tile)];
    if ("T#+".includes(groundAt(view, tile) ?? ".")) cover(".");
  } else if (type === "buyLand") {
    view.map.plots[keyOf({ x: x - (x % view.map.plotSize), y: y - (y % view.map.plotSize) })] = "owned";
    pay(view.map.plotPrice ?? {});
  }
}

/**
 * @param {View} view
 * @param {import("./view.js").Building} building
 * @param {import("/sdk/meanwhile.js").Command} command
 * @param {number} age
 * @param {(cost: Stocks) => void} pay
 */
function guessAtBuilding(view, building, { type, crop }, age, pay) {
  const next = view.catalog.buildings[building.type]?.levels[building.level];
  if (type === "demolish") {
    delete view.buildings[keyOf(building)];
  } else if (type === "upgrade" && next) {
    building.doneAt = age + next.buildSeconds;
    pay(next.cost);
  } else if (type === "hurry" && building.doneAt !== undefined) {
    Object.assign(building, { doneAt: undefined, level: building.level + 1, status: "working" });
  } else if (type === "pause" || type === "resume") {
    building.status = type === "pause" ? "paused" : "working";
  } else if (type === "plant" && view.catalog.crops[crop]) {
    Object.assign(building, { crop, ripeAt: age + view.catalog.crops[crop].growSeconds });
    pay(view.catalog.crops[crop].cost);
  } else if (type === "harvest") {
    Object.assign(building, { crop: undefined, ripeAt: undefined });
  }
}
