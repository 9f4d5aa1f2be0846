// An embedded part's bytes, for the page and the worker alike.

/** The file was cut short, or changed. */
export class Incomplete extends Error {}

/** @param {string} text */
function fromBase64(text) {
  if ("fromBase64" in Uint8Array) return /** @type {Uint8Array<ArrayBuffer>} */ (/** @type {any} */ (Uint8Array).fromBase64(text));
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/**
 * @param {string[]} pieces of a gzip file, in base64
 * @returns {Promise<ArrayBuffer>}
 */
export function unpack(pieces) {
  const rest = [...pieces];
  const packed = new ReadableStream({
    pull(controller) {
      const piece = rest.shift();
      if (piece === undefined) controller.close();
      else controller.enqueue(fromBase64(piece));
    },
  });
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer().catch(() => Promise.reject(new Incomplete()));
}
