// The editor's form.

import { dayCards, makeBook } from "./days.js";
import { button, el, filePicker, link } from "./dom.js";
import { field, fieldsFor, fold, group, said } from "./fields.js";
import { logoOf } from "./files.js";
import { chooseClass, classes, newId, prints } from "./library.js";
import { notify } from "./notices.js";
import { sectionCards } from "./sections.js";
import { namesAFile } from "./roster.js";
import { catalogue, say } from "./service.js";
import { putText } from "./storage.js";

const PAGE = ["title", "language", "country", "grade", "paper", "layout", "key"];
const BINDING = ["duplex", "collate", "cover", "key_at_back"];
const HAS_CONTROL = [...Object.keys(catalogue.top), "format", "sections", "days", "roster", "strand", "standards"];
/** @type {Record<string, Control>} */
const CONTROLS = {
  ...catalogue.top,
  title: { ...catalogue.top.title, wide: true },
  sheets: { ...catalogue.top.sheets, placeholder: "1" },
  levels: { ...catalogue.top.levels, kind: "choices", choices: catalogue.levels },
};

/**
 * @param {Form} form
 * @param {string[]} names
 */
function top(form, ...names) {
  return fieldsFor("", CONTROLS, names, form.config, form.changed);
}

/**
 * @param {string} heading
 * @param {Child} fields
 * @param {Child[]} rest
 */
function part(heading, fields, ...rest) {
  return [el("h2", {}, say(heading)), el("div", { className: "card" }, el("div", { className: "fields" }, fields), rest)];
}

/**
 * @param {{logo?: string}} owner
 * @param {Form} form
 */
function logoField(owner, form) {
  /** @param {File} file */
  const add = async (file) => {
    const [logo, key] = [await logoOf(file).catch(() => null), `logo-${newId()}`];
    if (!logo) return notify("failure", say("bad_logo"));
    await putText(key, logo);
    owner.logo = key;
    form.rebuilt("logo:remove");
  };
  const remove = () => {
    owner.logo = undefined;
    form.rebuilt("logo:button");
  };
  const picker = filePicker("logo", say(owner.logo ? "other_logo" : "add_logo"), "image/*", add);
  return el("div", { className: "row wide" }, picker, owner.logo && button(say("remove_logo"), remove, { id: "logo:remove", className: "link" }));
}

/** @param {Form} form */
function classPart(form) {
  const { config, sheet } = form;
  const chosen = classes.get(sheet.classId);
  const choices = classes.all().map(({ id, name }) => /** @type {Choice} */ ([id, name]));
  /** @param {string | undefined} id */
  const choose = (id) => {
    chooseClass(sheet, id);
    if (namesAFile(config.roster)) delete config.roster;
    form.rebuilt();
  };
  const roster = namesAFile(config.roster) ? {} : { ...config.roster };
  const switches = { reading: { kind: "switch", label: say("use_readings") }, header: { kind: "switch", label: say("use_header") } };
  const has = { reading: chosen?.pupils.some(({ reading }) => reading), header: chosen?.pupils.some((each) => each.year || each.class_name) };
  const offered = Object.entries(has).flatMap(([name, isThere]) => (isThere || (chosen && roster[name]) ? [name] : []));
  const rosterChanged = () => {
    config.roster = { ...roster };
    form.changed();
  };
  return part(
    "class",
    [
      field("roster", { kind: "choice", label: say("for_class"), choices, placeholder: say("no_class"), wide: true }, chosen?.id, choose),
      el("div", { className: "row wide" }, link(say("new_class"), `class/new/${sheet.id}`, { id: "new-class" }), chosen && link(say("edit_class"), `class/${chosen.id}/${sheet.id}`, { id: "edit-class" })),
      fieldsFor("roster.", switches, offered, roster, rosterChanged),
      (chosen || config.versions) && top(form, "versions"),
      (!chosen || config.levels) && top(form, "levels"),
      top(form, "same_answers"),
    ],
  );
}

/** @param {Form} form */
function seriesNote({ sheet, rebuilt }) {
  const earlier = sheet.after.flatMap((id) => prints.get(id) ?? []);
  const stop = () => {
    sheet.after = [];
    rebuilt();
  };
  const marked = earlier.filter(({ marks }) => marks.some(({ wrong }) => wrong)).length;
  const words = `${say("continues", { count: earlier.length })} ${marked ? say("has_marks") : ""}`;
  return earlier.length > 0 && el("div", { id: "series", className: "card" }, el("p", {}, words), button(say("stop_series"), stop, { className: "link" }), said("after"), said("marks"));
}

/** @param {Form} form */
function keptSettings({ config, rebuilt }) {
  const names = Object.keys(config).filter((name) => !HAS_CONTROL.includes(name) || (name === "roster" && namesAFile(config.roster)));
  const removers = names.map((name) =>
    button(`${say("remove")}: ${say(`term.${name}`)}`, () => {
      delete config[name];
      rebuilt();
    }),
  );
  return names.length > 0 && el("div", { className: "card" }, group("kept", say("kept"), removers), names.filter((name) => name !== "roster").map(said));
}

/** @param {Form} form */
export function sheetSettings(form) {
  const { config, sheet } = form;
  const binding = fold(config, "page:binding", say("binding"), top(form, ...BINDING));
  binding.open ||= Boolean(config.days);
  return [
    said(""),
    seriesNote(form),
    el("h2", {}, say(config.days ? "days" : "problems")),
    config.days ? dayCards(form) : [sectionCards("sections", config.sections, form), button(say("make_book"), () => makeBook(form), { id: "make-book", className: "link" })],
    classPart(form),
    part("page_settings", [top(form, ...PAGE, "sheets"), logoField(sheet, form)], binding, fold(config, "page:more", say("more"), top(form, "pages", "seed", "swap", "shuffle"))),
    keptSettings(form),
  ];
}

/**
 * @param {Form} form
 * @param {Print} print
 */
export function printSettings(form, print) {
  const actions = [link(say("enter_marks"), `marks/${print.id}`, { id: "to-marks" }), form.sheet.config && link(say("edit_sheet"), `edit/${form.sheet.id}`)];
  return [
    said(""),
    el("div", { className: "card stack" }, el("p", {}, say("record_note")), el("div", { className: "row" }, actions)),
    part("page_settings", [top(form, ...PAGE), logoField(print, form)], fold(form.config, "page:binding", say("binding"), top(form, ...BINDING))),
  ];
}
