import { html } from "../ui/html.js";
import { bytes, count, time } from "../ui/format.js";
import { List } from "../ui/load.js";
import { Action, Badge, Heading } from "../ui/parts.js";
import { publish } from "./publish.js";

/** @import {Json} from "../api.js" */

/** @param {Json} rollout */
export function share({ percent, players }) {
  const named = players.length > 0 && count(players.length, "named player");
  if (!percent) return html`<${Badge} tone=${named && "warn"}>${named || "nobody"}<//>`;
  return html`<${Badge} tone="good">${percent === 100 ? "everyone" : `${percent}%`}${named && ` and ${named}`}<//>`;
}

/** Who has it now: by its rollout, and through experiments. @param {Json} release */
export function audience({ rollout, experiments }) {
  const rolledOut = rollout.percent > 0 || rollout.players.length > 0;
  const groups = experiments.map(
    (/** @type {Json} */ { key, group, running, players }) =>
      html`<div>
        <${Badge} tone=${running ? "good" : "warn"}>${count(players, running ? "player" : "tester")}<//> in the group
        <bdi>${group}</bdi> of <a href="#/experiments/${key}">${key}</a>
      </div>`,
  );
  return [(rolledOut || !groups.length) && share(rollout), groups];
}

/** @param {Json} target */
export function devices({ platforms, minBuild, maxBuild }) {
  const parts = [platforms?.join(", "), minBuild && `from ${minBuild}`, maxBuild && `up to ${maxBuild}`];
  return parts.filter(Boolean).join(" ") || "All";
}

/** @type {import("../ui/parts.js").Columns} */
const COLUMNS = {
  Release: ({ name }) => html`<a href="#/releases/${name}">${name}</a>`,
  "Who gets it": (release) =>
    html`${audience(release)} ${release.scheduled.length > 0 && html`<${Badge}>scheduled<//>`}`,
  Devices: (release) => devices(release.target),
  Files: (release) => `${count(release.fileCount, "file")}, ${bytes(release.size)}`,
  Published: (release) => time(release.createdAt),
};

export function Releases() {
  return html`<${Heading}
      title="Releases"
      about="Layers of files over what the game shipped with. The newest lies on top."
    >
      <${Action} needs="live-ops" class="primary" onClick=${publish}>New release<//>
    <//>
    <div class="card">
      <${List}
        from="/releases"
        columns=${COLUMNS}
        empty="Upload a folder to change art, texts or rules with no store update."
      />
    </div>`;
}
