// What the file holds. The page starts while the browser is still reading the large parts at its end.

import { Incomplete } from "./unpacking.js";

/** @param {string} id */
export function data(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

/**
 * @param {string} selector
 * @returns {Promise<Element>} once the browser has read that far
 */
export function reached(selector) {
  return new Promise((resolve, reject) => {
    const watcher = new MutationObserver(look);
    function look() {
      const found = document.querySelector(selector);
      if (!found && document.readyState === "loading") return;
      watcher.disconnect();
      if (found) resolve(found);
      else reject(new Incomplete());
    }
    watcher.observe(document.body, { childList: true });
    document.addEventListener("DOMContentLoaded", look);
    look();
  });
}

/**
 * @param {string} name
 * @returns {Promise<string[]>} what `unpack` takes
 */
export async function piecesOf(name) {
  await reached(`[data-end="${name}"]`);
  return [...document.querySelectorAll(`[data-part="${name}"]`)].map(({ textContent }) => textContent ?? "");
}

export async function fontNames() {
  await reached("#licence-texts");
  return [...document.querySelectorAll('[data-end^="fonts/"]')].map((each) => each.getAttribute("data-end") ?? "");
}
