import { html, useEffect, useMemo, useState } from "../ui/html.js";
import { getAll } from "../api.js";
import { bytes } from "../ui/format.js";
import { Field } from "../ui/forms.js";
import { List, Load } from "../ui/load.js";
import { Badge, Card } from "../ui/parts.js";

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
const LARGEST_TEXT = 128 * 1024;

/** Each file of a release beside the one that it covers. @param {{release: Json}} props */
export function Differences({ release }) {
  const [other, setOther] = useState("");

  async function load() {
    const all = await getAll("/releases");
    const earlier = all.slice(all.findIndex(({ name }) => name === release.name) + 1);
    const layers = other ? [other] : earlier.filter(({ rollout }) => rollout.percent > 0).map(({ name }) => name);
    const beneath = new Map();
    for (const layer of layers.reverse()) {
      for (const file of await getAll(`/releases/${layer}/files`)) beneath.set(file.path, { ...file, layer });
    }
    return { beneath, others: all.map(({ name }) => name).filter((name) => name !== release.name) };
  }

  /** @param {{beneath: Map<string, Json>, others: string[]}} loaded */
  function show({ beneath, others }) {
    const options = { "": "The live releases beneath it", ...Object.fromEntries(others.map((name) => [name, name])) };
    const choose = (/** @type {Json} */ event) => setOther(event.target.value);
    /** @param {Json[]} files */
    const pairs = (files) =>
      files.map(
        (file) =>
          html`<${Pair} key=${file.path} before=${beneath.get(file.path)} after=${{ ...file, layer: release.name }} />`,
      );
    return html`<div class="filters">
        <${Field} label="Compare with" options=${options} initial=${other} onChange=${choose} />
      </div>
      <${List} from="/releases/${release.name}/files" limit=${10} empty="It holds no file.">${pairs}<//>`;
  }
  return html`<${Card} title="What differs"><${Load} from="against ${other}" using=${load}>${show}<//><//>`;
}

/** @param {{before?: Json, after: Json}} props */
function Pair({ before, after }) {
  const same = (before?.sha256 ?? null) === after.sha256;
  const extension = after.path.split(".").at(-1).toLowerCase();
  const image = Object.hasOwn(IMAGES, extension) ? IMAGES[extension] : "";

  /** @param {Json} [file] @returns {Promise<Blob | string | null>} */
  async function preview(file) {
    const largest = image ? LARGEST_IMAGE : TEXTS.includes(extension) ? LARGEST_TEXT : 0;
    if (!file?.sha256 || file.size > largest) return null;
    const response = await fetch(`/v1/blobs/${file.sha256}`);
    if (!response.ok) throw new Error(`${file.path} could not be fetched: the server answered ${response.status}.`);
    return image ? new Blob([await response.blob()], { type: image }) : response.text();
  }

  /** @param {(Blob | string | null)[]} contents */
  const sides = ([old, fresh]) =>
    html`<div class="sides">
      <${Side} file=${before} content=${old} other=${fresh} mark="del" />
      <${Side} file=${after} content=${fresh} other=${old} mark="ins" />
    </div>`;
  return html`<article class="difference">
    <h3><code>${after.path}</code> <${Badge} tone=${!same && "warn"}>${same ? "same" : "changed"}<//></h3>
    ${!same && html`<${Load} from="${before?.sha256} ${after.sha256}" using=${() => Promise.all([preview(before), preview(after)])}>${sides}<//>`}
  </article>`;
}

/** @param {{file?: Json, content: Blob | string | null, other: Blob | string | null, mark: string}} props */
function Side({ file, content, other, mark }) {
  let shown = html`<p class="empty">${file?.sha256 ? "No preview" : "What the game shipped with, if anything"}</p>`;
  if (content instanceof Blob) shown = html`<${Picture} blob=${content} alt="${file?.path} in ${file?.layer}" />`;
  if (typeof content === "string") {
    const shared = new Set((typeof other === "string" ? other : content).split(/\r?\n/));
    const lines = content.split(/\r?\n/).map((line) => html`<${shared.has(line) ? "div" : mark}>${line || " "}<//>`);
    shown = html`<pre tabindex="0">${lines}</pre>`;
  }
  return html`<figure>
    <figcaption>
      ${mark === "del" ? "Before" : "After"}${file?.sha256 && `: ${file.layer}, ${bytes(file.size)}`}
    </figcaption>
    ${shown}
  </figure>`;
}

/** @param {{blob: Blob, alt: string}} props */
function Picture({ blob, alt }) {
  const url = useMemo(() => URL.createObjectURL(blob), [blob]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return html`<img src=${url} alt=${alt} />`;
}
