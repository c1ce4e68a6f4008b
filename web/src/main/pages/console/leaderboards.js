import { html } from "./ui/html.js";
import { call, query } from "./api.js";
import { wholeId } from "./players/list.js";
import { Filters, useFilters } from "./ui/filters.js";
import { number, playerLink } from "./ui/format.js";
import { ask, Field, Reason } from "./ui/forms.js";
import { List, Load } from "./ui/load.js";
import { Action, Empty, Heading } from "./ui/parts.js";

/** @import {Json} from "./api.js" */

/** @type {Record<string, string>} */
const WORDS = {
  best: "Each player's best score",
  latest: "Each player's latest score",
  sum: "The sum of each player's scores",
  daily: "of the day",
  weekly: "of the week",
  allTime: "of all time",
};

/** @param {{id?: string}} props */
export function Leaderboards({ id }) {
  /** @param {{items: Json[]}} boards */
  function show({ items }) {
    const board = items.find((each) => each.name === id) ?? items[0];
    if (!board) return html`<${Empty}>No game declares a leaderboard.<//>`;
    return html`<nav class="tabs" aria-label="Boards">
        ${items.map(({ name }) => html`<a href="#/leaderboards/${name}" aria-current=${name === board.name && "page"}>${name}</a>`)}
      </nav>
      <${Board} board=${board} />`;
  }
  return html`<${Heading} title="Leaderboards" /><${Load} from="/leaderboards">${show}<//>`;
}

/** @param {{board: Json}} props */
function Board({ board }) {
  const [filters, setFilters] = useFilters();
  const apply = async (/** @type {Json} */ typed) => setFilters({ ...typed, around: await wholeId(typed.around) });
  const score = (/** @type {Json} */ standing, reason = {}) =>
    query(`/leaderboards/${board.name}/scores/${standing.playerId}`, { date: filters.date, ...reason });

  /** @param {Json} standing */
  const correct = (standing) =>
    ask({
      title: `Correct the score of ${standing.name}`,
      body: html`<${Field} label="Score" name="score" type="number" initial=${standing.score} required /><${Reason} />`,
      submit: "Correct",
      action: (values) => call("PUT", score(standing), { ...values, score: Number(values.score) }),
    });

  /** @param {Json} standing */
  const remove = (standing) =>
    ask({
      title: `Remove the score of ${standing.name}?`,
      body: html`<${Reason} />`,
      submit: "Remove",
      danger: true,
      action: (reason) => call("DELETE", score(standing, reason)),
    });

  /** @type {import("./ui/parts.js").Columns} */
  const columns = {
    Rank: (standing) => standing.rank,
    Player: (standing) => playerLink(standing.playerId, standing.name),
    Score: (standing) => number(standing.score),
    Actions: (standing) =>
      html`<${Action} needs="support" onClick=${() => correct(standing)}>Correct<//>
        <${Action} needs="support" onClick=${() => remove(standing)}>Remove<//>`,
  };
  return html`<div class="card">
    <p class="soft">
      ${WORDS[board.keep]} ${WORDS[board.period]}, posted by ${board.clientScores ? "devices" : "the server"}.
    </p>
    <${Filters} onApply=${apply} submit="Show">
      <${Field} label="Around the player id" name="around" initial=${filters.around} />
      ${board.period !== "allTime" && html`<${Field} label="On the day (UTC)" name="date" type="date" initial=${filters.date} />`}
    <//>
    <${List} from=${query(`/leaderboards/${board.name}`, filters)} columns=${columns} empty="There is no score here." />
  </div>`;
}
