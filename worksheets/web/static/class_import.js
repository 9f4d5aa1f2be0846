// Reading a pasted or uploaded class list, with pickers for when the guess is wrong.

import { el, filePicker, redraw } from "./dom.js";
import { field, fieldsFor } from "./fields.js";
import { toBase64 } from "./files.js";
import { messageOf } from "./mistakes.js";
import { notifyFailure } from "./notices.js";
import { ask, Refused, say } from "./service.js";

const TYPING_PAUSE = 250; // in milliseconds
const NO_COLUMN = "-";

/**
 * The list itself is never stored: only the pupils that `took` gets.
 * @param {(pupils: Pupil[], fileName: string) => void} took
 */
export function classImport(took) {
  const outcome = el("div", { className: "stack", "aria-live": "polite" });
  /** @type {{name: string, data: string, picks: Settings}} */
  let source = { name: "", data: "", picks: {} };
  let [asked, timer] = [0, 0];

  /**
   * @param {string[]} sheets
   * @param {[string, string][]} columns
   */
  function pickers(sheets, columns) {
    const choices = columns.map(([letter, first]) => /** @type {Choice} */ ([letter, `${letter}: ${first}`]));
    /** @type {Record<string, Control>} */
    const controls = {};
    if (sheets.length > 1) controls.sheet = { kind: "choice", label: say("pick.sheet"), choices: sheets.map((name) => [name, name]) };
    for (const name of columns.length > 1 ? ["name", "second_name", "number", "reading", "level"] : []) {
      controls[name] = { kind: "choice", label: say(`pick.${name}`), choices: name.endsWith("name") ? choices : [...choices, [NO_COLUMN, say("pick.none")]] };
    }
    controls.name_order = { kind: "choice", label: say("pick.order"), placeholder: say("pick.as_listed"), choices: [["given-first", say("pick.given_first")], ["family-first", say("pick.family_first")]] };
    return el("div", { className: "fields pickers" }, fieldsFor("pick.", controls, Object.keys(controls), source.picks, read));
  }

  async function read() {
    const number = ++asked;
    try {
      const { pupils, sheets, columns, mistakes, warnings } = await ask("class", source);
      if (number !== asked) return;
      const said = [...mistakes.map((/** @type {Mistake} */ each) => messageOf(each, "mistake")), ...warnings.map((/** @type {Mistake} */ each) => messageOf(each, "warning"))];
      redraw(outcome, said, pickers(sheets, columns));
      if (!mistakes.length) took(pupils, source.name.endsWith(".txt") ? "" : source.name.replace(/\.\w+$/, ""));
    } catch (error) {
      if (error instanceof Refused) redraw(outcome, error.mistakes.map((each) => messageOf(each, "mistake")));
      else notifyFailure(error);
    }
  }

  /**
   * @param {Blob} list
   * @param {string} name
   */
  async function begin(list, name) {
    source = { name, data: await toBase64(list), picks: {} };
    await read();
  }

  /** @param {string | undefined} text */
  function pasted(text) {
    clearTimeout(timer);
    asked++;
    if (text) timer = setTimeout(() => begin(new Blob([text]), "pupils.txt"), TYPING_PAUSE);
    else {
      redraw(outcome);
      took([], "");
    }
  }

  return [
    field("names", { kind: "lines", rows: 4, label: say("names"), note: say("names_help") }, "", pasted),
    el("div", { className: "row" }, filePicker("roster-file", say("upload"), ".csv,.tsv,.txt,.xlsx,.xls,.ods", (file) => begin(file, file.name))),
    outcome,
  ];
}
