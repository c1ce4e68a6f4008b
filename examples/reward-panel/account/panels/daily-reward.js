export const texts = {
  en: {
    "reward.title": "Daily reward",
    "reward.claim": "Claim today's reward",
    "reward.got": "Day {streak}: you got {reward}.",
    "reward.next": "Come back after {when}.",
    "item.coins": "{amount} coins",
    "item.gems": "{amount} gems",
  },
  es: {
    "reward.title": "Premio diario",
    "reward.claim": "Recoger el premio de hoy",
    "reward.got": "Día {streak}: has ganado {reward}.",
    "reward.next": "Vuelve después del {when}.",
    "item.coins": "{amount} monedas",
    "item.gems": "{amount} gemas",
  },
};

/** @type {import("../../../../web/src/main/pages/account/main.js").Panel} */
export default async function dailyReward({ h, t, ui, api }) {
  const { id, view } = await api.get("/v1/city?type=daily-reward");
  const title = h("h2", {}, t("reward.title"));
  const next = new Date(view.nextClaimAt);
  if (next <= new Date()) {
    const claim = async () => void (await api.call("POST", `/v1/cities/${id}/commands`, { type: "claim" }));
    return [title, ui.button(t("reward.claim"), claim, "primary")];
  }
  const items = Object.entries(view.lastReward).map(([item, amount]) =>
    t(`item.${item}`, { amount }, `{amount} ${item}`),
  );
  return [
    title,
    h("p", {}, t("reward.got", { streak: view.streak, reward: items.join(" + ") })),
    h("small", {}, t("reward.next", { when: next })),
  ];
}
