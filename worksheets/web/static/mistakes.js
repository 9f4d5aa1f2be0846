// Mistakes and warnings, each beside the field that it is about.

import { catalogue, language, Refused, say } from "./api.js";
import { el } from "./dom.js";
import { draft } from "./draft.js";

const LISTS_SETTINGS = /^(nothing_fits|none_found|no_effect_without|task_lacks_level|\w+\.level_clash)$/;

// Messages name settings as a config does, and the page shows them by their labels.
function labelled(text, { path, code }) {
  const family = path[0] === "sections" && catalogue.families[draft.config?.sections?.[path[1]]?.puzzle];
  const controls = { ...catalogue.top, ...(family && { ...catalogue.section, ...family.options }) };
  const labels = new Map([...catalogue.levels, ...(family?.tasks ?? []), ...Object.entries(controls).map(([name, { label }]) => [name, label])]);
  const quoted = (label) => ({ ja: `「${label}」`, de: `„${label}“` })[language] ?? `“${label}”`;
  const plain = text.replace(/`([^`]*)`/g, (_, name) => quoted(labels.get(name) ?? name));
  if (!LISTS_SETTINGS.test(code)) return plain;
  return plain.replace(/(?<=[:：,(] ?)\b\w+\b/g, (name) => labels.get(name) ?? name);
}

function message(mistake, kind) {
  const cause = labelled(mistake.cause, mistake);
  const where = mistake.line ? say("line", mistake) : "";
  return el("p", { className: kind }, el("strong", {}, where, cause[0].toUpperCase(), cause.slice(1), say("stop")), labelled(mistake.remedy, mistake));
}

function slotFor(path) {
  for (let length = path.length; length > 0; length--) {
    const slot = document.getElementById(`${path.slice(0, length).join(".")}:said`);
    if (slot) return slot;
  }
  return document.getElementById("notice");
}

export function showBesideFields(mistakes, kind) {
  for (const slot of document.querySelectorAll(".said, #notice")) slot.replaceChildren();
  for (const field of document.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  for (const mistake of mistakes) {
    const slot = slotFor(mistake.path);
    slot.append(message(mistake, kind));
    slot.closest("details")?.setAttribute("open", "");
    if (kind === "mistake") document.getElementById(slot.id.replace(/:said$/, ""))?.setAttribute("aria-invalid", "true");
  }
}

export function showFailure(error, slot = document.getElementById("notice")) {
  if (error instanceof Refused) showIn(slot, error.mistakes, "mistake");
  else slot.replaceChildren(el("p", { className: "mistake" }, say("offline")));
}

export function showIn(slot, mistakes, kind) {
  slot.replaceChildren(...mistakes.map((mistake) => message(mistake, kind)));
}
