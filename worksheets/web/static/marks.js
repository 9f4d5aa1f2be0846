// Entering a print's marks, and getting the follow-up sheets and the report.

import { button, el, link, redraw } from "./dom.js";
import { building } from "./downloads.js";
import { earlierOf } from "./drafts.js";
import { field } from "./fields.js";
import { saveFiles } from "./files.js";
import { classes, keepPrint, nameOf, prints, routeOf, sheets } from "./library.js";
import { marksGrid } from "./marks_grid.js";
import { messageOf } from "./mistakes.js";
import { continueSeries } from "./my_sheets.js";
import { notifyFailure } from "./notices.js";
import { keepOpened } from "./opening.js";
import { ask, Refused, say } from "./service.js";
import { getText } from "./storage.js";

const ROWS_AT_ONCE = 60;

/** @typedef {{sheet: number, day: number, count: number, name: string | null, number: string | null}} Outline */

/**
 * @param {Outline[]} outline
 * @param {Print} print
 * @returns {(import("./marks_grid.js").GridRow & {day: number})[]}
 */
function rowsOf(outline, print) {
  const bySheet = new Map(outline.map((each) => [each.sheet, each]));
  if (!print.marks.length) print.marks = outline.map(({ sheet, name }) => ({ sheet, name: name ?? "", wrong: "" }));
  return print.marks.map((mark) => {
    const { number, count, day } = bySheet.get(mark.sheet) ?? outline[0];
    return { mark, count, day, label: mark.name ? [number, mark.name].filter(Boolean).join(" ") : say("sheet_number", { number: mark.sheet }) };
  });
}

/**
 * Making them again, after more marking, adds to the same entry of My sheets.
 * @param {Print} print
 * @param {{config: Settings, print: NewPrint}} opened
 */
async function keepFollowUp(print, opened) {
  const name = say("follow_up_of", { name: nameOf(sheets.get(print.sheetId)) });
  const earlier = sheets.all().find(({ config, after }) => !config && after.includes(print.id));
  if (!earlier) return (await keepOpened({ ...opened, name }, { logo: print.logo, after: [print.id] })).sheet;
  await keepPrint(earlier, opened.print, opened.config);
  return earlier;
}

/**
 * @param {HTMLElement} view
 * @param {Sheet} sheet
 * @param {Print} print
 */
export async function showMarks(view, sheet, print) {
  const page = el("div", { className: "page marking" });
  redraw(view, page);
  /** @type {Outline[] | undefined} */
  const outline = (await ask("outline", await earlierOf(print)).catch(notifyFailure))?.rows;
  if (!outline) return;
  const [grid, outcome, tally] = [el("div", { className: "stack" }), el("div", { id: "outcome", className: "stack", role: "status" }), el("small", { id: "tally" })];
  let first = 0;

  const count = () => redraw(tally, say("marked_of", { count: print.marks.filter(({ wrong }) => wrong).length, total: print.marks.length }));
  const changed = () => {
    prints.save(print);
    count();
  };

  /** @param {string | undefined} id of a class whose pupils all had copies of the one sheet */
  const copiedFor = (id) => {
    const names = classes.get(id)?.pupils.flatMap(({ name, isOut }) => (isOut ? [] : name)) ?? [];
    const marked = print.marks.filter(({ wrong }) => wrong);
    print.marks = [...marked, ...names.filter((name) => !marked.some((each) => each.name === name)).map((name) => ({ sheet: outline[0].sheet, name, wrong: "" }))];
    draw();
    changed();
  };

  const draw = () => {
    const rows = rowsOf(outline, print);
    const hasDays = rows.some(({ day, mark }) => mark.name && day !== rows[0].day);
    const labelled = rows.map((row) => (hasDays ? { ...row, label: `${say("day_number", { number: row.day })} · ${row.label}` } : row));
    const starts = rows.flatMap((_, index) => (index % ROWS_AT_ONCE ? [] : [/** @type {Choice} */ ([String(index), `${index + 1}–${Math.min(rows.length, index + ROWS_AT_ONCE)}`])]));
    /** @param {string} start */
    const turn = (start) => {
      first = Number(start);
      draw();
    };
    redraw(grid, starts.length > 1 && field("rows", { kind: "choice", label: say("rows"), choices: starts, default: "0" }, String(first), turn), marksGrid(labelled.slice(first, first + ROWS_AT_ONCE), changed));
    count();
  };

  /** @param {unknown} error */
  const failed = (error) => (error instanceof Refused ? redraw(outcome, error.mistakes.map((each) => messageOf({ ...each, line: null }, "mistake"))) : notifyFailure(error));
  const review = () =>
    building(async (options) => {
      const { files, opened, warnings } = await ask("review", { ...(await earlierOf(print)), logo: print.logo && (await getText(print.logo)) }, options);
      const followUp = await keepFollowUp(print, opened);
      saveFiles(files);
      redraw(outcome, warnings.map((/** @type {Mistake} */ each) => messageOf(each, "warning")), el("div", { className: "row" }, say("reviewed"), link(say("see_follow_up"), routeOf(followUp), { id: "follow-up" })));
    }, failed);

  const choices = classes.all().map(({ id, name }) => /** @type {Choice} */ ([id, name]));
  const isCopied = outline.length === 1 && !outline[0].name && choices.length > 0;
  redraw(
    page,
    el(
      "div",
      { className: "toolbar" },
      el("h2", {}, say("marks_for", { name: nameOf(sheet) })),
      button(say("review"), review, { id: "review", className: "primary" }),
      sheet.config && button(say("next_by_marks"), () => continueSeries(sheet, print, true), { id: "next-by-marks" }),
    ),
    el("p", {}, say("marks_help"), " ", tally),
    isCopied && field("copied-for", { kind: "choice", label: say("copied_for"), choices, placeholder: say("no_class") }, undefined, copiedFor),
    outcome,
    grid,
  );
  draw();
  document.getElementById("wrong-0")?.focus();
}
