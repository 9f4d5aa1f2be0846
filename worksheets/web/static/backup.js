// One file that holds everything, and forgetting everything.

import { button, el, filePicker } from "./dom.js";
import { saveBlob } from "./files.js";
import { prints, sheets } from "./library.js";
import { forgetFirstRelease } from "./migration.js";
import { dismiss, notify } from "./notices.js";
import { catalogue, say } from "./service.js";
import { entries, forgetEverything, get, getText, put, putText } from "./storage.js";

const FORMAT = 1;
const KIND = "worksheets-backup";

/** @param {any} section */
const isSection = (section) => Object.hasOwn(catalogue.families, section?.puzzle);
/** @param {any} config */
const isConfig = (config) => (Array.isArray(config.days) ? config.days.every((/** @type {any} */ day) => day?.preset || day?.sections?.every(isSection)) : config.sections.every(isSection));
/** @type {Record<string, (item: any) => boolean>} */
const SHAPES = {
  sheet: ({ after, config }) => Array.isArray(after) && (config === null || isConfig(config)),
  print: ({ codes, marks, config }) => Array.isArray(codes) && Array.isArray(marks) && Boolean(config),
  class: ({ pupils, groups, name }) => pupils.every((/** @type {any} */ each) => typeof each.name === "string") && Boolean(groups) && typeof name === "string",
};

export async function saveBackup() {
  const keys = new Set([...prints.all().flatMap(({ id, logo }) => [id, logo]), ...sheets.all().map(({ logo }) => logo)].flatMap((key) => key ?? []));
  const texts = Object.fromEntries(await Promise.all([...keys].map(async (key) => [key, await getText(key)])));
  const items = Object.fromEntries(entries().filter(([key]) => key.includes(":")));
  const name = say("file.backup", { date: new Date().toLocaleDateString("sv") });
  saveBlob(name, new Blob([JSON.stringify({ kind: KIND, format: FORMAT, items, texts })], { type: "application/json" }));
}

/** @param {File} file */
export async function isBackup(file) {
  return (await file.slice(0, 100).text()).includes(KIND);
}

/**
 * It adds to what is here, and of two versions of one item keeps the later. A damaged file adds nothing.
 * @param {File} file
 */
export async function restore(file) {
  /** @type {{format: number, items: Record<string, any>, texts: Record<string, string>}} */
  let backup;
  try {
    backup = JSON.parse(await file.text());
    if (backup.format > FORMAT) return notify("failure", say("newer_backup"));
    const isWhole = Object.entries(backup.items).every(([key, item]) => key === `${key.split(":")[0]}:${item.id}` && SHAPES[key.split(":")[0]](item));
    if (!isWhole || Object.values(backup.texts).some((text) => typeof text !== "string")) throw new TypeError();
  } catch {
    return notify("failure", say("bad_backup"));
  }
  const later = Object.entries(backup.items).filter(([key, item]) => !(get(key)?.updated >= item.updated));
  for (const [key, text] of Object.entries(backup.texts)) {
    if (later.some(([, { id }]) => id === key) || (await getText(key)) === undefined) await putText(key, text);
  }
  await Promise.all(later.map(([key, item]) => put(key, item)));
  notify("done", say("restored"));
}

/** @param {() => void} draw */
export function backupButtons(draw) {
  const forget = async () => {
    await Promise.all([forgetEverything(), forgetFirstRelease()]);
    for (const topic of ["undo", "forget"]) dismiss(topic);
    notify("done", say("forgotten"));
    draw();
  };
  const confirm = () => {
    notify("forget", say("forget_sure"), el("div", { className: "row" }, button(say("keep"), () => dismiss("forget"), { id: "keep" }), button(say("forget"), forget, { id: "forget-yes", className: "danger" })));
    document.getElementById("keep")?.focus();
  };
  return [
    button(say("backup"), saveBackup, { id: "backup" }),
    filePicker("restore", say("restore"), ".json", (file) => restore(file).then(draw)),
    button(say("forget"), confirm, { id: "forget", className: "link remove" }),
  ];
}
