// A sheet or a print as the service takes it.

import { classes, nameOf, prints, sheets } from "./library.js";
import { catalogue } from "./service.js";
import { namesAFile } from "./roster.js";
import { getText } from "./storage.js";

/** @param {string | undefined} name */
export function isLevel(name) {
  return catalogue.levels.some(([level]) => level === name);
}

/**
 * Those of the sheet itself, or of all its days.
 * @param {Settings} config
 * @returns {Settings[]}
 */
export function sectionsOf(config) {
  return [config, ...(config.days ?? [])].flatMap(({ sections }) => sections ?? []);
}

/**
 * A group that neither the sheet nor the class gives a meaning has no level.
 * @param {SchoolClass} schoolClass
 * @param {Settings} config
 */
function pupilsOf({ pupils, groups, ignoresLevels }, config) {
  const meant = (level = "") => (isLevel(level) || Object.hasOwn(config.groups ?? {}, level) ? level : Object.hasOwn(groups, level) ? groups[level] : undefined);
  return pupils.filter(({ isOut }) => !isOut).map((pupil) => ({ ...pupil, level: ignoresLevels ? undefined : meant(pupil.level) }));
}

/** @param {Print} print */
export async function earlierOf(print) {
  return { name: nameOf(sheets.get(print.sheetId)), record: (await getText(print.id)) ?? "", marks: print.marks };
}

/**
 * @param {Sheet} sheet
 * @returns {Promise<Draft>}
 */
export async function draftOfSheet(sheet) {
  const config = structuredClone(sheet.config ?? {});
  const schoolClass = classes.get(sheet.classId);
  const pupils = schoolClass ? pupilsOf(schoolClass, config) : [];
  if (!pupils.length && !namesAFile(config.roster)) delete config.roster;
  const followsMarks = sectionsOf(config).some(({ level }) => level === "auto");
  const earlier = await Promise.all(sheet.after.flatMap((id) => prints.get(id) ?? []).map(earlierOf));
  const after = earlier.map((each) => (followsMarks ? each : { ...each, marks: [] }));
  return { name: nameOf(sheet), config, pupils, after, logo: sheet.logo && (await getText(sheet.logo)) };
}

/**
 * @param {Print} print
 * @param {string | undefined} code of the only sheet that is wanted
 * @returns {Promise<Draft>}
 */
export async function draftOfPrint(print, code) {
  const { name, record } = await earlierOf(print);
  return { name, record, config: structuredClone(print.config), only: code ? [code] : [], logo: print.logo && (await getText(print.logo)) };
}
