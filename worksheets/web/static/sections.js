// The editor's cards for the sections of a sheet.

import { card } from "./cards.js";
import { button, el } from "./dom.js";
import { field, fieldsFor, fold, said, setter } from "./fields.js";
import { levelFields } from "./levels.js";
import { catalogue, say } from "./service.js";

/**
 * @param {string} id
 * @param {Settings} section
 * @param {Form} form
 */
function ownProblems(id, section, form) {
  const control = { ...catalogue.section.given, note: say("own_help", { example: catalogue.families[section.puzzle].example }) };
  /** @param {string | undefined} text */
  const set = (text) => setter(section, "given", form.changed)(text?.trim().split(/\n\s*\n/));
  const details = fold(section, `${id}:own`, say("own"), field(`${id}.given`, control, section.given?.join("\n\n"), set));
  details.open ||= Boolean(section.given);
  return details;
}

/**
 * @param {string} id
 * @param {Settings} section
 * @param {Form} form
 */
function contents(id, section, form) {
  const family = catalogue.families[section.puzzle];
  // An option that the task ignores is shown only while it is set, so that it can be cleared.
  const options = Object.keys(family.options).filter((name) => name in section || !family.ignored[section.task]?.includes(name));
  const task = { ...catalogue.section.task, kind: "choice", choices: family.tasks, wide: true };
  const shared = { ...catalogue.section, secret: { ...catalogue.section.secret, wide: true, placeholder: say("secret_help") } };
  /**
   * @param {Record<string, Control>} controls
   * @param {string[]} names
   */
  const fields = (controls, names) => fieldsFor(`${id}.`, controls, names, section, form.changed);
  const checks = fold(section, `${id}:check`, say("self_checking"), fields(shared, ["answer_bank", "secret"]));
  checks.open ||= Boolean(section.answer_bank || section.secret);
  return [
    el(
      "div",
      { className: "fields" },
      family.tasks.length > 1 && field(`${id}.task`, task, section.task, setter(section, "task", form.rebuilt)),
      levelFields(id, section, form),
      fields(family.options, options.filter((name) => family.common.includes(name))),
    ),
    fold(section, `${id}:more`, say("more"), fields(family.options, options.filter((name) => !family.common.includes(name))), fields(shared, ["order", "title", "instructions", "lines", "example"])),
    checks,
    ownProblems(id, section, form),
  ];
}

/**
 * @param {string} path
 * @param {Settings[]} sections
 * @param {Form} form
 */
export function sectionCards(path, sections, form) {
  const kinds = Object.entries(catalogue.families).map(([name, { title }]) => el("option", { value: name, selected: name === sections.at(-1)?.puzzle }, title));
  const kind = el("select", { id: `${path}:kind`, "aria-label": say("add_kind") }, kinds);
  const add = () => {
    sections.push({ puzzle: kind.value });
    form.rebuilt(`${path}.${sections.length - 1}:heading`);
  };
  return [
    sections.map((section, index) => card(path, sections, index, catalogue.families[section.puzzle].title, form, contents(`${path}.${index}`, section, form))),
    said(path),
    el("div", { className: "row add" }, kind, button(say("add"), add, { id: `${path}:add` })),
  ];
}
