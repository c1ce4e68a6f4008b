import { html, useState } from "/lib/preact.js";
import { backend, t } from "../backend.js";
import { explain } from "../ui/explain.js";
import { Share, linkTo, onSubmit, useClock, useResult } from "../ui/parts.js";

/** No frame tells of other players' rights, so these lists are read again. */
const REFRESH_MILLIS = 5_000;
const PLAYER_ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;

/**
 * Makes calls that change who may build, and says why one failed.
 * @param {() => void} [onChanged]
 */
function useChanges(onChanged) {
  const [fault, setFault] = useState("");
  const change = async (/** @type {Promise<unknown>} */ call) => {
    try {
      await call;
      setFault("");
      onChanged?.();
      return true;
    } catch (error) {
      setFault(explain(error, "builders"));
      return false;
    }
  };
  return { change, setFault, alert: fault && html`<p class="fault" role="alert">${fault}</p>` };
}

/**
 * The owner's card: who builds here, and how to ask another.
 * @param {{id: string, me: string}} props
 */
export function MyTown({ id, me }) {
  const { cities } = backend;
  const { value, reload } = useResult(
    () => Promise.all([cities.builders(id), cities.invited(id)]),
    [useClock(REFRESH_MILLIS)],
  );
  const [builders = [], invited = []] = value ?? [];
  const { change, setFault, alert } = useChanges(reload);
  const invite = onSubmit(async ({ player }, form) => {
    const [playerId] = PLAYER_ID.exec(player.toLowerCase()) ?? [];
    if (!playerId || playerId === me) setFault(t("builders.notAnId"));
    else if (await change(cities.invite(id, playerId))) form.reset();
  });
  /** @type {(playerId: string, name: string, action: string) => unknown} */
  const row = (playerId, name, action) => html`<li key=${playerId}>
    <span>${name}</span><button onClick=${() => change(cities.removeBuilder(id, playerId))}>${action}</button>
  </li>`;
  return html`<section class="card">
    <h1>${t("town.mine")}</h1>
    <${Share} label=${t("town.share")} text=${linkTo(`#/town/${id}`)} />
    <h2>${t("builders.title")}</h2>
    <ul class="list" aria-label=${t("builders.title")}>
      ${builders.filter((builder) => builder.id !== me).map((builder) => row(builder.id, builder.name, t("builders.remove")))}
      ${invited.map(({ playerId }) => row(playerId, t("builders.invited", { id: playerId.slice(0, 8) }), t("builders.withdraw")))}
    </ul>
    <form class="field" onSubmit=${invite}>
      <label>${t("builders.playerId")}<input name="player" autocomplete="off" required /></label>
      <button>${t("builders.invite")}</button>
    </form>
    ${alert}
    <p class="soft">${t("builders.how")}</p>
  </section>`;
}

/**
 * The card of anyone else: whose town this is, and what I may do in it.
 * @param {{id: string, me: string, owner: string, role: string}} props
 */
export function TheirTown({ id, me, owner, role }) {
  const { change, alert } = useChanges();
  const leave = () => change(backend.cities.leave(id));
  return html`<section class="card">
    <h1>${t("town.theirs", { owner })}</h1>
    <p role="status">${t(`builders.role.${role}`, { owner })}</p>
    ${role === "visitor" && html`<${Share} label=${t("builders.myId")} text=${me} />`}
    ${
      role === "invited" &&
      html`<p class="row">
        <button class="primary" onClick=${() => change(backend.cities.accept(id))}>${t("builders.accept")}</button>
        <button onClick=${leave}>${t("builders.decline")}</button>
      </p>`
    }
    ${role === "builder" && html`<button onClick=${() => confirm(t("builders.sureToLeave", { owner })) && leave()}>${t("builders.leave")}</button>`}
    ${alert}
    <a href="#/town">${t("town.home")}</a>
  </section>`;
}

/**
 * Links to the towns that I am invited to, or build in.
 * @param {{me: string}} props
 */
export function OtherTowns({ me }) {
  const { cities } = backend;
  const { value } = useResult(() => Promise.all([cities.invitations(), cities.list()]), [useClock(REFRESH_MILLIS)]);
  const [invitations = [], towns = []] = value ?? [];
  const links = [
    ...invitations.map(({ cityId, type, ownerName }) => ({
      id: cityId,
      type,
      text: t("builders.invitation", { owner: ownerName }),
    })),
    ...towns
      .filter(({ ownerId }) => ownerId !== me)
      .map(({ id, type, ownerName }) => ({ id, type, text: t("town.theirs", { owner: ownerName }) })),
  ].filter(({ type }) => type === "town");
  if (links.length === 0) return null;
  return html`<section class="card">
    <h2>${t("builders.elsewhere")}</h2>
    <ul class="list">${links.map(({ id, text }) => html`<li><span><a href="#/town/${id}">${text}</a></span></li>`)}</ul>
  </section>`;
}
