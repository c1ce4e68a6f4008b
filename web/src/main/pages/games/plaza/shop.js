import { html } from "/lib/preact.js";
import { t } from "../backend.js";
import { Amounts, Art } from "../ui/parts.js";

/** @typedef {Record<string, number>} Counts */
/** @typedef {{coins: number, fish: Counts, hats: string[], prices: {fish: Counts, hats: Counts}}} Purse */
/** @typedef {(command: import("/sdk/meanwhile.js").Command) => unknown} Send */

const MOST_IN_A_SALE = 1_000;

/** @param {{purse: Purse, wearing: string | undefined, send: Send}} props */
export function HatShop({ purse, wearing, send }) {
  const caught = Object.entries(purse.fish).filter(([fish, count]) => count > 0 && fish in purse.prices.fish);
  const hats = Object.entries(purse.prices.hats).sort(([, a], [, b]) => a - b);
  return html`<section class="card">
    <h2 class="spread">${t("plaza.shop")}<${Amounts} of=${{ coins: purse.coins }} /></h2>
    <div class="hats">
      ${hats.map(([hat, price]) => {
        const owned = purse.hats.includes(hat);
        const command = owned ? { type: "wear", hat: hat === wearing ? undefined : hat } : { type: "buy", hat };
        return html`<button class="tile" aria-pressed=${hat === wearing} onClick=${() => send(command)}>
          <${Art} name="plaza/hat-${hat}" alt=${t(`hat.${hat}`)} />
          ${owned ? t(hat === wearing ? "plaza.worn" : "plaza.wear") : html`<${Amounts} of=${{ coins: price }} />`}
        </button>`;
      })}
    </div>
    ${caught.length === 0 && html`<p class="soft">${t("plaza.noFish")}</p>`}
    <ul class="list">
      ${caught.map(([fish, all]) => {
        const count = Math.min(all, MOST_IN_A_SALE);
        return html`<li>
          <span><${Art} name="icons/${fish}" /> ${all} × ${t(`stock.${fish}`)}</span>
          <button onClick=${() => send({ type: "sell", fish, count })}>
            ${t("plaza.sell")} <${Amounts} of=${{ coins: count * purse.prices.fish[fish] }} />
          </button>
        </li>`;
      })}
    </ul>
  </section>`;
}
