// One worker with Python in it, as the page sees it. It takes one call at a time.

import { fontNames, piecesOf } from "./embedded.js";
import { Incomplete, unpack } from "./unpacking.js";

/** @type {Promise<string> | undefined} */
let script;

async function scriptAddress() {
  return URL.createObjectURL(new Blob([await unpack(await piecesOf("worker.js"))], { type: "text/javascript" }));
}

export class Python {
  /** @type {(news: FromWorker) => void} */
  #listener = () => {};
  /** @type {Worker | undefined} */
  #worker;
  #isStopped = false;
  isStarting = true;

  constructor() {
    /** @type {Promise<FromWorker>} */
    this.started = new Promise((resolve) => {
      this.#listener = resolve;
      this.#start().catch((error) => resolve({ failure: String(error), code: error instanceof Incomplete ? "page_incomplete" : undefined }));
    }).finally(() => {
      this.isStarting = false;
    });
  }

  async #start() {
    script ??= scriptAddress();
    const address = await script;
    if (this.#isStopped) return;
    const worker = new Worker(address);
    this.#worker = worker;
    worker.onmessage = ({ data }) => this.#listener(data);
    worker.onerror = ({ message }) => this.#listener({ failure: message ?? "Worker" });
    // The worker unpacks Python while the browser reads on, and the page unpacks the rest while Python starts.
    for (const part of ["pyodide.asm.wasm", "python_stdlib.zip"]) worker.postMessage({ part, pieces: await piecesOf(part) });
    const fonts = await fontNames();
    for (const part of ["packages", ...fonts]) {
      const bytes = await unpack(await piecesOf(part));
      worker.postMessage({ part, bytes }, [bytes]);
    }
    worker.postMessage({ fonts });
  }

  /**
   * @param {Question} question
   * @param {(share: number) => void} onProgress
   * @returns {Promise<FromWorker>} an answer or a failure
   */
  async ask(question, onProgress) {
    const started = await this.started;
    if (started.failure) return started;
    return new Promise((resolve) => {
      this.#listener = (news) => (news.progress === undefined ? resolve(news) : onProgress(news.progress));
      this.#worker?.postMessage({ question });
    });
  }

  stop() {
    this.#isStopped = true;
    this.#worker?.terminate();
  }
}
