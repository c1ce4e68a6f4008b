/** Puts an audit entry into words. The log stores only the request, so entries of any age read alike. */

import { html } from "../ui/html.js";
import { audience, count, duration, number, playerLink, signed, time } from "../ui/format.js";

/** @import {View} from "../../lib/preact.js" */
/** @import {Json} from "../api.js" */

/** @param {string} section @param {string} id @param {string} [text] */
const link = (section, id, text = id) => html`<a href="#/${section}/${id}">${text}</a>`;
const release = (/** @type {string} */ name) => html`the release ${link("releases", name)}`;
const experiment = (/** @type {string} */ key) => html`the experiment ${link("experiments", key)}`;
const job = (/** @type {string} */ id) => link("repairs", id, id.slice(0, 8));
const short = (/** @type {string} */ id) => html`<code title=${id}>${id.slice(0, 8)}</code>`;

/**
 * What the operator did, by route. Each gets the route's variables, `player`, and the fields of the request, which are
 * missing once its player is deleted. The parts that are left are joined with spaces.
 * @type {Record<string, (given: Json) => unknown[]>}
 */
const SENTENCES = {
  "POST /auth/sign-out": () => ["signed out"],
  "PUT /me/password": () => ["changed their password"],
  "POST /operators": ({ name, role }) => ["added the login", name, role && `as ${role}`],
  "PATCH /operators/:name": ({ name, role, newPassword }) =>
    role ? [`made ${name} ${role}`, newPassword && "and set their password"] : ["set the password of", name],
  "DELETE /operators/:name": ({ name }) => ["removed the login", name],
  "POST /keys": ({ name, role }) => ["made the API key", name, role && `as ${role}`],
  "DELETE /keys/:name": ({ name }) => ["revoked the API key", name],

  "PATCH /players/:id": ({ player, name }) => ["renamed", player, name && html`to <bdi>${name}</bdi>`],
  "DELETE /players/:id": ({ id }) => ["deleted the player", short(id)],
  "POST /players/:id/ban": ({ player, until }) => ["banned", player, until && html`until ${time(until)}`],
  "DELETE /players/:id/ban": ({ player }) => ["lifted the ban on", player],
  "POST /players/:id/mute": ({ player, until }) => ["muted", player, until && html`until ${time(until)}`],
  "DELETE /players/:id/mute": ({ player }) => ["lifted the mute on", player],
  "POST /players/:id/sign-out": ({ player, endGuestSecrets }) => [
    "signed",
    player,
    "out of every device",
    endGuestSecrets && "and ended their guest secrets",
  ],
  "POST /players/:id/transfer-code": ({ player }) => ["made a transfer code for", player],
  "POST /players/:id/grants": ({ player, changes }) => ["granted", changes && amounts(changes), "to", player],
  "PUT /players/:id/saves/:slot": ({ player, slot }) => [`uploaded the save ${slot} of`, player],
  "POST /players/:id/saves/:slot/restore": ({ player, slot, version, conflictId }) => [
    `restored the save ${slot} of`,
    player,
    version ? `from version ${version}` : conflictId && "from a conflict",
  ],
  "POST /players/:id/saves/:slot/repair": ({ player, slot, repairer }) => [
    `repaired the save ${slot} of`,
    player,
    repairer && `with ${repairer}`,
  ],
  "PUT /leaderboards/:board/scores/:id": ({ player, board, score }) => [
    "set the score of",
    player,
    `on ${board}`,
    score !== undefined && `to ${number(score)}`,
  ],
  "DELETE /leaderboards/:board/scores/:id": ({ player, board }) => ["removed the score of", player, `on ${board}`],

  "POST /repair-jobs": ({ dryRun, slot, repairer, percent, listed }) => [
    dryRun ? "started a dry run to" : "started a job to",
    repairer ? `repair the save ${slot} with ${repairer}` : `restore the save ${slot}`,
    `for ${audience(percent, listed)}`,
  ],
  "POST /repair-jobs/:id/run": ({ id }) => ["ran the dry run", job(id), "for real"],
  "POST /repair-jobs/:id/cancel": ({ id }) => ["stopped the repair job", job(id)],
  "POST /repair-jobs/:id/undo": ({ id }) => ["undid the repair job", job(id)],

  "POST /blobs/missing": () => ["asked which files need uploading"],
  "PUT /blobs/:hash": ({ hash }) => ["uploaded the file", short(hash)],
  "POST /releases": ({ name, files }) => ["published", release(name), files >= 0 && `with ${count(files, "file")}`],
  "DELETE /releases/:name": ({ name }) => ["deleted the release", name],
  "PUT /releases/:name/rollout": ({ name, percent, players, at }) => [
    ...(percent === 0 && !players?.length
      ? ["rolled back", release(name)]
      : ["rolled out", release(name), percent >= 0 && `to ${audience(percent, players?.length)}`]),
    at && html`as of ${time(at)}`,
  ],
  "PUT /builds/:platform/:build": ({ platform, build }) => [`registered the files of build ${build} for ${platform}`],
  "DELETE /builds/:platform/:build": ({ platform, build }) => [`removed the build ${build} for ${platform}`],

  "POST /experiments": ({ key }) => ["drafted", key ? experiment(key) : "an experiment"],
  "PUT /experiments/:key": ({ key }) => ["edited", experiment(key)],
  "DELETE /experiments/:key": ({ key }) => ["discarded the experiment", key],
  "PATCH /experiments/:key": ({ key, percent }) => ["set the share of", experiment(key), `to ${percent}%`],
  "POST /experiments/:key/start": ({ key }) => ["started", experiment(key)],
  "POST /experiments/:key/stop": ({ key }) => ["stopped", experiment(key)],
  "POST /experiments/:key/promote": ({ key, group }) => [`promoted the group ${group} of`, experiment(key)],
  "PUT /experiments/:key/testers/:id": ({ key, player, group }) => [
    "made",
    player,
    "a tester of",
    experiment(key),
    group && `in the group ${group}`,
  ],
  "DELETE /experiments/:key/testers/:id": ({ key, player }) => ["took the tester", player, "out of", experiment(key)],

  "POST /cities/:id/skip": ({ id, seconds }) => ["moved the city", short(id), "forward by", duration(seconds)],
  "POST /cities/:id/snapshots": ({ id }) => ["took a snapshot of the city", short(id)],
  "POST /cities/:id/restore": ({ id, snapshot }) => ["restored the city", short(id), `from snapshot ${snapshot}`],
  "DELETE /rooms/:id": ({ id }) => ["ended the room", short(id)],

  "POST /dead-letters/:service/retry": (given) => ["retried", deadLetters(given)],
  "POST /dead-letters/:service/discard": (given) => ["discarded", deadLetters(given)],
};

const ROUTES = Object.entries(SENTENCES).map(([route, sentence]) => ({
  pattern: new RegExp(`^${route.replace(" ", " /admin/v1").replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`),
  sentence,
}));

/** @param {Json} entry @returns {View} what follows the operator's name, or nothing for a route that is unknown here */
export function describe({ method, route, details, playerId, playerName }) {
  for (const { pattern, sentence } of ROUTES) {
    const match = pattern.exec(`${method} ${route}`);
    if (!match) continue;
    const variables = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
    const player = playerId && playerLink(playerId, playerName);
    const parts = sentence({ ...details, ...Object.fromEntries(variables), player }).filter(Boolean);
    return /** @type {View} */ (parts.flatMap((part, index) => (index ? [" ", part] : [part])));
  }
  return undefined;
}

/** @param {Json} given */
function deadLetters({ service, from, to }) {
  return `${from === to ? "a dead letter" : "dead letters"} of ${service}`;
}

/** @param {Record<string, number>} changes */
function amounts(changes) {
  return Object.entries(changes)
    .map(([item, amount]) => `${signed(amount)} ${item}`)
    .join(", ");
}
