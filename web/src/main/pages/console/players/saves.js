import { html } from "../ui/html.js";
import { call, query } from "../api.js";
import { RepairerField } from "../repairs/list.js";
import { bytes, time } from "../ui/format.js";
import { ask, Field, Reason, saveAs, tell } from "../ui/forms.js";
import { List, Load, reloadEverything } from "../ui/load.js";
import { Action, Badge, Card, Table } from "../ui/parts.js";

/** @import {Json} from "../api.js" */
/** @typedef {{path: string, slot: string, version: number}} Slot */

/** @param {{player: Json}} props */
export function Saves({ player }) {
  const from = `/players/${player.id}/saves`;
  /** @param {Json[]} saves */
  const show = (saves) =>
    saves.map((save) => html`<${History} key=${save.slot} path="${from}/${save.slot}" ...${save} />`);
  return html`<${Card} title="Saves"><${List} from=${from} empty="They have no save in the cloud.">${show}<//><//>`;
}

/** @param {Slot} slot */
function History(slot) {
  const { path } = slot;
  /** @type {import("../ui/parts.js").Columns} */
  const columns = {
    Version: (save) =>
      save.conflictId
        ? html`<${Badge} tone="warn">lost a conflict<//>`
        : html`${save.version} ${save.version === slot.version && html`<${Badge} tone="good">newest<//>`}`,
    Saved: (save) => time(save.savedAt),
    From: (save) => (save.cause && save.cause !== "upload" ? `a ${save.cause}` : (save.device?.name ?? "an operator")),
    Label: ({ label, note }) => [label, note && html`<div class="soft">${note}</div>`],
    Size: (save) => bytes(save.size),
    Actions({ version, conflictId }) {
      const from = conflictId ? `${path}/conflicts/${conflictId}` : `${path}/versions/${version}`;
      return html`${
        version !== slot.version &&
        html`<${Action} needs="support" onClick=${() => restore(slot, { version, conflictId })}>Restore<//>`
      } <${Action} needs="support" onClick=${saveAs(from, `${slot.slot}-${version ?? "conflict"}.sav`)}>Download<//>`;
    },
  };
  /** @param {Json} conflicts */
  const losers = ({ items }) =>
    items.length > 0 &&
    html`<details>
      <summary>Uploads that lost a conflict</summary>
      <${Table} rows=${items} columns=${columns} />
    </details>`;
  return html`<div class="heading">
      <h3>${slot.slot}</h3>
      <div class="actions">
        <${Action} needs="support" onClick=${() => repair(slot)}>Repair<//>
        <${Action} needs="support" onClick=${() => replace(slot)}>Upload<//>
      </div>
    </div>
    <${List} from="${path}/versions" limit=${5} columns=${columns} empty="There is no version." />
    <${Load} from="${path}/conflicts">${losers}<//>`;
}

/**
 * Writes over the version that the operator has seen. If there is a newer one, it says so, and the next try replaces that.
 * @param {number} seen
 */
function writerOver(seen) {
  /** @param {string} method @param {string} path @param {Json | Blob} body */
  return (method, path, body) =>
    call(method, path, body, { "If-Match": `"${seen}"` }).catch((refusal) => {
      if (refusal.code !== "save_conflict") throw refusal;
      seen = refusal.problem.currentVersion;
      reloadEverything();
      throw new Error(`There is a newer save, version ${seen}. Press again to replace it; it stays in the history.`);
    });
}

/** @param {Slot} slot @param {Json} source */
function restore({ path, slot, version }, source) {
  const write = writerOver(version);
  ask({
    title: `Restore ${slot}?`,
    body: html`<p>It becomes a new version. The one that it replaces stays in the history.</p>
      <${Reason} />`,
    submit: "Restore",
    action: (reason) => write("POST", `${path}/restore`, { ...source, ...reason }),
  });
}

/** @param {Slot} slot */
function replace({ path, slot, version }) {
  const write = writerOver(version);
  ask({
    title: `Replace ${slot}`,
    body: html`<${Field} label="File" name="file" type="file" required /><${Reason} />`,
    submit: "Upload",
    action: ({ file, reason }) => write("PUT", query(path, { reason }), file),
  });
}

/** @param {Slot} slot */
function repair({ path, slot }) {
  ask({
    title: `Repair ${slot}`,
    body: html`<${RepairerField} /><${Reason} />`,
    submit: "Repair",
    async action(values) {
      const { changed } = await call("POST", `${path}/repair`, values);
      if (!changed) tell("Nothing to repair", html`<p>The repairer found nothing wrong with this save.</p>`);
    },
  });
}
