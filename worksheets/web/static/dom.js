// Elements are built from nodes and never from markup, so users' text stays text.

export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.includes("-") || name === "role") element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function button(label, onclick, properties = {}) {
  return el("button", { type: "button", onclick, ...properties }, label);
}

// A button that asks for a file. The input itself cannot be styled or named well.
export function filePicker(id, label, accept, onfile) {
  const input = el("input", { id, type: "file", accept, hidden: true, "aria-label": label });
  input.addEventListener("change", () => {
    const [file] = input.files;
    input.value = "";
    if (file) onfile(file);
  });
  return [button(label, () => input.click()), input];
}

// Replaces an element's contents, and keeps the keyboard's place and the open folds.
export function redraw(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement.id;
  const open = [...parent.querySelectorAll("details[open]")].map((details) => details.id);
  parent.replaceChildren(...children.flat(Infinity).filter(Boolean));
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  if (focused) document.getElementById(focused)?.focus();
}
