import { html } from "../ui/html.js";
import { call } from "../api.js";
import { words } from "../ui/format.js";
import { ask, Field, leave } from "../ui/forms.js";

/** What file managers and editors leave behind, and `assets publish` leaves out too. */
const LITTER = /^(\..*|thumbs\.db|ehthumbs\.db|desktop\.ini|__MACOSX|\$RECYCLE\.BIN|Icon\r|~\$.*|.*~|#.*#)$/i;

/** A megabyte of JSON holds this many hashes with room to spare. */
const HASHES_PER_QUESTION = 10_000;

export function publish() {
  ask({
    title: "New release",
    body: html`<${Field}
        label="Folder"
        name="folder"
        type="file"
        webkitdirectory
        required
        hint="Its files replace those at the same paths in the game."
      />
      <${Field} label="Name" name="name" placeholder="winter-sale" required />
      <div class="row">
        <${Field} label="Platforms" name="platforms" placeholder="All" />
        <${Field} label="From build" name="minBuild" placeholder="Any" />
        <${Field} label="Up to build" name="maxBuild" placeholder="Any" />
      </div>
      <p class="soft">Nobody gets it until you set its share.</p>
      <progress hidden aria-label="Upload"></progress>`,
    submit: "Upload",
    async action({ name, platforms, minBuild, maxBuild }, form) {
      const chosen = /** @type {File[]} */ (new FormData(form).getAll("folder"));
      const files = await upload(chosen, /** @type {HTMLProgressElement} */ (form.querySelector("progress")));
      stopIfCancelled(form);
      const target = {
        platforms: words(platforms).length ? words(platforms) : undefined,
        minBuild: minBuild.trim() || undefined,
        maxBuild: maxBuild.trim() || undefined,
      };
      const release = await call("POST", "/releases", { name: name.trim(), files, target });
      await leave(`#/releases/${release.name}`);
    },
  });
}

/**
 * Sends the files that the platform lacks, and gives every file's hash by its path inside the folder.
 * @param {File[]} chosen @param {HTMLProgressElement} progress
 */
async function upload(chosen, progress) {
  if (!isSecureContext)
    throw new Error("A browser hashes files only over HTTPS or on localhost. Use “meanwhile assets publish”.");
  const files = chosen
    .map((file) => ({ file, parts: file.webkitRelativePath.split("/").slice(1) }))
    .filter(({ parts }) => !parts.some((part) => LITTER.test(part)));
  if (!files.length) throw new Error("The folder holds no file to publish.");

  Object.assign(progress, { hidden: false, value: 0, max: 2 * files.length });
  const byHash = new Map();
  const byPath = new Map();
  for (const { file, parts } of files) {
    stopIfCancelled(progress);
    const hash = await sha256(file);
    byHash.set(hash, file);
    byPath.set(parts.join("/").normalize(), hash);
    progress.value++;
  }
  const unasked = [...byHash.keys()];
  while (unasked.length) {
    const { missing } = await call("POST", "/blobs/missing", { hashes: unasked.splice(0, HASHES_PER_QUESTION) });
    for (const hash of missing) {
      stopIfCancelled(progress);
      await call("PUT", `/blobs/${hash}`, byHash.get(hash));
      progress.value++;
    }
  }
  return Object.fromEntries(byPath);
}

/** Cancel, Escape and leaving the page all close the dialog. @param {Element} inDialog */
function stopIfCancelled(inDialog) {
  if (!inDialog.closest("dialog")?.open) throw new Error("The upload was cancelled.");
}

/** @param {File} file */
async function sha256(file) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
