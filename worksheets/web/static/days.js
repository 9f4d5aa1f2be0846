// The days of a book.

import { card } from "./cards.js";
import { button, el } from "./dom.js";
import { fieldsFor, fold, said } from "./fields.js";
import { sectionCards } from "./sections.js";
import { catalogue, say } from "./service.js";

/**
 * The sheet's sections become the first day.
 * @param {Form} form
 */
export function makeBook({ config, rebuilt }) {
  config.days = [{ sections: config.sections, ...(config.title && { title: config.title }) }];
  delete config.sections;
  delete config.title;
  config.cover = true;
  rebuilt("days:kind");
}

/**
 * The ready sheets of the book's country, with those of its grade first.
 * @param {Settings} config
 */
function presetOptions({ country, grade }) {
  const fitting = catalogue.presets.filter((each) => !each.is_book && (!each.country || !country || each.country === country));
  const grades = [...new Set(fitting.map((each) => each.grade))].sort((one, other) => Number(String(other) === String(grade)) - Number(String(one) === String(grade)));
  const names = Object.fromEntries(catalogue.top.grade.choices ?? []);
  return grades.map((each) =>
    el("optgroup", { label: names[String(each)] ?? say("any_grade") }, fitting.filter((preset) => preset.grade === each).map(({ name, title }) => el("option", { value: name }, title))),
  );
}

/**
 * @param {Settings[]} days
 * @param {number} index
 * @param {Form} form
 */
function dayCard(days, index, form) {
  const [day, id] = [days[index], `days.${index}`];
  const preset = catalogue.presets.find(({ name }) => name === day.preset);
  const title = preset?.title ?? day.preset ?? catalogue.families[day.sections[0].puzzle].title;
  const fields = fieldsFor(`${id}.`, catalogue.day, ["title", "sheets"], day, form.changed);
  const own = day.sections && el("div", { className: "wide stack" }, sectionCards(`${id}.sections`, day.sections, form));
  return card("days", days, index, title, form, fold(day, `${id}:more`, say("change_day"), fields, own));
}

/** @param {Form} form */
export function dayCards(form) {
  const { days } = form.config;
  const kind = el("select", { id: "days:kind", "aria-label": say("day_kind") }, presetOptions(form.config), el("option", { value: "" }, say("own_day")));
  const add = () => {
    days.push(kind.value ? { preset: kind.value } : { sections: [{ puzzle: catalogue.first_family }] });
    const next = Math.min(kind.selectedIndex + 1, kind.length - 1);
    form.rebuilt("days:add");
    // A new topic each day is the likely wish.
    Object.assign(document.getElementById("days:kind") ?? {}, { selectedIndex: next });
  };
  return [[...days.keys()].map((index) => dayCard(days, index, form)), said("days"), el("div", { className: "row add" }, kind, button(say("add_day"), add, { id: "days:add" }))];
}
