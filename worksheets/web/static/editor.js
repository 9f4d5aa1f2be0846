// The editor: settings on one side and the live preview on the other.

import { button, el, redraw } from "./dom.js";
import { downloadButtons } from "./downloads.js";
import { draftOfPrint, draftOfSheet } from "./drafts.js";
import { keepPrint, nameOf, newSeed, prints, sheets } from "./library.js";
import { Preview } from "./preview.js";
import { catalogue, say } from "./service.js";
import { printSettings, sheetSettings } from "./settings.js";

/**
 * @param {Settings} config
 * @returns {string} the country that the sheet would have if it stated none
 */
function usualCountry({ language = "en", paper }) {
  const byPaper = catalogue.usual_countries[language];
  return byPaper[paper] ?? byPaper.a4;
}

/**
 * @param {Settings} config
 * @param {Sheet} sheet
 * @param {Preview} preview
 * @param {() => void} save
 * @param {(form: Form) => Child} settings
 */
function formFor(config, sheet, preview, save, settings) {
  const element = el("form", { className: "settings", onsubmit: (/** @type {Event} */ event) => event.preventDefault() });
  let usual = usualCountry(config);
  /** @type {Form} */
  const form = {
    config,
    sheet,
    levelsOf: (section) => preview.reply?.levels[config.sections?.indexOf(section)] ?? {},
    changed() {
      // A country that only went with the language goes on doing so.
      const country = usualCountry(config);
      if (country !== usual && config.country === usual && config.grade === undefined) {
        config.country = country;
        Object.assign(document.getElementById("country") ?? {}, { value: country });
      }
      usual = country;
      save();
      preview.refreshSoon();
    },
    rebuilt(focus) {
      redraw(element, settings(form));
      const target = focus ? document.getElementById(focus) : null;
      (target?.matches(":disabled") ? target.closest("header")?.querySelector("h3") : target)?.focus();
      form.changed();
    },
  };
  redraw(element, settings(form));
  return { form, element };
}

/**
 * The downloads come first, so that the keyboard reaches them at once.
 * @param {HTMLElement} view
 * @param {HTMLElement} heading
 * @param {Child} downloads
 * @param {Preview} preview
 * @param {HTMLElement} form
 */
function show(view, heading, downloads, preview, form) {
  redraw(view, el("div", { className: "editor" }, el("div", { className: "actions" }, heading, downloads), preview.element, form));
  preview.refresh();
}

/**
 * @param {HTMLElement} view
 * @param {Sheet} sheet
 * @param {Settings} config its own
 */
export function showEditor(view, sheet, config) {
  const heading = el("h2", { id: "name" }, nameOf(sheet));
  const swapped = () => (Array.isArray(config.swap) ? config.swap : (String(config.swap ?? "").match(/\d+/g) ?? []));
  /** @param {unknown[]} numbers */
  const setSwaps = (numbers) => {
    if (numbers.length) config.swap = numbers;
    else delete config.swap;
    form.rebuilt();
    preview.refresh(); // a click is no typing to wait out
  };
  const reseed = () => {
    config.seed = newSeed();
    setSwaps([]);
  };
  const unswap = button(say("undo_swap"), () => setSwaps(swapped().slice(0, -1)), { id: "unswap", hidden: true });
  const hint = el("small", { className: "hint" }, say("swap_hint"));
  /** @param {Previewed} reply */
  const shown = ({ title }) => {
    unswap.hidden = !swapped().length;
    hint.hidden = !unswap.hidden;
    if (title !== sheet.title) sheets.save(Object.assign(sheet, { title }));
    heading.textContent = nameOf(sheet);
  };
  const tools = [hint, unswap, button(say("new_problems"), reseed, { id: "reseed" })];
  const draft = () => draftOfSheet(sheet);
  const preview = new Preview(draft, "sheet", { shown, tools, swap: (number) => setSwaps([...swapped(), number]) });
  const save = () => {
    config.seed ??= newSeed();
    sheets.save(Object.assign(sheet, { isKept: true }));
  };
  const { form, element } = formFor(config, sheet, preview, save, sheetSettings);
  // Files are named after the title, which an edit that is still on its way may change.
  const settled = async () => {
    if (preview.element.getAttribute("aria-busy") === "true") await preview.refresh();
    return draft();
  };
  const downloads = downloadButtons(settled, ["sheet", "key", "record", "config"], {
    made: (print, sent) => keepPrint(sheet, print, sent.config),
    failed: (error) => preview.failed(error),
  });
  show(view, heading, downloads, preview, element);
}

/**
 * @param {HTMLElement} view
 * @param {Sheet} sheet
 * @param {Print} print
 * @param {string | undefined} code of the one sheet whose key is wanted
 */
export function showPrint(view, sheet, print, code) {
  const draft = () => draftOfPrint(print, code);
  /** @param {Previewed} reply */
  const shown = ({ title }) => !sheet.title && sheets.save(Object.assign(sheet, { title }));
  const preview = new Preview(draft, code ? "key" : "sheet", { shown });
  const { element } = formFor(print.config, sheet, preview, () => prints.save(print), (form) => printSettings(form, print));
  const downloads = downloadButtons(draft, ["sheet", "key", "record"], { failed: (error) => preview.failed(error) });
  show(view, el("h2", { id: "name" }, [nameOf(sheet), code].filter(Boolean).join(" · ")), downloads, preview, element);
}
