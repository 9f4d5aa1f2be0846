// My classes, and the table of one class's pupils.

import { classImport } from "./class_import.js";
import { button, el, link, redraw } from "./dom.js";
import { isLevel } from "./drafts.js";
import { checkBox, field, select } from "./fields.js";
import { chooseClass, classes, newId, removeItems, routeOf, sheets } from "./library.js";
import { offerUndo } from "./notices.js";
import { catalogue, say } from "./service.js";
import { put } from "./storage.js";

/** @param {SchoolClass} schoolClass */
function countOf({ pupils }) {
  return say("pupil_count", { count: pupils.filter(({ isOut }) => !isOut).length });
}

/** @param {HTMLElement} view */
export function showClasses(view) {
  /** @param {SchoolClass} each */
  const row = (each) => {
    const remove = async () => {
      const undo = await removeItems([classes.prefix + each.id]);
      showClasses(view);
      offerUndo(each.name, () => undo().then(() => location.hash === "#classes" && showClasses(view)));
    };
    const words = el("div", { className: "grow" }, el("h3", {}, each.name), el("small", {}, countOf(each)));
    return el("li", { className: "card toolbar saved" }, words, link(say("reopen"), `class/${each.id}`, { className: "button open" }), button(say("delete"), remove, { className: "link remove" }));
  };
  const all = classes.all();
  const heading = el("div", { className: "toolbar" }, el("h2", {}, say("my_classes")), link(say("new_class"), "class/new", { id: "new-class", className: "button primary" }));
  redraw(view, el("div", { className: "page narrow" }, heading, all.length ? el("ul", { className: "stack" }, all.map(row)) : el("p", { className: "empty" }, say("no_classes"))));
}

/** @param {Pupil[]} pupils */
function groupsOf(pupils) {
  return [...new Set(pupils.flatMap(({ level }) => (level && !isLevel(level) ? level : [])))].sort();
}

/**
 * @param {SchoolClass} schoolClass
 * @param {() => void} changed
 */
function pupilTable({ pupils, ignoresLevels }, changed) {
  const has = { number: pupils.some(({ number }) => number), reading: pupils.some(({ reading }) => reading) };
  const choices = [...catalogue.levels, ...groupsOf(pupils).map((name) => /** @type {Choice} */ ([name, say("group", { name })]))];
  const rows = pupils.map((pupil, index) => {
    /** @param {Partial<Pupil>} change */
    const set = (change) => {
      Object.assign(pupil, change);
      changed();
    };
    const name = el("input", { id: `pupil-${index}`, type: "text", value: pupil.name, maxLength: 100, "aria-label": say("pick.name") });
    name.addEventListener("input", () => name.value.trim() && set({ name: name.value.trim() }));
    const level = select({ label: "", choices, placeholder: say("usual_level") }, pupil.level, (value) => set({ level: value }));
    Object.assign(level, { id: `level-${index}`, disabled: Boolean(ignoresLevels), ariaLabel: `${say("pick.level")}: ${pupil.name}` });
    const tick = checkBox("", !pupil.isOut, (isIn) => set({ isOut: !isIn }), { id: `in-${index}`, "aria-label": `${say("gets_sheet")}: ${pupil.name}` });
    return el("tr", {}, [tick, has.number && (pupil.number ?? " "), name, has.reading && (pupil.reading ?? " "), level].map((cell) => cell && el("td", {}, cell)));
  });
  const headings = [say("gets_sheet"), has.number && say("pick.number"), say("pick.name"), has.reading && say("pick.reading"), say("pick.level")];
  return el("table", { id: "pupils" }, el("thead", {}, el("tr", {}, headings.map((each) => each && el("th", { scope: "col" }, each)))), el("tbody", {}, rows));
}

/**
 * A new list takes the place of the class's, and those who are on both keep their tick and any level that it lacks.
 * @param {Pupil[]} pupils
 * @param {Pupil[]} before
 */
function carriedOver(pupils, before) {
  return pupils.map((pupil) => {
    const [same, other] = before.filter(({ name }) => name === pupil.name);
    return same && !other ? { ...pupil, level: pupil.level ?? same.level, isOut: same.isOut } : pupil;
  });
}

/**
 * @param {HTMLElement} view
 * @param {string} id
 * @param {Sheet | undefined} sheet that it is for, and that Done goes back to
 */
export function showClass(view, id, sheet) {
  const stored = classes.get(id);
  const schoolClass = stored ?? { id: newId(), name: say("class_number", { number: classes.all().length + 1 }), pupils: [], groups: {}, updated: 0 };
  const before = structuredClone(schoolClass.pupils);
  const [table, count] = [el("div", { className: "stack" }), el("h3", { id: "pupil-count" })];
  let isNamed = Boolean(stored);

  function changed() {
    count.textContent = countOf(schoolClass);
    // A class with nobody in it leaves no names behind.
    if (!schoolClass.pupils.length) return put(classes.prefix + schoolClass.id, undefined);
    if (!classes.get(schoolClass.id)) history.replaceState(null, "", `#class/${schoolClass.id}/${sheet?.id ?? ""}`);
    if (sheet) {
      chooseClass(sheet, schoolClass.id);
      sheets.save(Object.assign(sheet, { isKept: true }));
    }
    return classes.save(schoolClass);
  }

  function draw() {
    const { pupils, groups } = schoolClass;
    const ignore = checkBox(say("ignore_levels"), Boolean(schoolClass.ignoresLevels), (ignoresLevels) => edit({ ignoresLevels }), { id: "ignore-levels" });
    const meanings = groupsOf(pupils).map((name, index) => {
      const control = { kind: "choice", label: say("group", { name }), choices: catalogue.levels, placeholder: say("usual_level") };
      return field(`group-${index}`, control, Object.hasOwn(groups, name) ? groups[name] : undefined, (level) => edit({ groups: { ...groups, [name]: level } }));
    });
    count.textContent = countOf(schoolClass);
    redraw(table, pupils.length > 0 && el("div", { className: "card stack" }, el("div", { className: "toolbar" }, count, ignore), el("div", { className: "fields pickers" }, meanings), pupilTable(schoolClass, changed)));
  }

  /** @param {Partial<SchoolClass>} change */
  function edit(change) {
    Object.assign(schoolClass, change);
    changed();
    draw();
  }

  const name = field("class-name", { label: say("class_name"), placeholder: "" }, schoolClass.name, (text) => {
    isNamed = true;
    schoolClass.name = text?.trim() ?? say("first_class");
    changed();
  });
  const list = classImport((pupils, fileName) => {
    if (fileName && !isNamed) Object.assign(name.querySelector("input") ?? {}, { value: fileName });
    edit({ pupils: pupils.length ? carriedOver(pupils, before) : structuredClone(before), name: (!isNamed && fileName) || schoolClass.name });
    if (before.length && pupils.length) offerUndo(say("earlier_list"), () => edit({ pupils: structuredClone(before) }));
  });
  const done = link(say("done"), sheet ? routeOf(sheet) : "classes", { id: "done", className: "button primary" });
  const replacing = stored && el("small", {}, say("replaces"));
  redraw(view, el("div", { className: "page narrow" }, el("div", { className: "toolbar" }, el("h2", {}, say(stored ? "class" : "new_class")), done), el("div", { className: "card stack" }, name, list, replacing), table));
  draw();
}
