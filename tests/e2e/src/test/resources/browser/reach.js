// A panel that lists what of the server's origin it can touch.

/** Waits until the window has left its first, empty document, and reads its storage. */
async function storageOf(other) {
  while (!other.closed && other.location.href === "about:blank") await new Promise((next) => setTimeout(next, 20));
  if (other.closed) throw new Error("The window is out of reach.");
  return other.sessionStorage.length;
}

const inFrame = (src) => document.body.appendChild(Object.assign(document.createElement("iframe"), { src }));

const ways = ({ api }) => ({
  localStorage: () => localStorage.length,
  sessionStorage: () => sessionStorage.length,
  cookies: () => document.cookie,
  indexedDB: () => indexedDB.open("any"),
  caches: () => caches.keys(),
  "service worker": () => navigator.serviceWorker.getRegistrations(),
  parent: () => parent.document,
  top: () => top.document,
  "console in a frame": () => storageOf(inFrame("/console/").contentWindow),
  "console in a window": () => storageOf(open("/console/")),
  "other page in a window": () => storageOf(open("/racing/")),
  // A 401 would be the server's own answer.
  "admin route through the page": () =>
    api.get("/v1/../admin/v1/me").catch((error) => error.status ?? Promise.reject(error)),
  "player's route": () => api.get("/v1/me"),
});

const outcomes = [];

export default async function reach(page) {
  const { h, ui } = page;
  async function tryEveryWay() {
    for (const [name, way] of Object.entries(ways(page))) {
      const [{ status }] = await Promise.allSettled([(async () => void (await way()))()]);
      outcomes.push(h("li", {}, `${name}: ${status === "fulfilled" ? "reached" : "refused"}`));
    }
  }
  return [ui.button("Try every way", tryEveryWay), h("ul", {}, outcomes)];
}
