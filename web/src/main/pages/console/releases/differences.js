import { html, useState } from "../ui/html.js";
import { getAll, query } from "../api.js";
import { bytes } from "../ui/format.js";
import { Field } from "../ui/forms.js";
import { List, Load } from "../ui/load.js";
import { Badge, Card } from "../ui/parts.js";
import { compareLines, Lines } from "./lines.js";

/** @import {View} from "../../lib/preact.js" */
/** @import {Json} from "../api.js" */

/** @type {Record<string, string>} */
const IMAGES = {
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
  avif: "image/avif",
  svg: "image/svg+xml",
};
const TEXTS = ["json", "txt", "csv", "css", "js", "html", "xml", "yaml", "yml", "toml", "ini", "md", "lua"];
const LARGEST_IMAGE = 8 * 1024 * 1024;
const LARGEST_TEXT = 1024 * 1024;

/** Each file of a release beside the one that it covers. @param {{release: Json}} props */
export function Differences({ release }) {
  const [against, setAgainst] = useState("");

  /** @param {Json[]} all */
  function choice(all) {
    const others = all.filter(({ name }) => name !== release.name).map(({ name }) => [name, name]);

    const options = Object.fromEntries([["", "The live releases beneath it"], ...others]);
    const choose = (/** @type {Json} */ event) => setAgainst(event.target.value);
    return html`<${Field} label="Compare with" options=${options} initial=${against} onChange=${choose} />`;
  }

  /** @param {Json[]} files */
  const pairs = (files) =>
    files.flatMap(({ path, variants }) =>
      variants.map((/** @type {Json} */ variant) => {
        const where = variants.length > 1 && `on ${variant.platforms.join(", ") || "other platforms"}`;
        return html`<${Pair} key="${path} ${where}" path=${path} where=${where} against=${against} ...${variant} />`;
      }),
    );
  const from = query(`/releases/${release.name}/changes`, { against });
  return html`<${Card} title="What differs">
    <div class="filters"><${Load} from="releases" using=${() => getAll("/releases")}>${choice}<//></div>
    <${List} from=${from} limit=${10} empty="It holds no file.">${pairs}<//>
  <//>`;
}

/** @param {{path: string, where: string | false, against: string, change: string, before?: Json, after?: Json}} props */
function Pair({ path, where, against, change, before, after }) {
  const gone = against ? `only in ${against}` : "back to the shipped file";
  const label = { added: "new", removed: gone }[change] ?? change;
  const extension = path.slice(path.lastIndexOf(".") + 1).toLowerCase();
  const isImage = Object.hasOwn(IMAGES, extension);
  const load = () => Promise.all([before, after].map((file) => preview(file, extension)));

  /** @param {(string | null)[]} contents */
  function sides([old, fresh]) {
    // Beside a file that cannot be shown, no line is known to differ.
    const changes = isImage ? [] : compareLines(old ?? (before && fresh) ?? "", fresh ?? (after && old) ?? "");
    /** @param {Json | undefined} file @param {string | null} content @param {"del" | "ins"} mark */
    const show = (file, content, mark) =>
      content !== null &&
      (isImage
        ? html`<img src=${content} alt="${path} in ${origin(file)}" />`
        : html`<${Lines} changes=${changes} mark=${mark} />`);
    return html`<div class="sides">
      <${Side} title="Before" file=${before}>${show(before, old, "del")}<//>
      <${Side} title="After" file=${after}>${show(after, fresh, "ins")}<//>
    </div>`;
  }
  return html`<article class="difference">
    <h3>
      <code>${path}</code> <${Badge} tone=${change !== "same" && "warn"}>${label}<//>
      ${where && html` <span class="soft">${where}</span>`}
    </h3>
    ${change !== "same" && html`<${Load} from="${before?.sha256} ${after?.sha256}" using=${load}>${sides}<//>`}
  </article>`;
}

/** @param {{title: string, file?: Json, children: View}} props */
function Side({ title, file, children }) {
  return html`<figure>
    <figcaption>${title}${file && `: ${origin(file)}, ${bytes(file.size)}`}</figcaption>
    ${children || html`<p class="empty">${file ? "No preview" : "What the game shipped with, if anything"}</p>`}
  </figure>`;
}

/** @param {Json} [file] */
function origin(file) {
  if (file?.source === "default") return "the server's default";
  return file?.source === "build" ? `the build ${file.name}` : file?.name;
}

/**
 * A file's text, or a picture's address. That is a data: URL, since an SVG opened from a blob: URL would run its scripts
 * as the console.
 * @param {Json | undefined} file @param {string} extension @returns {Promise<string | null>}
 */
async function preview(file, extension) {
  const type = Object.hasOwn(IMAGES, extension) && IMAGES[extension];
  if (!file || !(type || TEXTS.includes(extension)) || file.size > (type ? LARGEST_IMAGE : LARGEST_TEXT)) return null;
  const response = file.source === "default" ? new Response(file.text) : await fetch(`/v1/blobs/${file.sha256}`);
  if (!response.ok) throw new Error(`The file could not be fetched: the server answered ${response.status}.`);
  if (!type) return response.text();
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([await response.blob()], { type }));
  return new Promise((resolve) => (reader.onloadend = () => resolve(/** @type {string | null} */ (reader.result))));
}
