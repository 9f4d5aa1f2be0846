// The embedded parts as they reach the worker, which may want one before the browser has read it.

import { unpack } from "./unpacking.js";

/** @type {Map<string, Promise<ArrayBuffer>>} */
const arrived = new Map();

/**
 * @param {(message: any) => boolean} isWanted
 * @returns {Promise<any>}
 */
function next(isWanted) {
  return new Promise((resolve) => addEventListener("message", ({ data }) => isWanted(data) && resolve(data)));
}

addEventListener("message", ({ data: { part, pieces, bytes } }) => {
  if (!part) return;
  const unpacked = bytes ? Promise.resolve(bytes) : unpack(pieces);
  unpacked.catch((error) => postMessage({ failure: String(error), code: "page_incomplete" }));
  arrived.set(part, unpacked);
});

/** @type {Promise<string[]>} */
export const fontNames = next(({ fonts }) => fonts).then(({ fonts }) => fonts);

/**
 * Each can be taken once, so that its memory is freed with its user's.
 * @param {string} name
 */
export async function partNamed(name) {
  if (!arrived.has(name)) await next(({ part }) => part === name);
  const found = /** @type {Promise<ArrayBuffer>} */ (arrived.get(name));
  arrived.delete(name);
  return found;
}
