// Elements are built from nodes and never from markup, so users' text stays text.

/** @param {Child[]} children */
function nodes(children) {
  return /** @type {(Node | string)[]} */ (/** @type {unknown[]} */ (children).flat(20).filter(Boolean));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.includes("-") || name === "role") element.setAttribute(name, value);
    else Object.assign(element, { [name]: value });
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Record<string, any>} properties
 */
export function button(label, onclick, properties = {}) {
  return el("button", { type: "button", onclick: () => onclick(), ...properties }, label);
}

/**
 * @param {Child} label
 * @param {string} route
 * @param {Record<string, any>} properties
 */
export function link(label, route, properties = {}) {
  return el("a", { href: `#${route}`, className: "button", ...properties }, label);
}

/**
 * A button that asks for a file. The input itself cannot be styled or named well.
 * @param {string} id
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} onfile
 */
export function filePicker(id, label, accept, onfile) {
  const input = el("input", { id, type: "file", accept, hidden: true, "aria-label": label });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) onfile(file);
    input.value = "";
  });
  return [button(label, () => input.click(), { id: `${id}:button` }), input];
}

/**
 * Replaces an element's contents, and keeps the keyboard's place.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement?.id;
  parent.replaceChildren(...nodes(children));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Makes many buttons one stop for the Tab key, among which the arrow keys move.
 * @param {HTMLElement[]} items
 */
export function oneTabStop(items) {
  for (const [index, item] of items.entries()) {
    item.tabIndex = index ? -1 : 0;
    item.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      items[index + step]?.focus();
    });
  }
  return items;
}
