// The worker: it starts Pyodide from the parts that the page sends, and then answers questions.

import "./pyodide_host.js";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide } from "pyodide/pyodide.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { fontNames, partNamed } from "./worker_parts.js";

const NEWLINE = 10;

/**
 * @param {any} files Emscripten's file system
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function write(files, path, bytes) {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, bytes, { canOwn: true });
}

async function start() {
  const python = await loadPyodide({ indexURL: "file:///", createPyodideModule, lockFileContents: { info, packages: {} } });
  const home = python._api.sitePackages;
  const packages = new Uint8Array(await partNamed("packages"));
  let at = packages.indexOf(NEWLINE) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(packages.subarray(0, at)))) {
    write(python.FS, `${home}/${name}`, packages.subarray(at, at + size));
    at += size;
  }
  const answer = python.pyimport("worksheets.onefile.inside").start();
  for (const name of await fontNames) write(python.FS, `${home}/worksheets/fonts/files/${name.split("/")[1]}`, new Uint8Array(await partNamed(name)));
  return answer;
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ failure: String(error).trim().split("\n").pop() }); // a traceback ends with its cause
}

/**
 * @param {(call: string, body: string, language: string, progress: (share: number) => void) => string} answer
 * @param {Question} question
 */
function reply(answer, { call, body, language }) {
  let told = -1;
  const progress = (/** @type {number} */ share) => {
    if (Math.floor(share * 100) > told) postMessage({ progress: share });
    told = Math.floor(share * 100);
  };
  postMessage({ answer: JSON.parse(answer(call, body, language, progress)) });
}

const started = start();
started.then(() => postMessage({}), fail);
addEventListener("message", ({ data }) => data.question && started.then((answer) => reply(answer, data.question)).catch(fail));
