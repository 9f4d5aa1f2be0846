// What the page says apart from any field: that something was removed, or has gone wrong.

import { button, el } from "./dom.js";
import { messageOf } from "./mistakes.js";
import { Refused, say } from "./service.js";

/** @param {string} topic */
export function dismiss(topic) {
  document.getElementById(`notice-${topic}`)?.remove();
}

/**
 * It takes the place of an earlier one on the same topic.
 * @param {string} topic
 * @param {Child[]} contents
 */
export function notify(topic, ...contents) {
  dismiss(topic);
  const close = button("×", () => dismiss(topic), { className: "tool", "aria-label": say("close") });
  document.getElementById("notices")?.append(el("div", { id: `notice-${topic}`, className: "notice" }, el("div", {}, contents), close));
}

/**
 * @param {string} name of what was removed
 * @param {() => unknown} undo
 */
export function offerUndo(name, undo) {
  const act = () => {
    dismiss("undo");
    return undo();
  };
  notify("undo", say("removed", { name }), button(say("undo"), act, { id: "undo" }));
}

/** @param {unknown} error */
export function notifyFailure(error) {
  if (error instanceof Refused) notify("failure", error.mistakes.map((each) => messageOf(each, "mistake")));
  else notify("offline", say("offline"));
}

addEventListener("answered", () => dismiss("offline"));
