// My sheets: all that was edited or printed.

import { backupButtons } from "./backup.js";
import { consentButton } from "./consent.js";
import { button, el, link, redraw } from "./dom.js";
import { sectionsOf } from "./drafts.js";
import { classes, findCode, nameOf, newSeed, newSheet, printsOf, removeItems, routeOf, sheets } from "./library.js";
import { offerUndo } from "./notices.js";
import { dateOf, say } from "./service.js";
import { needsConsent } from "./storage.js";

const MOST_EARLIER = 50;

/**
 * @param {string} text
 * @param {boolean} saysNone for a code that no print has; a word of eight letters looks like one too
 */
export function codeResults(text, saysNone) {
  const { code, found } = findCode(text) ?? { found: [] };
  if (!code || !(found.length || (saysNone && /\d|-/.test(text)))) return null;
  const links = found.map((print) => link(say("key_of", { name: nameOf(sheets.get(print.sheetId)), date: dateOf(print.made) }), `print/${print.id}/${code}`, { className: "button primary found" }));
  return el("div", { className: "row" }, links.length ? links : el("p", {}, say("no_such_code", { code })));
}

/**
 * The next sheets of a series avoid the problems of all before them.
 * @param {Sheet} sheet
 * @param {Print} print
 * @param {boolean} followsMarks
 */
export async function continueSeries(sheet, print, followsMarks = false) {
  const { swap, ...config } = structuredClone(sheet.config ?? {});
  for (const section of followsMarks ? sectionsOf(config).filter(({ given }) => !given) : []) {
    if (section.mix) section.count ??= Object.values(section.mix).reduce((sum, each) => sum + Number(each), 0) || undefined;
    for (const name of ["mix", "ramp"]) delete section[name];
    section.level = "auto";
  }
  const after = [...new Set([...sheet.after, print.id])].slice(-MOST_EARLIER);
  location.hash = routeOf(await newSheet({ ...config, seed: newSeed() }, { ...sheet, after, isKept: true }));
}

/**
 * @param {Sheet} sheet
 * @param {Print} print
 */
function printRow(sheet, print) {
  const marked = print.marks.filter(({ wrong }) => wrong).length;
  const facts = [say("printed", { date: dateOf(print.made) }), say("sheet_count", { count: print.sheets }), print.codes.length === 1 && print.codes[0], marked && say("marked_count", { count: marked })];
  return el(
    "li",
    { className: "print" },
    el("small", {}, facts.filter(Boolean).join(" · ")),
    link(say("sheet_and_key"), `print/${print.id}`, { className: "button link reprint" }),
    link(say("enter_marks"), `marks/${print.id}`, { className: "button link marks" }),
    sheet.config && button(say("continue"), () => continueSeries(sheet, print), { className: "link continue" }),
  );
}

/**
 * @param {Sheet} sheet
 * @param {() => void} draw
 */
function sheetCard(sheet, draw) {
  const name = el("input", { id: `name-${sheet.id}`, type: "text", className: "name", value: nameOf(sheet), maxLength: 200, "aria-label": say("rename"), title: say("rename") });
  name.addEventListener("input", () => sheets.save(Object.assign(sheet, { name: name.value.trim() })));
  const copy = async () => {
    const made = await newSheet(sheet.config, { ...sheet, name: say("copy_of", { name: nameOf(sheet) }), isKept: true });
    draw();
    document.getElementById(`name-${made.id}`)?.focus();
  };
  const remove = async () => {
    const undo = await removeItems([sheets.prefix + sheet.id]);
    draw();
    offerUndo(nameOf(sheet), () => undo().then(draw));
    document.getElementById("undo")?.focus();
  };
  const facts = [dateOf(sheet.updated), sheet.config && classes.get(sheet.classId)?.name, sheet.after.length && say("in_series", { count: sheet.after.length + 1 })];
  return el(
    "li",
    { className: "card saved" },
    el(
      "div",
      { className: "toolbar" },
      el("div", { className: "grow" }, name, el("small", {}, facts.filter(Boolean).join(" · "))),
      link(say("reopen"), routeOf(sheet), { className: "button open" }),
      sheet.config && button(say("copy"), copy, { className: "copy" }),
      button(say("delete"), remove, { className: "link remove" }),
    ),
    el("ul", {}, printsOf(sheet).map((print) => printRow(sheet, print))),
  );
}

/** @param {HTMLElement} view */
export function showMySheets(view) {
  const list = el("div", { className: "stack" });
  const search = el("input", { id: "find", type: "search", placeholder: say("find"), "aria-label": say("find"), autocomplete: "off" });
  const draw = () => {
    const kept = sheets.all().filter(({ isKept }) => isKept);
    const shown = kept.filter((sheet) => nameOf(sheet).toLowerCase().includes(search.value.trim().toLowerCase()));
    const codes = codeResults(search.value, !shown.length);
    const none = !codes && el("p", { className: "empty" }, say(kept.length ? "none_found" : "no_sheets"));
    redraw(list, codes, shown.length ? el("ul", { className: "stack" }, shown.map((sheet) => sheetCard(sheet, draw))) : none);
  };
  search.addEventListener("input", draw);
  const again = () => showMySheets(view);
  const asks = needsConsent();
  const keeping = el("div", { className: "card stack" }, el("p", {}, say(asks ? "consent" : "keeping")), el("div", { className: "toolbar" }, asks && consentButton("consent-here", again), backupButtons(again)));
  redraw(view, el("div", { className: "page narrow" }, el("div", { className: "toolbar" }, el("h2", {}, say("my_sheets")), search), list, keeping));
  draw();
}
