import { MeanwhileError } from "../error.js";

/** @import { Bytes } from "../storage.js" */

/** @param {Uint8Array} bytes */
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Unlike `randomUUID`, this works on a page that is served over plain HTTP. */
export const randomId = () => hex(crypto.getRandomValues(new Uint8Array(16)));

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/** @param {Uint8Array} bytes */
export const textOf = (bytes) => new TextDecoder().decode(bytes);

/** @param {Uint8Array | string} data */
export function bytesOf(data) {
  if (typeof data === "string") return new TextEncoder().encode(data);
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice();
  throw new TypeError("Expected a Uint8Array or a string. For an object, use JSON.stringify.");
}

/** @param {Bytes[]} chunks */
export async function joined(chunks) {
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export function subtle() {
  if (crypto.subtle) return crypto.subtle;
  throw new MeanwhileError("insecure_page", "Saves and asset overrides need a page on HTTPS or on localhost.");
}

/** @param {Bytes} bytes */
export async function sha256(bytes) {
  return hex(new Uint8Array(await subtle().digest("SHA-256", bytes)));
}

/**
 * The header of RFC 9530.
 * @param {Bytes} bytes
 */
export async function contentDigest(bytes) {
  return `sha-256=:${btoa(String.fromCharCode(...new Uint8Array(await subtle().digest("SHA-256", bytes))))}:`;
}
