// A card for one of a list that can be reordered: a section, or a day of a book.

import { button, el } from "./dom.js";
import { said } from "./fields.js";
import { offerUndo } from "./notices.js";
import { say } from "./service.js";

/**
 * Remove is at the foot, well away from the buttons that move it.
 * @param {string} path of the list
 * @param {Settings[]} list
 * @param {number} index
 * @param {string} title
 * @param {Form} form
 * @param {Child[]} contents
 */
export function card(path, list, index, title, form, ...contents) {
  const id = `${path}.${index}`;
  /**
   * @param {"up" | "down"} way
   * @param {string} sign
   * @param {number} to
   */
  const mover = (way, sign, to) => {
    const move = () => {
      list.splice(to, 0, ...list.splice(index, 1));
      form.rebuilt(`${path}.${to}:${way}`);
    };
    return button(sign, move, { id: `${id}:${way}`, className: "tool", disabled: !list[to], title: say(way), "aria-label": `${say(way)}: ${index + 1}. ${title}` });
  };
  const remove = () => {
    const [removed] = list.splice(index, 1);
    form.rebuilt(`${path}:add`);
    offerUndo(title, () => {
      list.splice(index, 0, removed);
      form.rebuilt(`${id}:heading`);
    });
  };
  const heading = el("h3", { id: `${id}:heading`, tabIndex: -1 }, el("span", { className: "badge" }, String(index + 1)), title);
  const isAlone = list.length === 1;
  return el(
    "section",
    { className: `card ${path.split(".").at(-1)}`, "aria-labelledby": heading.id },
    el("header", {}, heading, !isAlone && [mover("up", "↑", index - 1), mover("down", "↓", index + 1)]),
    said(id),
    contents,
    !isAlone && button(say("remove"), remove, { id: `${id}:remove`, className: "link remove", "aria-label": `${say("remove")}: ${index + 1}. ${title}` }),
  );
}
