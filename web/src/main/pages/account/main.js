import { AccountPage } from "./core/account-page.js";
import { connect } from "./core/bridge.js";
import { openSandbox } from "./core/sandbox.js";

/**
 * What a panel is given.
 * @typedef {object} Page
 * @property {typeof import("./core/ui.js").h} h
 * @property {import("./core/texts.js").Texts["t"]} t
 * @property {import("./core/ui.js").Ui} ui
 * @property {import("./core/api.js").Api} api
 * @property {import("./core/saves.js").Saves} saves
 * @property {import("./core/account.js").Account} account
 * @property {import("./core/bridge.js").Host} host
 */

/** @typedef {(page: Page, options: Record<string, any>) => Promise<import("./core/ui.js").Content>} Panel */

new AccountPage(connect, openSandbox).draw();
