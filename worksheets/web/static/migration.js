// The first release kept one sheet and one class list, in localStorage, and a record in a database of its own.

import { toBase64 } from "./files.js";
import { chooseClass, classWith, keepPrint, newSheet, sheets } from "./library.js";
import { ask, say } from "./service.js";

const KEY = "worksheets-draft";

/** @returns {Promise<string | undefined>} */
function storedRecord() {
  return new Promise((resolve) => {
    const opening = indexedDB.open(KEY);
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    opening.onerror = () => resolve(undefined);
    opening.onsuccess = () => {
      const request = opening.result.transaction("records").objectStore("records").get("current");
      request.onsuccess = request.onerror = () => resolve(request.result);
      opening.result.close();
    };
  });
}

export async function forgetFirstRelease() {
  try {
    localStorage.removeItem(KEY);
    indexedDB.deleteDatabase(KEY);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}

/**
 * Names that cannot be read as a table are kept line by line, for the teacher to mend.
 * @param {string} text
 * @returns {Promise<Pupil[]>}
 */
async function pupilsIn(text) {
  const lines = text.split("\n").flatMap((line) => (line.trim() ? { name: line.trim() } : []));
  const read = await ask("class", { name: "pupils.txt", data: await toBase64(new Blob([text])) }).catch(() => null);
  return read?.pupils.length ? read.pupils : lines;
}

/** The old copy goes only when the new one is safe. */
export async function migrate() {
  let old;
  try {
    old = JSON.parse(localStorage.getItem(KEY) ?? "");
  } catch {
    return;
  }
  const record = old?.isRecord && (await storedRecord());
  if (!old?.config || (old.isRecord && !record)) return;
  const names = old.config.roster?.pupils ?? old.roster?.pupils;
  const { roster, ...config } = old.config;
  const opened = record && (await ask("open", { name: "record.json", data: await toBase64(new Blob([record])) }));
  const own = roster?.pupils ? { ...config, roster: roster.reading ? { reading: true } : {} } : old.config;
  const sheet = await newSheet(opened ? null : own, { title: old.name, isKept: true });
  if (typeof names === "string") chooseClass(sheet, classWith(say("first_class"), await pupilsIn(names)).id);
  if (!roster?.pupils) sheet.classId = undefined;
  if (opened ? (await keepPrint(sheet, opened.print, config)).isSaved : await sheets.save(sheet)) await forgetFirstRelease();
}
