// The class list: pasted names, or an uploaded file that becomes such text.

import { post, say } from "./api.js";
import { button, el, filePicker } from "./dom.js";
import { kept } from "./draft.js";
import { field, fieldsFor } from "./fields.js";
import { showFailure, showIn } from "./mistakes.js";

const AMBIGUOUS = ["which_sheet", "which_column", "no_such_column", "unknown_choice", "misspelt_choice"];

export function rosterFields(config, changed) {
  const roster = { pupils: config.roster?.pupils, reading: config.roster?.reading || undefined };
  const update = () => {
    if (roster.pupils) config.roster = { ...roster };
    else delete config.roster;
    kept.roster = config.roster;
    changed();
  };
  const names = { kind: "lines", rows: 5, label: say("names"), note: say("names_help") };
  const outcome = el("div", { className: "wide", "aria-live": "polite" });
  const choices = {};

  async function upload(file) {
    try {
      const { pupils, warnings } = await (await post("roster", file, { name: file.name, ...choices })).json();
      roster.pupils = document.getElementById("roster").value = pupils;
      showIn(outcome, warnings, "warning");
      update();
    } catch (error) {
      showFailure(error, outcome);
      if (!error.mistakes?.some(({ code }) => AMBIGUOUS.includes(code))) return;
      const controls = { sheet: { label: say("which_sheet") }, column: { label: say("which_column") } };
      const fields = fieldsFor("upload.", controls, ["sheet", "column"], choices, () => {});
      outcome.append(el("div", { className: "row" }, fields, button(say("try_again"), () => upload(file))));
    }
  }

  const uploadAnew = (file) => {
    for (const name of Object.keys(choices)) delete choices[name];
    upload(file);
  };
  return [
    field("roster", names, roster.pupils, (text) => {
      roster.pupils = text;
      update();
    }),
    el("div", { className: "wide" }, filePicker("roster-file", say("upload"), ".csv,.tsv,.txt,.xlsx,.xls,.ods", uploadAnew)),
    outcome,
    fieldsFor("roster.", { reading: { kind: "switch", label: say("use_readings") } }, ["reading"], roster, update),
  ];
}
