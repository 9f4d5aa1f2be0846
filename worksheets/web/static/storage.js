// What the browser keeps. Items are also held in memory, so the page goes on working where storage fails.
// Texts, which are records and logos, are large, and are read only when they are needed.

import { namesAFile } from "./roster.js";

/** @type {Map<string, any>} */
const items = new Map();
/** @type {Map<string, string>} */
const unsavedTexts = new Map();
/** @type {Set<string>} the keys of items and texts that wait for consent */
const withheld = new Set();
const otherTabs = new BroadcastChannel("worksheets");
/** Tells of `trouble` with storage, of a `change` that another tab made, and of what was `withheld` from it. */
export const events = new EventTarget();

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open("worksheets");
  opening.onupgradeneeded = () => {
    for (const name of ["items", "texts"]) opening.result.createObjectStore(name);
  };
  opening.onerror = () => reject(opening.error);
  opening.onsuccess = () => resolve(opening.result);
});
database.catch(() => {}); // each use tells of it

/**
 * @param {string} name
 * @param {(store: IDBObjectStore) => IDBRequest[]} use
 * @returns {Promise<any[] | null>} the requests' results, or null if storage failed
 */
async function withStore(name, use) {
  try {
    const transaction = (await database).transaction(name, "readwrite");
    const requests = use(transaction.objectStore(name));
    transaction.commit(); // at once, in case the tab is about to close
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
    return requests.map(({ result }) => result);
  } catch {
    events.dispatchEvent(new Event("trouble"));
    return null;
  }
}

/** Chromium lets every local file read the storage of every other, so there names wait for the teacher's consent. */
export function needsConsent() {
  return location.protocol === "file:" && !items.get("consent");
}

/**
 * A sheet holds names only where a config brought a class list that could not become a class.
 * @param {string} key
 * @param {any} item
 */
function mayHoldNames(key, item) {
  return /^(class|print):/.test(key) || namesAFile(item?.config?.roster);
}

/** @param {string} key */
function withhold(key) {
  withheld.add(key);
  events.dispatchEvent(new Event("withheld"));
  return false;
}

export async function consent() {
  await put("consent", true);
  await storeWithheld();
}

function storeWithheld() {
  const keys = [...withheld];
  withheld.clear();
  return Promise.all(keys.map((key) => (unsavedTexts.has(key) ? putText(key, unsavedTexts.get(key)) : items.has(key) && put(key, items.get(key)))));
}

export async function load() {
  const [keys, values] = (await withStore("items", (store) => [store.getAllKeys(), store.getAll()])) ?? [[], []];
  for (const [index, key] of keys.entries()) items.set(key, values[index]);
}

otherTabs.addEventListener("message", ({ data }) => {
  const [key, value] = data;
  if (value === undefined) items.delete(key);
  else items.set(key, value);
  if (key === "consent" && value) storeWithheld();
  events.dispatchEvent(new CustomEvent("change", { detail: key }));
});

/** @param {string} key */
export function get(key) {
  return items.get(key);
}

/** @param {string} start of their keys */
export function entries(start = "") {
  return [...items].filter(([key]) => key.startsWith(start));
}

/**
 * @param {string} key
 * @param {unknown} value undefined removes it
 * @returns {Promise<boolean>} whether it will outlast the page
 */
export async function put(key, value) {
  if (value === undefined) items.delete(key);
  else items.set(key, value);
  if (value !== undefined && needsConsent() && mayHoldNames(key, value)) return withhold(key);
  otherTabs.postMessage([key, value]);
  return (await withStore("items", (store) => [value === undefined ? store.delete(key) : store.put(value, key)])) !== null;
}

/**
 * @param {string} key
 * @returns {Promise<string | undefined>}
 */
export async function getText(key) {
  return unsavedTexts.get(key) ?? (await withStore("texts", (store) => [store.get(key)]))?.[0];
}

/**
 * @param {string} key
 * @param {string | undefined} text undefined removes it
 */
export async function putText(key, text) {
  if (text === undefined) unsavedTexts.delete(key);
  else unsavedTexts.set(key, text);
  if (text !== undefined && needsConsent() && !key.startsWith("logo-")) return withhold(key);
  const isSaved = await withStore("texts", (store) => [text === undefined ? store.delete(key) : store.put(text, key)]);
  if (isSaved) unsavedTexts.delete(key);
  return isSaved !== null;
}

export async function forgetEverything() {
  unsavedTexts.clear();
  await Promise.all([...entries().map(([key]) => put(key, undefined)), withStore("texts", (store) => [store.clear()])]);
}
