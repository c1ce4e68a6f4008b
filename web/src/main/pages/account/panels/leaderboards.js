/** @typedef {{rank: number, playerId: string, name: string, score: number}} Standing */

/** @type {import("../main.js").Panel} */
export default async function leaderboards({ h, t, api }, { boards, top = 5 }) {
  /** @type {string[]} */
  const names =
    boards ?? (await api.get("/v1/leaderboards")).items.map((/** @type {{name: string}} */ board) => board.name);

  /** @param {string} name */
  async function board(name) {
    /** @type {{items: Standing[], me: Standing | null}} */
    const { items, me } = await api.get(`/v1/leaderboards/${encodeURIComponent(name)}?limit=${top}`);
    const isMe = (/** @type {Standing} */ standing) => standing.playerId === me?.playerId;
    const rows = (me && !items.some(isMe) ? [...items, me] : items).map((standing) =>
      h(
        "li",
        { "aria-current": isMe(standing) && "true" },
        h("span", { class: "rank" }, standing.rank),
        h("bdi", {}, standing.name),
        t("boards.score", standing),
      ),
    );
    return [h("h3", {}, t(`board.${name}`, {}, name)), rows.length ? h("ul", {}, rows) : h("p", {}, t("boards.empty"))];
  }
  return names.length > 0 && [h("h2", {}, t("boards.title")), await Promise.all(names.map(board))];
}
