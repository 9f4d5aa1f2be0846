// The editor: settings on one side and the live preview on the other.

import { catalogue, say } from "./api.js";
import { button, el, redraw } from "./dom.js";
import { draft, newSeed, save } from "./draft.js";
import { fieldsFor, fold, group, said } from "./fields.js";
import { Preview } from "./preview.js";
import { rosterFields } from "./roster.js";
import { sectionCards } from "./sections.js";

const PAGE = ["title", "language", "country", "grade", "paper", "layout", "key"];
const BINDING = ["duplex", "collate", "cover", "key_at_back"];
const RAMP_DAYS = 5;
const HAS_CONTROL = [...Object.keys(catalogue.top), "format", "sections", "days", "roster", "strand", "standards"];

/**
 * @param {{language?: string, paper?: string}} config
 * @returns {string} the country that the sheet would have if it stated none
 */
function usualCountry({ language = "en", paper }) {
  const byPaper = catalogue.usual_countries[language];
  return byPaper[paper] ?? byPaper.a4;
}

function keptSettings(config, rebuilt) {
  const names = Object.keys(config).filter((name) => !HAS_CONTROL.includes(name));
  if (config.roster && !config.roster.pupils) names.push("roster");
  const remove = (name) => () => {
    if (!config[name]?.pupils) delete config[name]; // names may have been entered since
    rebuilt();
  };
  return names.length > 0 && el("div", { className: "card" }, group("kept", say("kept"), names.map((name) => button(`${say("remove")}: ${name}`, remove(name)))));
}

function settings(changed, rebuilt) {
  const { config } = draft;
  const levels = { ...catalogue.top.levels, kind: "choices", choices: catalogue.levels };
  const controls = { ...catalogue.top, title: { ...catalogue.top.title, wide: true }, levels };
  const top = (...names) => fieldsFor("", controls, names, config, changed);
  const page = (...more) => [el("h2", {}, say("page_settings")), el("div", { className: "card" }, el("div", { className: "fields" }, top(...PAGE)), fold("page:more", say("more"), top(...more)))];
  if (draft.record !== null) return [el("p", { className: "card" }, say("record_note")), page(...BINDING)];
  return [
    el("h2", {}, say("problems")),
    config.days ? el("p", { className: "card" }, say("book_note"), said("days")) : sectionCards(config.sections, changed, rebuilt),
    page("sheets", "pages", "seed", "swap", "shuffle", ...BINDING),
    el("h2", {}, say("class")),
    el("div", { className: "card" }, el("div", { className: "fields" }, rosterFields(config, changed)), fold("class:more", say("more"), top("versions", "levels", "same_answers"))),
    keptSettings(config, rebuilt),
  ];
}

export function showEditor(view) {
  const form = el("form", { className: "settings", tabIndex: -1, onsubmit: (event) => event.preventDefault() });
  const preview = new Preview(draft.record === null ? reseed : null);

  let usual = usualCountry(draft.config);

  function changed() {
    // A country that only went with the language goes on doing so.
    const country = usualCountry(draft.config);
    if (country !== usual && draft.config.country === usual && draft.config.grade === undefined) {
      draft.config.country = document.getElementById("country").value = country;
    }
    usual = country;
    if (draft.record === null) draft.config.seed ??= newSeed();
    save();
    preview.refreshSoon();
  }

  function rebuilt(focus) {
    if (draft.config.sections?.some(({ ramp }) => ramp)) draft.config.sheets ??= RAMP_DAYS;
    redraw(form, settings(changed, rebuilt));
    const target = focus && document.getElementById(focus);
    (target?.disabled ? target.closest("header").querySelector("h3") : target)?.focus();
    changed();
  }

  function reseed() {
    draft.config.seed = document.getElementById("seed").value = newSeed();
    save();
    preview.refresh();
  }

  redraw(form, settings(changed, rebuilt));
  view.replaceChildren(el("div", { className: "editor" }, form, preview.element));
  form.focus({ preventScroll: true });
  scrollTo(0, 0);
  preview.refresh();
}
