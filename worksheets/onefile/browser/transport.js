// How the one-file page reaches the service: in a worker. It takes the place of web/static/transport.js.

import { data } from "./embedded.js";
import { Python } from "./python.js";

const LONG = 2000; // milliseconds after which a build keeps its worker, and other calls get a new one

/** Tells that a call is `waiting` for Python to start, and that it has `started`. */
export const events = new EventTarget();
/** @type {Record<string, string>} */
const pictures = data("pictures");
let python = new Python();
/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/**
 * Python cannot be interrupted, and never gives memory back, so a worker is stopped and another takes its place.
 * @param {Python} old
 */
function replace(old) {
  if (python === old) python = new Python();
}

/**
 * @param {Question} question
 * @param {CallOptions} options
 * @param {() => void} endTurn lets the next call begin
 * @returns {Promise<FromWorker>}
 */
async function run(question, { signal, onProgress }, endTurn) {
  signal?.throwIfAborted();
  const own = python;
  if (own.isStarting) {
    if (!signal) events.dispatchEvent(new Event("waiting"));
    own.started.then(() => events.dispatchEvent(new Event("started")));
  }
  let timer = 0;
  const stepAside = () => {
    replace(own);
    endTurn();
  };
  /** @type {FromWorker | null} */
  const news = await new Promise((resolve) => {
    signal?.addEventListener("abort", () => resolve(null));
    const told = (/** @type {number} */ share) => {
      timer ||= setTimeout(stepAside, LONG);
      onProgress?.(share);
    };
    own.ask(question, told).then(resolve);
  });
  clearTimeout(timer);
  if (!news || news.failure) replace(own);
  if (own !== python) own.stop();
  if (!news) throw signal?.reason;
  return news;
}

/**
 * @param {FromWorker} news
 * @param {string} language
 * @returns {Mistake}
 */
function mistakeOf({ failure = "", code }, language) {
  const guessed = /memory|alloc/i.test(failure) ? "out_of_memory" : "page_failed";
  const mistake = data("failures")[language][code ?? guessed];
  return { ...mistake, cause: mistake.cause.replace("{reason}", () => failure) };
}

/** @type {typeof import("../../web/static/transport.js").send} */
export async function send(call, body, language, options) {
  if (call === "catalogue") return { reply: data(`catalogue-${language}`) };
  const earlier = lastTurn;
  let endTurn = () => {};
  lastTurn = new Promise((resolve) => {
    endTurn = () => resolve(null);
  });
  try {
    await earlier;
    const news = await run({ call, body, language }, options, endTurn);
    return news.answer ?? { mistakes: [mistakeOf(news, language)] };
  } finally {
    endTurn();
  }
}

/** @param {string} path within the page's own files */
export function assetAddress(path) {
  return pictures[path];
}
