// What Pyodide expects of its worker. This has to run before Pyodide's own scripts do.

import { partNamed } from "./worker_parts.js";

Object.assign(globalThis, {
  // It refuses a classic worker, which it knows by a working `importScripts`.
  importScripts: undefined,
  /** @param {URL | string} address */
  fetch: async (address) => new Response(await partNamed(String(address).split("/").pop() ?? "")),
});

// It would only log a failure to compile, and then wait for ever.
WebAssembly.instantiateStreaming = async (/** @type {Response | PromiseLike<Response>} */ response, /** @type {WebAssembly.Imports=} */ imports) => {
  try {
    return await WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
  } catch (error) {
    postMessage({ failure: String(error), code: error instanceof WebAssembly.CompileError ? "browser_too_old" : undefined });
    throw error;
  }
};
