// The editor's cards for the sections of a sheet.

import { catalogue, say } from "./api.js";
import { button, el } from "./dom.js";
import { field, fieldsFor, fold, group, said, setter } from "./fields.js";

/**
 * @param {string} id
 * @param {Record<string, any>} section
 * @param {{levels: Record<string, string>}} family with the help for each level that it has
 * @param {() => void} changed
 * @param {() => void} rebuilt
 */
function levelFields(id, section, family, changed, rebuilt) {
  const mode = section.mix ? "mix" : section.ramp ? "ramp" : section.level;
  const levels = catalogue.levels.filter(([name]) => name in family.levels);
  const choices = [...levels, ["mix", say("mixed")], ["ramp", say("rising")]];
  const choose = (value) => {
    for (const name of ["level", "mix", "ramp"]) delete section[name];
    if (value === "mix") section.mix = Object.fromEntries(levels.slice(levels.length > 2 ? 1 : 0).slice(0, 2).map(([name]) => [name, "2"]));
    else if (value === "ramp") section.ramp = "easy-hard";
    else if (value) section.level = value;
    rebuilt();
  };
  const level = { ...catalogue.section.level, choices, placeholder: say("any_level") };
  const count = { ...catalogue.section.count, placeholder: section.mix ? say("auto") : say("fill_page") };
  const fields = [field(`${id}.level`, level, mode, choose), fieldsFor(`${id}.`, { count }, ["count"], section, changed)];
  if (section.level) fields.push(el("small", { className: "wide" }, family.levels[section.level]));
  if (section.mix) {
    const boxes = Object.fromEntries(levels.map(([name, label]) => [name, { kind: "number", label, placeholder: "0", help: family.levels[name] }]));
    fields.push(group(`${id}.mix`, catalogue.section.mix.label, fieldsFor(`${id}.mix.`, boxes, Object.keys(boxes), section.mix, changed)));
  }
  if (section.ramp) {
    const [from, to] = section.ramp.split("-");
    const ends = { from, to };
    const end = (name) => ({ kind: "choice", label: say(name), choices: catalogue.levels, default: ends[name] });
    const set = () => setter(section, "ramp", changed)(`${ends.from}-${ends.to}`);
    fields.push(group(`${id}.ramp`, catalogue.section.ramp.label, fieldsFor(`${id}.ramp.`, { from: end("from"), to: end("to") }, ["from", "to"], ends, set)));
  }
  return fields;
}

function ownPuzzles(id, section, family, changed) {
  const control = { ...catalogue.section.given, note: say("own_help", family) };
  const set = (text) => setter(section, "given", changed)(text?.trim().split(/\n\s*\n/));
  const details = fold(`${id}:own`, say("own"), field(`${id}.given`, control, section.given?.join("\n\n"), set));
  details.open = Boolean(section.given);
  return details;
}

function card(sections, index, changed, rebuilt) {
  const section = sections[index];
  const family = catalogue.families[section.puzzle];
  const id = `sections.${index}`;
  const move = (to, name) => {
    sections.splice(to, 0, ...sections.splice(index, 1));
    rebuilt(`sections.${to}:${name}`);
  };
  const remove = () => {
    sections.splice(index, 1);
    rebuilt("add");
  };
  const tool = (name, sign, action, disabled) =>
    button(sign, action, { id: `${id}:${name}`, className: "tool", disabled, title: say(name), "aria-label": `${say(name)}: ${index + 1}. ${family.title}` });
  const task = { ...catalogue.section.task, kind: "choice", choices: family.tasks };
  const rest = Object.keys(family.options).filter((name) => !family.common.includes(name));
  return el(
    "section",
    { className: "card section", "aria-labelledby": `${id}:heading` },
    el(
      "header",
      {},
      el("h3", { id: `${id}:heading`, tabIndex: -1 }, el("span", { className: "badge" }, String(index + 1)), family.title),
      tool("up", "↑", () => move(index - 1, "up"), index === 0),
      tool("down", "↓", () => move(index + 1, "down"), index === sections.length - 1),
      tool("remove", "×", remove, sections.length === 1),
    ),
    said(id),
    el(
      "div",
      { className: "fields" },
      levelFields(id, section, family, changed, rebuilt),
      fieldsFor(`${id}.`, { task }, family.tasks.length > 1 ? ["task"] : [], section, changed),
      fieldsFor(`${id}.`, family.options, family.common, section, changed),
    ),
    fold(
      `${id}:more`,
      say("more"),
      fieldsFor(`${id}.`, family.options, rest, section, changed),
      fieldsFor(`${id}.`, catalogue.section, ["order", "title", "instructions", "lines", "example", "answer_bank", "secret"], section, changed),
    ),
    ownPuzzles(id, section, family, changed),
  );
}

// `changed` follows an edit. `rebuilt` also redraws the cards, and may be told what to focus.
export function sectionCards(sections, changed, rebuilt) {
  const kinds = Object.entries(catalogue.families).map(([name, { title }]) => el("option", { value: name, selected: name === sections.at(-1).puzzle }, title));
  const kind = el("select", { id: "add-kind", "aria-label": say("add_kind") }, kinds);
  const add = () => {
    sections.push({ puzzle: kind.value });
    rebuilt(`sections.${sections.length - 1}:heading`);
  };
  return [
    sections.map((_, index) => card(sections, index, changed, rebuilt)),
    said("sections"),
    el("div", { className: "row add" }, kind, button(say("add"), add, { id: "add" })),
  ];
}
