// Asking the service, in the browser's language.

import { send } from "./transport.js";

export const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => ["en", "ja", "de"].includes(code)) ?? "en";

export class Refused extends Error {
  /** @param {Mistake[]} mistakes */
  constructor(mistakes) {
    super("refused");
    this.mistakes = mistakes;
  }
}

/**
 * @param {string} call
 * @param {object} request
 * @param {CallOptions} options
 * @returns {Promise<any>}
 */
export async function ask(call, request = {}, options = {}) {
  const { reply, mistakes } = await send(call, JSON.stringify(request), language, options);
  if (mistakes) throw new Refused(mistakes);
  dispatchEvent(new Event("answered"));
  return reply;
}

/** @type {Catalogue} */
export const catalogue = await ask("catalogue");

/**
 * A phrase with a `one` form goes by `count`.
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
export function say(key, values = {}) {
  const { words } = catalogue;
  const phrase = words[key] ?? (values.count === 1 ? words[`${key}.one`] : undefined) ?? words[`${key}.other`];
  return phrase.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {number} time */
export function dateOf(time) {
  return new Date(time).toLocaleString(navigator.language.startsWith(language) ? navigator.language : language, { dateStyle: "medium", timeStyle: "short" });
}
