// A labelled control for a setting, from the description that the service made of its model.

import { el } from "./dom.js";
import { say } from "./service.js";

/** @typedef {(value: any) => void} Setter it gets undefined when the setting is left to its default */

/** @type {WeakMap<object, Set<string>>} */
const openFolds = new WeakMap();

/** @param {string} id */
export function said(id) {
  return el("div", { id: `${id}:said`, className: "said", "aria-live": "polite" });
}

/**
 * Whether it is open belongs to `owner`, and so moves with a section.
 * @param {object} owner
 * @param {string} id
 * @param {string} summary
 * @param {Child[]} children
 */
export function fold(owner, id, summary, ...children) {
  const [open, name] = [openFolds.get(owner) ?? new Set(), id.slice(id.lastIndexOf(":"))];
  openFolds.set(owner, open);
  const details = el("details", { id, open: open.has(name) }, el("summary", {}, summary), el("div", { className: "fields" }, children));
  details.addEventListener("toggle", () => open[details.open ? "add" : "delete"](name));
  return details;
}

/**
 * @param {Control} control
 * @param {unknown} value
 * @param {Setter} set
 */
export function select(control, value, set) {
  /** @type {Choice[]} */
  const choices = control.default ? [] : [["", control.placeholder ?? say("auto")]];
  choices.push(...(control.choices ?? []));
  const current = value ?? control.default ?? "";
  // A file may hold what the list does not offer, such as a layout of its own.
  if (!choices.some(([choice]) => String(choice) === String(current))) {
    choices.push([current, typeof current === "object" ? say("custom") : String(current)]);
  }
  const options = choices.map(([choice, label]) => el("option", { value: String(choice), selected: String(choice) === String(current) }, label));
  const element = el("select", {}, options);
  element.addEventListener("change", () => set(choices[element.selectedIndex][0] || undefined));
  return element;
}

/**
 * @param {Control} control
 * @param {unknown} value
 * @param {Setter} set
 */
function textBox(control, value, set) {
  const shared = { value: Array.isArray(value) ? `[${value.join(", ")}]` : String(value ?? ""), spellcheck: false, autocomplete: "off" };
  const placeholder = control.placeholder ?? (control.is_bound ? say("bound_help") : say("auto"));
  const box =
    control.kind === "lines"
      ? el("textarea", { ...shared, rows: control.rows ?? 3, placeholder: control.placeholder ?? "" })
      : el("input", { ...shared, placeholder, type: "text", inputMode: control.kind === "number" ? "numeric" : "text" });
  box.addEventListener("input", () => set(box.value.trim() ? box.value : undefined));
  return box;
}

/**
 * @param {Child} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} set
 * @param {Record<string, any>} properties
 */
export function checkBox(label, checked, set, properties = {}) {
  const input = el("input", { type: "checkbox", checked, ...properties });
  input.addEventListener("change", () => set(input.checked));
  return el("label", { className: "check" }, input, label);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {Child[]} children
 */
export function group(id, label, ...children) {
  return el("fieldset", { id, className: "field wide", tabIndex: -1 }, el("legend", {}, label), el("div", { className: "row" }, children), said(id));
}

/**
 * Ticked values keep the order of the choices, with any others of the file's after them.
 * @param {string} id
 * @param {Control} control
 * @param {unknown} value
 * @param {Setter} set
 */
function checkBoxes(id, { label, choices = [] }, value, set) {
  const chosen = new Set([value ?? []].flat().map(String));
  const offered = new Map([...choices, ...[...chosen].filter((each) => !choices.some(([choice]) => choice === each)).map((each) => /** @type {Choice} */ ([each, each]))]);
  const boxes = [...offered].map(([choice, words]) =>
    checkBox(words, chosen.has(choice), (checked) => {
      chosen[checked ? "add" : "delete"](choice);
      set(chosen.size ? [...offered.keys()].filter((each) => chosen.has(each)) : undefined);
    }, { id: `${id}:${choice}` }),
  );
  return group(id, label, boxes);
}

/**
 * @param {string} id
 * @param {Control} control
 * @param {any} value
 * @param {Setter} set
 * @returns {HTMLElement}
 */
export function field(id, control, value, set) {
  if (control.parts) {
    const values = { ...value };
    const changed = () => set(Object.keys(values).length ? { ...values } : undefined);
    return group(id, control.label, fieldsFor(`${id}.`, control.parts, Object.keys(control.parts), values, changed));
  }
  if (control.kind === "choices") return checkBoxes(id, control, value, set);
  if (control.kind === "switch") {
    return el("div", { className: "field wide", title: control.help }, checkBox(control.label, value === true, (checked) => set(checked || undefined), { id }), said(id));
  }
  const input = (control.kind === "choice" ? select : textBox)(control, value, set);
  input.id = id;
  input.setAttribute("aria-describedby", `${id}:said`);
  const className = control.wide || control.kind === "lines" ? "field wide" : "field";
  return el("div", { className, title: control.help }, el("label", { htmlFor: id }, control.label), input, control.note && el("small", {}, control.note), said(id));
}

/**
 * @param {Settings} settings
 * @param {string} name
 * @param {() => void} changed
 * @returns {Setter}
 */
export function setter(settings, name, changed) {
  return (value) => {
    if (value === undefined) delete settings[name];
    else settings[name] = value;
    changed();
  };
}

/**
 * @param {string} prefix of their ids
 * @param {Record<string, Control>} controls
 * @param {string[]} names
 * @param {Settings} settings
 * @param {() => void} changed
 */
export function fieldsFor(prefix, controls, names, settings, changed) {
  return names.map((name) => field(prefix + name, controls[name], settings[name], setter(settings, name, changed)));
}
