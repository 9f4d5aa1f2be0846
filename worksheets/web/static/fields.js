// A labelled control for a setting, from the description that the server made of its model.

import { say } from "./api.js";
import { el } from "./dom.js";

export function said(id) {
  return el("div", { id: `${id}:said`, className: "said", "aria-live": "polite" });
}

export function fold(id, summary, ...children) {
  return el("details", { id }, el("summary", {}, summary), el("div", { className: "fields" }, children));
}

function asText(value) {
  return Array.isArray(value) ? `[${value.join(", ")}]` : String(value ?? "");
}

function select(control, value, set) {
  const choices = [...(control.default ? [] : [["", control.placeholder ?? say("auto")]]), ...control.choices];
  const current = value ?? control.default ?? "";
  // A file may hold what the list does not offer, such as a layout of its own.
  if (!choices.some(([choice]) => String(choice) === String(current))) {
    choices.push([current, typeof current === "object" ? say("custom") : String(current)]);
  }
  const element = el("select", {}, choices.map(([choice, label]) => el("option", { value: String(choice), selected: String(choice) === String(current) }, label)));
  element.addEventListener("change", () => set(choices[element.selectedIndex][0] || undefined));
  return element;
}

function textBox(control, value, set) {
  const placeholder = control.placeholder ?? (control.is_bound ? say("bound_help") : say("auto"));
  const oninput = (event) => set(event.target.value.trim() ? event.target.value : undefined);
  const properties = { value: asText(value), placeholder, oninput, spellcheck: false, autocomplete: "off" };
  if (control.kind === "lines") return el("textarea", { ...properties, rows: control.rows ?? 3, placeholder: control.placeholder ?? "" });
  return el("input", { ...properties, type: "text", inputMode: control.kind === "number" ? "numeric" : "text" });
}

function checkBox(label, checked, set, id) {
  return el("label", { className: "check" }, el("input", { id, type: "checkbox", checked, onchange: (event) => set(event.target.checked) }), label);
}

export function group(id, label, ...children) {
  return el("fieldset", { id, className: "field wide" }, el("legend", {}, label), el("div", { className: "row" }, children), said(id));
}

function checkBoxes(id, control, value, set) {
  const chosen = new Set([value ?? []].flat());
  const toggle = (choice) => (checked) => {
    chosen[checked ? "add" : "delete"](choice);
    set(chosen.size ? control.choices.map(([each]) => each).filter((each) => chosen.has(each)) : undefined);
  };
  return group(id, control.label, control.choices.map(([choice, label]) => checkBox(label, chosen.has(choice), toggle(choice))));
}

function parts(id, control, value, set) {
  const values = { ...value };
  const changed = () => set(Object.keys(values).length ? { ...values } : undefined);
  return group(id, control.label, fieldsFor(`${id}.`, control.parts, Object.keys(control.parts), values, changed));
}

// `set` gets undefined when the setting is left to its default.
export function field(id, control, value, set) {
  if (control.parts) return parts(id, control, value, set);
  if (control.kind === "choices") return checkBoxes(id, control, value, set);
  if (control.kind === "switch") {
    return el("div", { className: "field wide", title: control.help }, checkBox(control.label, value === true, (checked) => set(checked || undefined), id), said(id));
  }
  const input = (control.kind === "choice" ? select : textBox)(control, value, set);
  input.id = id;
  input.setAttribute("aria-describedby", `${id}:said`);
  const className = control.wide || control.kind === "lines" ? "field wide" : "field";
  return el("div", { className, title: control.help }, el("label", { htmlFor: id }, control.label), input, control.note && el("small", {}, control.note), said(id));
}

export function setter(settings, name, changed) {
  return (value) => {
    if (value === undefined) delete settings[name];
    else settings[name] = value;
    changed();
  };
}

export function fieldsFor(prefix, controls, names, settings, changed) {
  return names.map((name) => field(prefix + name, controls[name], settings[name], setter(settings, name, changed)));
}
