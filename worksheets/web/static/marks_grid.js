// A grid of pupils by problems. A row's text is what is stored, and its cells show and change that text.

import { button, el } from "./dom.js";
import { say } from "./service.js";

/** @typedef {{mark: MarkRow, label: string, count: number}} GridRow */

/**
 * Only for showing the cells. The service reads the text, and knows more ways to write it.
 * @param {string} text
 * @param {number} count
 */
function numbersIn(text, count) {
  const plain = text.replace(/[①-⑳]/g, " $& ").normalize("NFKC");
  const spans = [...plain.matchAll(/(\d+)(?:\s*[-~〜ー]\s*(\d+))?/g)].map(([, first, last]) => [Number(first), Number(last ?? first)]);
  return Array.from({ length: count }, (_, index) => index + 1).filter((number) => spans.some(([first, last]) => first <= number && number <= last));
}

/**
 * @param {GridRow} row
 * @param {number} index
 * @param {() => void} changed
 */
function gridRow({ mark, label, count }, index, changed) {
  const entry = el("input", { id: `wrong-${index}`, type: "text", autocomplete: "off", inputMode: "numeric", placeholder: say("not_marked"), "aria-label": `${say("missed")}: ${label}` });
  const states = ["ok", "absent"].map((state) => {
    const toggle = () => set(mark.wrong === state ? "" : state);
    return button(say(`state.${state}`), toggle, { id: `${state}-${index}`, value: state, tabIndex: -1, "aria-label": `${say(`state.${state}`)}: ${label}` });
  });
  const cells = Array.from({ length: count }, (_, at) => {
    const toggle = () => {
      const missed = numbersIn(mark.wrong, count);
      set((missed.includes(at + 1) ? missed.filter((each) => each !== at + 1) : [...missed, at + 1].sort((one, other) => one - other)).join(" ") || "ok");
    };
    return button(String(at + 1), toggle, { id: `cell-${index}-${at + 1}`, className: "cell", tabIndex: -1, "aria-label": `${label}: ${at + 1}` });
  });

  function show(isTyped = false) {
    const missed = numbersIn(mark.wrong, count);
    for (const [at, cell] of cells.entries()) cell.setAttribute("aria-pressed", String(missed.includes(at + 1)));
    for (const each of states) each.setAttribute("aria-pressed", String(mark.wrong === each.value));
    if (!isTyped) entry.value = states.find(({ value }) => value === mark.wrong)?.textContent ?? mark.wrong;
  }

  /** @param {string} text */
  function set(text, isTyped = false) {
    mark.wrong = text;
    show(isTyped);
    changed();
  }

  entry.addEventListener("input", () => {
    const text = entry.value.trim();
    set({ 0: "ok", "-": "absent", ー: "absent" }[text.normalize("NFKC")] ?? text, true);
  });
  entry.addEventListener("blur", () => show());
  entry.addEventListener("focus", () => entry.select());
  show();
  return el("tr", {}, el("th", { scope: "row" }, label), [entry, ...states, ...cells].map((each) => el("td", {}, each)));
}

/**
 * Enter and the arrow keys move through the grid, as in a spreadsheet.
 * @param {KeyboardEvent} event
 */
function moveFocus(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const [cell, row] = [target.closest("td"), target.closest("tr")];
  const entry = target instanceof HTMLInputElement ? target : null;
  if (!cell || !row || event.isComposing) return;
  const isAtEnd = !entry || entry.selectionEnd === entry.value.length;
  /** @type {Record<string, Element | null | undefined | false>} */
  const places = {
    ArrowDown: row.nextElementSibling?.children[cell.cellIndex],
    ArrowUp: row.previousElementSibling?.children[cell.cellIndex],
    ArrowRight: isAtEnd && cell.nextElementSibling,
    ArrowLeft: !entry && cell.previousElementSibling,
    Enter: row.nextElementSibling?.children[1],
  };
  const next = (places[event.key] || null)?.firstElementChild ?? (event.key === "Enter" && document.getElementById("review"));
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

/**
 * @param {GridRow[]} rows
 * @param {() => void} changed
 */
export function marksGrid(rows, changed) {
  const headings = el("tr", {}, el("th", { scope: "col" }, say("pick.name")), el("th", { scope: "col", colSpan: 3 }, say("missed")));
  const body = el("tbody", { onkeydown: moveFocus }, rows.map((row, index) => gridRow(row, index, changed)));
  return el("div", { className: "card scrolls" }, el("table", { id: "marks" }, el("thead", {}, headings), body));
}
