// The page's frame, and which of its two views is shown.

import { language, post, say } from "./api.js";
import { button, el, filePicker } from "./dom.js";
import { begin, draft, kept, restore } from "./draft.js";
import { showEditor } from "./editor.js";
import { showGallery } from "./gallery.js";
import { showFailure } from "./mistakes.js";

const view = document.getElementById("view");
const back = button(`← ${say("gallery")}`, () => (location.hash = ""), { id: "to-gallery" });

function route() {
  const isEditing = location.hash === "#edit" && draft.config !== null;
  document.getElementById("notice").replaceChildren();
  back.hidden = !isEditing;
  if (isEditing) showEditor(view);
  else showGallery(view, edit);
}

function showDraft() {
  if (location.hash === "#edit") route();
  else location.hash = "edit";
}

async function edit(name, config) {
  await begin(name, { ...config, ...(kept.roster && { roster: kept.roster }) });
  showDraft();
}

async function open(file) {
  try {
    const { name, config, is_record } = await (await post("open", file, { name: file.name })).json();
    await begin(name, config, is_record ? await file.text() : null);
    showDraft();
  } catch (error) {
    showFailure(error);
  }
}

document.documentElement.lang = language;
document.getElementById("bar").append(
  el("h1", {}, el("img", { src: "/static/icon.svg", alt: "" }), "worksheets"),
  el("p", {}, say("tagline")),
  back,
  ...filePicker("open-file", say("open"), ".yaml,.yml,.json", open),
);
await restore();
addEventListener("hashchange", route);
route();
