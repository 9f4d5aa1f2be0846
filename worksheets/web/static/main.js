// The page's frame, and which view its address shows. Each tab has its own address, and so its own sheet.

import { saveBackup } from "./backup.js";
import { showClass, showClasses } from "./classes.js";
import { askForConsent } from "./consent.js";
import { button, el, filePicker, link, redraw } from "./dom.js";
import { showEditor, showPrint } from "./editor.js";
import { showGallery } from "./gallery.js";
import { dropWhatWasOnlyLookedAt, prints, routeOf, sheets } from "./library.js";
import { showMarks } from "./marks.js";
import { migrate } from "./migration.js";
import { showMySheets } from "./my_sheets.js";
import { dismiss, notify, notifyFailure } from "./notices.js";
import { openFile } from "./opening.js";
import { language, say } from "./service.js";
import { events, load } from "./storage.js";
import { assetAddress } from "./transport.js";

const view = /** @type {HTMLElement} */ (document.getElementById("view"));
const places = [link(say("gallery"), "", { id: "to-gallery" }), link(say("my_sheets"), "sheets", { id: "to-sheets" }), link(say("my_classes"), "classes", { id: "to-classes" })];

function show() {
  const [name, id, more] = location.hash.slice(1).split("/");
  const print = prints.get(id);
  const sheet = sheets.get(print?.sheetId ?? id);
  for (const place of places) place.ariaCurrent = place.hash === (name ? `#${name}` : "") ? "page" : null;
  if (name === "edit" && !id && sheets.all().length) location.replace(`#${routeOf(sheets.all()[0])}`);
  else if (name === "edit" && sheet?.config) showEditor(view, sheet, sheet.config);
  else if (name === "print" && sheet && print) showPrint(view, sheet, print, more);
  else if (name === "marks" && sheet && print) showMarks(view, sheet, print);
  else if (name === "class") showClass(view, id, sheets.get(more));
  else if (name === "classes") showClasses(view);
  else if (name === "sheets" || id) showMySheets(view);
  else showGallery(view);
}

function route() {
  for (const topic of ["failure", "done", "forget", "undo"]) dismiss(topic);
  show();
  scrollTo(0, 0);
  view.focus({ preventScroll: true });
}

/** @param {File} file */
async function open(file) {
  const found = await openFile(file);
  if (found === undefined) return;
  history.pushState(null, "", `#${found}`);
  show();
  view.focus({ preventScroll: true });
}

document.documentElement.lang = language;
redraw(
  /** @type {HTMLElement} */ (document.getElementById("bar")),
  el("h1", {}, el("img", { src: assetAddress("icon.svg"), alt: "" }), el("span", {}, "worksheets")),
  el("nav", {}, places),
  filePicker("open-file", say("open"), ".yaml,.yml,.json,.pdf,.txt", open),
);
events.addEventListener("trouble", () => document.getElementById("notice-storage") ?? notify("storage", say("storage_trouble"), button(say("backup"), saveBackup)));
events.addEventListener("withheld", askForConsent);
// What another tab has changed is shown afresh, so that this one does not write an old copy over it.
events.addEventListener("change", (event) => {
  const [kind, id] = /** @type {CustomEvent<string>} */ (event).detail.split(":");
  if (location.hash.split("/").includes(id) || location.hash === { sheet: "#sheets", print: "#sheets", class: "#classes" }[kind]) show();
});
addEventListener("keydown", (event) => {
  const target = (event.ctrlKey || event.metaKey) && document.getElementById({ s: "download-both", p: "print" }[event.key] ?? "");
  if (!target) return;
  event.preventDefault();
  target.click();
});
await load();
await migrate().catch(notifyFailure);
await dropWhatWasOnlyLookedAt();
addEventListener("hashchange", route);
route();
