// Mistakes and warnings, each beside the field that it is about.

import { button, el } from "./dom.js";
import { say } from "./service.js";

/**
 * @param {Mistake} mistake
 * @param {"mistake" | "warning"} kind
 * @param {Child} action
 */
export function messageOf({ line, cause, remedy }, kind, action = null) {
  const sentence = cause[0].toUpperCase() + cause.slice(1);
  return el("p", { className: kind }, line ? say("line", { line }) : "", el("strong", {}, sentence + say("stop")), remedy, action);
}

/**
 * The nearest place for a message. That of the whole form has the empty path.
 * @param {Mistake["path"]} path
 * @returns {HTMLElement | null}
 */
function slotFor(path) {
  return document.getElementById(`${path.join(".")}:said`) ?? (path.length ? slotFor(path.slice(0, -1)) : null);
}

/** @param {HTMLElement} slot */
function fieldOf(slot) {
  return document.getElementById(slot.id.replace(/:said$/, ""));
}

/**
 * @param {Mistake} mistake
 * @param {HTMLElement | null} field
 */
function fixButton({ fix }, field) {
  if (!fix || !(field instanceof HTMLInputElement)) return null;
  const apply = () => {
    field.value = fix;
    field.dispatchEvent(new Event("input"));
  };
  return button(say("fix", { value: fix }), apply, { className: "fix" });
}

/**
 * @param {Mistake[]} mistakes
 * @param {"mistake" | "warning"} kind
 */
export function showBesideFields(mistakes, kind) {
  for (const slot of document.querySelectorAll(".said")) slot.replaceChildren();
  for (const field of document.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  for (const mistake of mistakes) {
    const slot = slotFor(mistake.path);
    if (!slot) continue;
    slot.append(messageOf(mistake, kind, fixButton(mistake, fieldOf(slot))));
    for (let fold = slot.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
    if (kind === "mistake") fieldOf(slot)?.setAttribute("aria-invalid", "true");
  }
}

/**
 * For where the field may be out of view: the cause, and a button that goes there.
 * @param {Mistake} mistake
 * @param {"mistake" | "warning"} kind
 */
export function pointerTo(mistake, kind) {
  const go = () => {
    const slot = slotFor(mistake.path);
    slot?.scrollIntoView({ block: "center" });
    if (slot) fieldOf(slot)?.focus({ preventScroll: true });
  };
  return messageOf({ ...mistake, remedy: "" }, kind, button(say("show_me"), go, { className: "show-me" }));
}
