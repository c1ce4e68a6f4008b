/** Canvases keep this many pixels for each unit of a picture, so that it stays sharp when zoomed. */
const SHARPNESS = 3;
const LARGEST_SIDE = 1600;

/** @typedef {{url: string, canvas: HTMLCanvasElement, width: number, height: number}} Picture */

/** The page's texts, colours and pictures: a release's where there is one, and otherwise the shipped. */
export class Wardrobe extends EventTarget {
  /** @type {Record<string, string>} */
  texts = {};
  /** @type {Record<string, string>} */
  palette = {};
  #assets;
  #shipped;
  /** @type {Map<string, Picture | undefined>} */
  #pictures = new Map();

  /**
   * @param {import("/sdk/meanwhile.js").Meanwhile["assets"]} assets
   * @param {string} shipped the folder's address
   */
  constructor(assets, shipped) {
    super();
    this.#assets = assets;
    this.#shipped = shipped;
  }

  async load() {
    [this.texts, this.palette] = await Promise.all([this.#table("texts.json"), this.#table("palette.json")]);
  }

  /** @param {string[]} paths those that a sync changed */
  async change(paths) {
    await Promise.all([
      this.load(),
      ...paths.filter((path) => this.#pictures.has(path)).map((path) => this.#fetch(path)),
    ]);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Undefined until it has loaded, which the event `change` tells.
   * @param {string} name as in `town/house`
   */
  picture(name) {
    const path = `art/${name}.svg`;
    if (!this.#pictures.has(path)) {
      this.#pictures.set(path, undefined);
      void this.#fetch(path).then(() => this.dispatchEvent(new Event("change")));
    }
    return this.#pictures.get(path);
  }

  /**
   * An override is laid over the shipped table, so it may hold only what it changes.
   * @param {string} path
   */
  async #table(path) {
    const shipped = await (await fetch(this.#shipped + path)).json();
    const override = await this.#assets.downloaded(path);
    try {
      return { ...shipped, ...(override && (await new Response(override).json())) };
    } catch (error) {
      console.warn(`The override of ${path} is not JSON.`, error);
      return shipped;
    }
  }

  /** @param {string} path */
  async #fetch(path) {
    const name = path.split("/").at(-1);
    const standIn = path.startsWith("art/town/") && !name?.startsWith("crop-") ? "town/house" : "icons/crate";
    const picture = await this.#assets
      .read(path)
      .then(decode)
      .catch(() => this.#assets.read(`art/${standIn}.svg`).then(decode))
      .catch(() => undefined);
    this.#pictures.set(path, picture);
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} svg
 * @returns {Promise<Picture>}
 */
async function decode(svg) {
  const image = new Image();
  // Opened in a tab of its own, a blob: URL would run the picture's scripts in this origin. A data: URL has no origin.
  image.src = `data:image/svg+xml;base64,${btoa(Array.from(svg, (byte) => String.fromCharCode(byte)).join(""))}`;
  await image.decode();
  const { width, height } = image;
  /** @type {HTMLCanvasElement | undefined} */
  let canvas;
  return {
    url: image.src,
    width,
    height,
    get canvas() {
      if (canvas) return canvas;
      const scale = Math.min(SHARPNESS, LARGEST_SIDE / Math.max(width, height));
      canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
      canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
      return canvas;
    },
  };
}
