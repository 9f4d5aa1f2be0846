// Opening a file: a config, a record, a backup, or a PDF that was made here.

import { isBackup, restore } from "./backup.js";
import { toBase64 } from "./files.js";
import { chooseClass, classWith, keepPrint, newSheet, prints, routeOf, sheets } from "./library.js";
import { notify, notifyFailure } from "./notices.js";
import { ask, say } from "./service.js";

/**
 * Each becomes a sheet of its own. Its pupils become a class, which the next sheets are for.
 * @param {{name: string, config: Settings, pupils?: Pupil[], print?: NewPrint}} opened
 * @param {Partial<Sheet>} more
 */
export async function keepOpened({ name, config, pupils, print }, more = {}) {
  const sheet = await newSheet(print ? null : config, { name, isKept: true, classId: undefined, ...more });
  if (pupils?.length) chooseClass(sheet, classWith(name, pupils).id);
  const isSaved = print ? (await keepPrint(sheet, print, config)).isSaved : await sheets.save(sheet);
  return { sheet, isSaved };
}

/**
 * @param {File} file
 * @returns {Promise<string | undefined>} the route that shows it
 */
export async function openFile(file) {
  try {
    if (await isBackup(file)) return await restore(file).then(() => "sheets");
    const opened = await ask("open", { name: file.name, data: await toBase64(file) });
    if (opened.pdf === undefined) return routeOf((await keepOpened(opened)).sheet);
    const print = prints.all().find(({ fingerprint }) => fingerprint === opened.pdf);
    if (print) return `print/${print.id}`;
    notify("failure", say(opened.pdf ? "pdf_elsewhere" : "pdf_foreign"));
  } catch (error) {
    notifyFailure(error);
  }
}
