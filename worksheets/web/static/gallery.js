// The presets by grade, with a thumbnail of each.

import { address, catalogue, language, say } from "./api.js";
import { button, el, redraw } from "./dom.js";
import { draft } from "./draft.js";
import { field } from "./fields.js";

const isAmerican = /^en(-(US|CA))?$/.test(navigator.language);
const COUNTRIES = [...new Set(catalogue.presets.map(({ country }) => country).filter(Boolean))];
const chosen = { grade: null, country: { ja: "japan", de: "germany" }[language] ?? (isAmerican ? "us" : "england") };

/**
 * A sheet for any country takes the reader's, and the paper that is usual there.
 * @param {Record<string, unknown>} config
 * @returns {Record<string, unknown>}
 */
function localised(config) {
  return config.country ? config : { country: chosen.country, ...(isAmerican && { paper: "letter" }), ...config };
}

function tile(preset, edit) {
  const picture = el("img", { src: address(`thumbnail/${preset.name}`), alt: "", loading: "lazy" });
  const topic = preset.topic.toLowerCase() !== preset.title.toLowerCase() && preset.topic;
  const contents = [el("span", { className: "thumbnail" }, picture), el("strong", { lang: preset.config.language }, preset.title), topic && el("small", {}, topic)];
  return el("li", {}, button(contents, () => edit(preset.name, localised(preset.config)), { id: `preset-${preset.name}`, className: "tile" }));
}

export function showGallery(view, edit) {
  const choose = (change) => {
    Object.assign(chosen, change);
    showGallery(view, edit);
  };
  const gradeNames = Object.fromEntries(catalogue.top.grade.choices);
  const tabs = [...new Set(catalogue.presets.map(({ grade }) => grade))].map((grade) =>
    button(gradeNames[grade] ?? say("any_grade"), () => choose({ grade }), { id: `grade-${grade ?? "any"}`, "aria-pressed": String(grade === chosen.grade) }),
  );
  const countries = { kind: "choice", label: say("country"), default: chosen.country, choices: COUNTRIES.map((name) => [name, say(`countries.${name}`)]) };
  const shown = catalogue.presets.filter(({ grade, country }) => grade === chosen.grade && (!country || country === chosen.country));
  const empty = localised({ language, sections: [{ puzzle: catalogue.presets.findLast(({ config }) => config.sections).config.sections[0].puzzle }] });
  redraw(
    view,
    el(
      "div",
      { className: "gallery" },
      el("h2", {}, say("choose")),
      el("div", { className: "toolbar" }, el("div", { className: "tabs", role: "group", "aria-label": say("grades") }, tabs), chosen.grade !== null && field("country", countries, chosen.country, (country) => choose({ country }))),
      shown.length ? el("ul", {}, shown.map((preset) => tile(preset, edit))) : el("p", {}, say("none_here")),
      el("div", { className: "row" }, draft.config && button(say("resume"), () => (location.hash = "edit"), { id: "resume" }), button(say("blank_start"), () => edit("worksheet", empty), { id: "blank" })),
    ),
  );
}
