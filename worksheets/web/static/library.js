// The teacher's sheets, prints and classes.

import { say } from "./service.js";
import { entries, get, getText, put, putText } from "./storage.js";

const SEED_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz";
const LOOKED_AT_FOR = 7 * 24 * 3600 * 1000; // how long a sheet stays that was never edited or printed
export const PAGE_SETTINGS = ["title", "language", "country", "grade", "paper", "layout", "key", "duplex", "collate", "cover", "key_at_back"];

export function newSeed(length = 6) {
  return [...crypto.getRandomValues(new Uint8Array(length))].map((n) => SEED_CHARACTERS[n % SEED_CHARACTERS.length]).join("");
}

export const newId = () => newSeed(12);

/** @template {{id: string, updated: number}} Item */
class Shelf {
  /** @param {string} kind */
  constructor(kind) {
    this.prefix = `${kind}:`;
  }

  /**
   * @param {string | undefined} id
   * @returns {Item | undefined}
   */
  get(id) {
    return get(this.prefix + id);
  }

  /** @returns {Item[]} the latest first */
  all() {
    return entries(this.prefix)
      .map(([, item]) => item)
      .sort((one, other) => other.updated - one.updated);
  }

  /** @param {Item} item */
  save(item) {
    item.updated = Date.now();
    return put(this.prefix + item.id, item);
  }
}

/** @type {Shelf<Sheet>} */
export const sheets = new Shelf("sheet");
/** @type {Shelf<Print>} */
export const prints = new Shelf("print");
/** @type {Shelf<SchoolClass>} */
export const classes = new Shelf("class");

/** @param {Sheet | undefined} sheet */
export function nameOf(sheet) {
  return sheet?.name || sheet?.title || say("untitled");
}

/** @param {Sheet} sheet */
export function printsOf(sheet) {
  return prints
    .all()
    .filter(({ sheetId }) => sheetId === sheet.id)
    .sort((one, other) => other.made - one.made);
}

/** @param {Sheet} sheet */
export function routeOf(sheet) {
  return sheet.config ? `edit/${sheet.id}` : `print/${printsOf(sheet)[0]?.id}`;
}

/**
 * A new sheet is for the class that was chosen last.
 * @param {Settings | null} config
 * @param {Partial<Sheet>} more
 */
export async function newSheet(config, more = {}) {
  /** @type {Sheet} */
  const sheet = { title: "", classId: get("lastClass"), after: [], ...more, config: structuredClone(config), id: newId(), updated: 0 };
  if (sheet.config) sheet.config.seed ??= newSeed();
  await sheets.save(sheet);
  return sheet;
}

/**
 * @param {Sheet} sheet
 * @param {string | undefined} classId
 */
export function chooseClass(sheet, classId) {
  sheet.classId = classId;
  put("lastClass", classId);
}

/**
 * The class with just these pupils, which is added if there is none.
 * @param {string} name
 * @param {Pupil[]} pupils
 */
export function classWith(name, pupils) {
  const same = classes.all().find((each) => JSON.stringify(each.pupils) === JSON.stringify(pupils));
  const found = same ?? { id: newId(), name, pupils, groups: {}, updated: 0 };
  classes.save(found);
  return found;
}

/**
 * Printing the same problems again keeps their marks.
 * @param {Sheet} sheet
 * @param {NewPrint} made
 * @param {Settings} config
 */
export async function keepPrint(sheet, { record, ...facts }, config) {
  const id = `${sheet.id}-${facts.fingerprint.slice(-12)}`;
  const page = structuredClone(Object.fromEntries(Object.entries(config).filter(([name]) => PAGE_SETTINGS.includes(name))));
  /** @type {Print} */
  const print = { id, sheetId: sheet.id, marks: [], made: Date.now(), updated: 0, ...prints.get(id), ...facts, config: page, logo: sheet.logo };
  sheet.isKept = true;
  const saved = [await putText(id, record), await prints.save(print), await sheets.save(sheet)];
  return { print, isSaved: saved.every(Boolean) };
}

/**
 * Removes items, and the prints and texts that nothing else needs.
 * @param {string[]} keys
 * @returns {Promise<() => Promise<void>>} what puts them back
 */
export async function removeItems(keys) {
  const usedTexts = () => new Set([...prints.all().flatMap(({ id, logo }) => [id, logo]), ...sheets.all().map(({ logo }) => logo)]);
  const [before, textsBefore] = [entries(), usedTexts()];
  await Promise.all(keys.map((key) => put(key, undefined)));
  const continued = new Set(sheets.all().flatMap(({ after }) => after));
  const orphans = prints.all().filter(({ id, sheetId }) => !sheets.get(sheetId) && !continued.has(id));
  await Promise.all(orphans.map(({ id }) => put(prints.prefix + id, undefined)));
  const [removed, stillUsed] = [before.filter(([key]) => get(key) === undefined), usedTexts()];
  /** @type {[string, string | undefined][]} */
  const texts = [];
  for (const key of textsBefore) {
    if (!key || stillUsed.has(key)) continue;
    texts.push([key, await getText(key)]);
    await putText(key, undefined);
  }
  return async () => {
    await Promise.all([...texts.map(([key, text]) => putText(key, text)), ...removed.map(([key, item]) => put(key, item))]);
  };
}

export function dropWhatWasOnlyLookedAt() {
  const old = sheets.all().filter(({ isKept, updated }, index) => index && !isKept && Date.now() - updated > LOOKED_AT_FOR);
  return removeItems(old.map(({ id }) => sheets.prefix + id));
}

/**
 * @param {string} typed as someone reads it off a footer
 * @returns {{code: string, found: Print[]} | null} null for text that is no code
 */
export function findCode(typed) {
  const text = typed.normalize("NFKC").toUpperCase().replace(/[\s\-‐–ー]/g, "").replaceAll("O", "0").replace(/[IL]/g, "1");
  if (!/^[0-9A-TV-Z]{8}$/.test(text)) return null;
  const code = `${text.slice(0, 4)}-${text.slice(4)}`;
  return { code, found: prints.all().filter(({ codes }) => codes.includes(code)) };
}
