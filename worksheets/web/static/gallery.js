// Finding a ready sheet: by country, grade and strand, or by words.

import { button, el, link, oneTabStop, redraw } from "./dom.js";
import { field } from "./fields.js";
import { nameOf, newSheet, routeOf, sheets } from "./library.js";
import { codeResults } from "./my_sheets.js";
import { notifyFailure } from "./notices.js";
import { ask, catalogue, language, say } from "./service.js";
import { get, put } from "./storage.js";
import { assetAddress } from "./transport.js";

const TYPING_PAUSE = 150; // in milliseconds
const isAmerican = /^en(-(US|CA))?$/.test(navigator.language);
const gradeNames = Object.fromEntries(catalogue.top.grade.choices ?? []);

/** @typedef {{country: string, grade: number | null, strand: string | null}} Chosen */

/**
 * @param {number | null} grade
 * @param {string | null} country
 * @returns {string | undefined}
 */
function gradeName(grade, country) {
  if (grade === null || country !== "england") return gradeNames[String(grade)];
  return grade ? say("year", { n: grade }) : say("reception");
}

/** @returns {Chosen} */
function lastChosen() {
  return { grade: null, country: { ja: "japan", de: "germany" }[language] ?? (isAmerican ? "us" : "england"), ...get("chosen"), strand: null };
}

/**
 * A sheet for any country takes the chosen one, and the paper that is usual there.
 * @param {Settings} config
 * @param {string} country
 */
async function begin(config, country, title = "") {
  const paper = Object.entries(catalogue.usual_countries.en).find(([, each]) => each === country)?.[0];
  const own = config.country ? config : { country, ...(country === "us" && { paper }), ...config };
  location.hash = routeOf(await newSheet(own, { title }));
}

/**
 * @param {Tile} preset
 * @param {string} country
 * @param {boolean} isSearch
 */
function tile(preset, country, isSearch) {
  const open = () => ask("preset", { text: preset.name }).then(({ config }) => begin(config, country, preset.title), notifyFailure);
  const topic = preset.topic.toLowerCase() !== preset.title.toLowerCase() && preset.topic;
  const place = isSearch && [preset.country !== country && preset.country && say(`countries.${preset.country}`), gradeName(preset.grade, preset.country)];
  const contents = [
    el("img", { src: assetAddress(`thumbnails/${preset.thumbnail}`), alt: "", width: 240, height: 204, loading: "lazy" }),
    el("strong", { lang: preset.language }, preset.title),
    el("small", {}, [...(place || []), topic].filter(Boolean).join(" · ")),
  ];
  return el("li", {}, button(contents, open, { id: `preset-${preset.name}`, className: "tile" }));
}

/**
 * @param {Tile[]} presets
 * @param {string} country
 * @param {boolean} isSearch
 */
function shelves(presets, country, isSearch) {
  const strands = catalogue.strands.map(([name, label]) => ({ label, found: presets.filter(({ strand }) => strand === name) }));
  if (isSearch) strands.sort((one, other) => other.found.length - one.found.length);
  return strands.map(({ label, found }) => found.length > 0 && [el("h3", {}, label), el("ul", { className: "tiles" }, found.map((each) => tile(each, country, isSearch)))]);
}

/**
 * @template Value
 * @param {string} name
 * @param {[Value, string][]} choices
 * @param {Value} current
 * @param {(value: Value) => void} choose
 */
function tabs(name, choices, current, choose) {
  const buttons = choices.map(([value, label]) => button(label, () => choose(value), { id: `${name}-${value ?? "any"}`, "aria-pressed": String(value === current) }));
  return el("div", { className: `tabs ${name}`, role: "group", "aria-label": say(`${name}s`) }, oneTabStop(buttons));
}

/** @param {HTMLElement} view */
export function showGallery(view) {
  const chosen = lastChosen();
  const results = el("div", { className: "stack" });
  const search = el("input", { id: "search", type: "search", placeholder: say("search"), "aria-label": say("search"), autocomplete: "off" });
  /** @type {Set<string> | null} */
  let found = null;
  let timer = 0;

  /** @param {Partial<Chosen>} change */
  const choose = (change) => {
    put("chosen", Object.assign(chosen, change));
    draw();
  };

  function searched() {
    const matching = catalogue.presets.filter(({ name }) => found?.has(name));
    const own = matching.filter(({ country }) => !country || country === chosen.country);
    const codes = codeResults(search.value, !matching.length);
    return [codes, matching.length ? shelves(own.length ? own : matching, chosen.country, true) : !codes && el("p", {}, say("none_found"))];
  }

  function browsed() {
    const own = catalogue.presets.filter(({ country }) => !country || country === chosen.country);
    const grades = [...new Set(own.map(({ grade }) => grade))];
    if (!grades.includes(chosen.grade)) chosen.grade = null;
    const ofGrade = own.filter(({ grade }) => grade === chosen.grade);
    const strands = catalogue.strands.filter(([name]) => ofGrade.some(({ strand }) => strand === name));
    return [
      tabs("grade", grades.map((grade) => [grade, gradeName(grade, chosen.country) ?? say("any_grade")]), chosen.grade, (grade) => choose({ grade, strand: null })),
      strands.length > 1 && tabs("strand", [[null, say("all_strands")], ...strands], chosen.strand, (strand) => choose({ strand })),
      shelves(ofGrade.filter(({ strand }) => !chosen.strand || strand === chosen.strand), chosen.country, false),
    ];
  }

  function draw() {
    redraw(results, found ? searched() : browsed());
  }

  async function look() {
    const text = search.value.trim().slice(0, 200);
    const reply = text ? await ask("search", { text }).catch(notifyFailure) : null;
    if (text !== search.value.trim().slice(0, 200)) return;
    found = reply ? new Set(reply.names) : null;
    draw();
  }

  search.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(look, TYPING_PAUSE);
  });
  const empty = () => begin({ language, ...(chosen.grade !== null && { grade: chosen.grade }), sections: [{ puzzle: catalogue.first_family }] }, chosen.country);
  const countries = { kind: "choice", label: say("country"), default: chosen.country, choices: catalogue.top.country.choices };
  const [last] = sheets.all();
  redraw(
    view,
    el(
      "div",
      { className: "page gallery" },
      el("div", { className: "toolbar" }, el("h2", {}, say("choose")), last && link(say("resume", { name: nameOf(last) }), routeOf(last), { id: "resume" }), button(say("blank_start"), empty, { id: "blank" })),
      el("div", { className: "toolbar" }, search, field("country", countries, chosen.country, (country) => choose({ country, strand: null }))),
      results,
    ),
  );
  draw();
}
