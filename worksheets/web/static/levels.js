// A section's level: one, a mix, rising ones, or each pupil's own.

import { el } from "./dom.js";
import { sectionsOf } from "./drafts.js";
import { field, fieldsFor, group, setter } from "./fields.js";
import { ask, catalogue, say } from "./service.js";

const RAMP_DAYS = 5;
const UNKNOWN_COUNT = 8;

/**
 * The problems that the section has now, shared between two levels that it can make.
 * @param {Settings} section
 * @param {Form} form
 * @param {string[]} offered
 */
async function firstMix(section, form, offered) {
  const total = Object.values(form.levelsOf(section)).reduce((sum, count) => sum + count, 0) || Number(section.count) || UNKNOWN_COUNT;
  const { language, country, grade, paper } = form.config;
  const { level, mix, ramp, count, ...rest } = section;
  /** @type {string[]} */
  const possible = await ask("levels", { config: { language, country, grade, paper, sections: [rest] } }).then(({ levels }) => levels, () => offered);
  const [first, second] = possible.slice(possible.length > 3 ? 1 : 0);
  return second && total > 1 ? { [first]: String(Math.ceil(total / 2)), [second]: String(Math.floor(total / 2)) } : { [first]: String(total) };
}

/**
 * Rising levels need several sheets, which go again with them unless the teacher has changed their number.
 * @param {Form} form
 */
function keepRampDays({ config, sheet }) {
  const hasRamp = sectionsOf(config).some(({ ramp }) => ramp);
  if (hasRamp && !config.sheets && !config.days) {
    config.sheets = RAMP_DAYS;
    sheet.hasRampDays = true;
  } else if (!hasRamp && sheet.hasRampDays) {
    if (config.sheets === RAMP_DAYS) delete config.sheets;
    sheet.hasRampDays = false;
  }
}

/**
 * @param {string} id
 * @param {Settings} section
 * @param {Choice[]} levels
 * @param {Form} form
 */
function mixFields(id, section, levels, form) {
  const help = catalogue.families[section.puzzle].levels;
  const boxes = Object.fromEntries(levels.map(([name, label]) => [name, { kind: "number", label, placeholder: "0", help: help[name] }]));
  const note = section.count || Object.values(section.mix).some((share) => String(share).includes("%")) ? say("shares") : "";
  return [group(`${id}.mix`, catalogue.section.mix.label, fieldsFor(`${id}.mix.`, boxes, Object.keys(boxes), section.mix, form.changed)), el("small", { className: "wide" }, note)];
}

/**
 * @param {string} id
 * @param {Settings} section
 * @param {Form} form
 */
function rampFields(id, section, form) {
  const [from, to] = section.ramp.split("-");
  /** @type {Settings} */
  const ends = { from, to };
  const controls = Object.fromEntries(Object.keys(ends).map((name) => [name, { kind: "choice", label: say(name), choices: catalogue.levels, default: ends[name] }]));
  const set = () => setter(section, "ramp", form.changed)(`${ends.from}-${ends.to}`);
  return group(`${id}.ramp`, catalogue.section.ramp.label, fieldsFor(`${id}.ramp.`, controls, Object.keys(ends), ends, set));
}

/**
 * @param {string} id
 * @param {Settings} section
 * @param {Form} form
 */
export function levelFields(id, section, form) {
  const family = catalogue.families[section.puzzle];
  const offered = family.task_levels[section.task] ?? Object.keys(family.levels);
  const levels = catalogue.levels.filter(([name]) => offered.includes(name) || name === section.level || section.mix?.[name]);
  const modes = ["mix", "ramp", ...(form.sheet.after.length || section.level === "auto" ? ["auto"] : [])];
  const choices = [...levels, ...modes.map((mode) => /** @type {Choice} */ ([mode, say(`mode.${mode}`)]))];
  /** @param {string | undefined} value */
  const choose = async (value) => {
    const mix = value === "mix" && (await firstMix(section, form, offered));
    for (const name of ["level", "mix", "ramp", ...(mix ? ["count"] : [])]) delete section[name];
    if (value) Object.assign(section, mix ? { mix } : value === "ramp" ? { ramp: "easy-hard" } : { level: value });
    keepRampDays(form);
    form.rebuilt();
  };
  const level = { ...catalogue.section.level, choices, placeholder: say("any_level") };
  const count = { ...catalogue.section.count, placeholder: say(section.mix ? "as_mixed" : "fill_page") };
  return [
    field(`${id}.level`, level, section.mix ? "mix" : section.ramp ? "ramp" : section.level, choose),
    field(`${id}.count`, count, section.count, setter(section, "count", section.mix ? form.rebuilt : form.changed)),
    section.level && el("small", { className: "wide" }, family.levels[section.level] ?? say("auto_help")),
    section.mix && mixFields(id, section, levels, form),
    section.ramp && rampFields(id, section, form),
  ];
}
