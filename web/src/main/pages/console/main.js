import { html, render, useEffect, useRef, useState } from "./ui/html.js";
import { call, may, news, operator, refreshRole, setOperator } from "./api.js";
import { Audit } from "./audit/log.js";
import { DeadLetters } from "./dead-letters.js";
import { Experiment } from "./experiments/experiment.js";
import { Experiments } from "./experiments/list.js";
import { Leaderboards } from "./leaderboards.js";
import { changeMyPassword, Operators } from "./operators.js";
import { Overview } from "./overview.js";
import { Players } from "./players/list.js";
import { Player } from "./players/player.js";
import { Releases } from "./releases/list.js";
import { Release } from "./releases/release.js";
import { RepairJob } from "./repairs/job.js";
import { Repairs } from "./repairs/list.js";
import { Room, Rooms } from "./rooms.js";
import { SignIn } from "./sign-in.js";
import { Badge, Empty, Heading } from "./ui/parts.js";

/** `#/path` shows `list`, and `#/path/id` shows `one`. */
const SECTIONS = [
  { path: "", title: "Overview", list: Overview },
  { path: "players", title: "Players", list: Players, one: Player },
  { path: "releases", title: "Releases", list: Releases, one: Release },
  { path: "experiments", title: "Experiments", list: Experiments, one: Experiment },
  { path: "repairs", title: "Repair jobs", list: Repairs, one: RepairJob },
  { path: "rooms", title: "Rooms", list: Rooms, one: Room },
  { path: "leaderboards", title: "Leaderboards", list: Leaderboards, one: Leaderboards },
  { path: "dead-letters", title: "Dead letters", list: DeadLetters },
  { path: "operators", title: "Operators", list: Operators, role: "admin" },
  { path: "audit", title: "Audit log", list: Audit, one: Audit },
];

const ROLE_CHECK_MILLIS = 5000;

function Console() {
  const [me, setMe] = useState(operator());
  const [visit, setVisit] = useState(0);
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    news.addEventListener("session", () => setMe(operator()));
    addEventListener("hashchange", () => {
      setVisit((before) => before + 1);
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    });
    refreshRole();
    setInterval(() => document.hidden || refreshRole(), ROLE_CHECK_MILLIS);
  }, []);
  if (!me) return html`<${SignIn} />`;

  // Ids go into the paths of calls, so a link can hold nothing but an id's own characters.
  const [, path = "", id] = /^#\/([a-z-]*)(?:\/(\w[\w.:-]*))?(?:\?|$)/.exec(location.hash) ?? [];
  const sections = SECTIONS.filter((each) => may(each.role ?? "viewer"));
  const section = sections.find((each) => each.path === path);
  const Page = (id ? section?.one : section?.list) ?? NotFound;
  document.title = `${section?.title ?? "Not found"} · Meanwhile`;
  return html`<div class="shell">
    <header>
      <a class="brand" href="#/"><img src="logo.svg" alt="" />Meanwhile</a>
      <nav aria-label="Sections">
        ${sections.map(
          (each) => html`<a href="#/${each.path}" aria-current=${each === section && "page"}>${each.title}</a>`,
        )}
      </nav>
      <div class="me">
        <span>${me.name} <${Badge}>${me.role}<//></span>
        ${me.name !== "admin-key" && html`<button class="plain" onClick=${changeMyPassword}>Password</button>`}
        <button class="plain" onClick=${signOut}>Sign out</button>
      </div>
    </header>
    <main ref=${main} tabindex="-1"><${Page} key="${visit} ${path} ${id}" id=${id} /></main>
  </div>`;
}

function NotFound() {
  return html`<${Heading} title="Not found" /><${Empty}>There is no such page for your role.<//>`;
}

async function signOut() {
  await Promise.allSettled([call("POST", "/auth/sign-out")]);
  setOperator(null);
}

render(html`<${Console} />`, document.body);
