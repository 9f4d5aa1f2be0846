// Pictures of the real PDFs, in which a problem can be clicked to swap it.

import { button, el, oneTabStop, redraw } from "./dom.js";
import { pointerTo, showBesideFields } from "./mistakes.js";
import { notifyFailure } from "./notices.js";
import { ask, Refused, say } from "./service.js";

const TYPING_PAUSE = 200; // in milliseconds
const RETRY_PAUSE = 2000;

export class Preview {
  #asked = 0;
  #timer = 0;
  #page = 0;
  /** @type {Previewed | null} */
  reply = null;

  /**
   * @param {() => Promise<Draft>} draft
   * @param {"sheet" | "key"} part that is shown first
   * @param {{shown?: (reply: Previewed) => void, swap?: (number: number) => void, tools?: Child}} uses
   */
  constructor(draft, part, uses) {
    this.draft = draft;
    this.part = part;
    this.uses = uses;
    this.tabs = /** @type {const} */ (["sheet", "key"]).map((each) => button(say(each), () => this.#show(each), { id: `show-${each}` }));
    this.previous = button("‹", () => this.#turn(-1), { id: "previous", className: "tool", "aria-label": say("previous") });
    this.next = button("›", () => this.#turn(1), { id: "next", className: "tool", "aria-label": say("next") });
    this.position = el("span");
    this.pager = el("div", { className: "pager", hidden: true }, this.previous, this.position, this.next);
    this.picture = el("img", { id: "picture", alt: "" });
    this.places = el("div", { className: "places" });
    this.leaf = el("div", { className: "leaf", hidden: true }, this.picture, this.places);
    this.picture.addEventListener("load", () => this.leaf.style.setProperty("--ratio", String(this.picture.naturalWidth / this.picture.naturalHeight)));
    this.status = el("div", { id: "status", role: "status" });
    this.element = el(
      "section",
      { className: "preview", "aria-label": say("preview"), "aria-busy": "true" },
      el("div", { className: "toolbar" }, el("div", { className: "tabs" }, this.tabs), this.pager, uses.tools),
      this.status,
      el("div", { className: "paper" }, this.leaf),
    );
  }

  refreshSoon(pause = TYPING_PAUSE) {
    this.#asked++;
    this.element.setAttribute("aria-busy", "true");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.element.isConnected && this.refresh(), pause);
  }

  async refresh() {
    const number = ++this.#asked;
    const isCurrent = () => number === this.#asked && this.element.isConnected;
    clearTimeout(this.#timer);
    this.element.setAttribute("aria-busy", "true");
    try {
      const reply = await ask("preview", { draft: await this.draft(), page: this.#page });
      if (isCurrent()) this.#took(reply);
    } catch (error) {
      if (isCurrent()) this.failed(error);
    }
    if (isCurrent()) this.element.setAttribute("aria-busy", "false");
  }

  /** @param {unknown} error */
  failed(error) {
    this.element.classList.add("stale");
    if (error instanceof Refused) {
      showBesideFields(error.mistakes, "mistake");
      redraw(this.status, pointerTo(error.mistakes[0], "mistake"), this.reply && el("small", {}, say("stale")));
    } else {
      notifyFailure(error);
      this.refreshSoon(RETRY_PAUSE);
    }
  }

  /** @param {Previewed} reply */
  #took(reply) {
    this.reply = reply;
    this.element.classList.remove("stale");
    showBesideFields(reply.warnings, "warning");
    const { length, shown, sheets, warnings } = reply;
    redraw(
      this.status,
      warnings.length > 0 && pointerTo(warnings[0], "warning"),
      length > 1 && el("p", { id: "length", className: "warning" }, say("length", { count: length }), button(say("next"), () => this.#turn(1))),
      shown < sheets && el("small", {}, say("partial", { shown, sheets })),
    );
    this.#show(this.part);
    this.uses.shown?.(reply);
  }

  /** @param {"sheet" | "key"} part */
  #show(part) {
    this.part = part;
    for (const tab of this.tabs) tab.setAttribute("aria-pressed", String(tab.id === `show-${part}`));
    if (!this.reply) return;
    const { page, pages, picture } = this.reply[part];
    Object.assign(this.picture, { src: picture, alt: `${say("preview")}: ${say(part)}` });
    this.leaf.hidden = false;
    this.position.textContent = say("page_of", { page: page + 1, pages });
    this.pager.hidden = pages === 1;
    const focused = document.activeElement;
    this.previous.disabled = page === 0;
    this.next.disabled = page === pages - 1;
    if (focused?.matches(".pager :disabled")) (focused === this.next ? this.previous : this.next).focus();
    redraw(this.places, part === "sheet" && oneTabStop(this.reply.places.flatMap((place, index) => this.#swapper(place, index))));
  }

  /**
   * @param {number[]} place
   * @param {number} index
   */
  #swapper([number, ...shares], index) {
    const { swap } = this.uses;
    if (!swap) return [];
    const label = say("swap", { number });
    const element = button(el("span", {}, say("swap_short")), () => swap(number), { id: `swap-${index}`, title: label, "aria-label": label });
    for (const [at, side] of ["left", "top", "width", "height"].entries()) element.style.setProperty(side, `${shares[at] * 100}%`);
    return [element];
  }

  /** @param {number} step */
  #turn(step) {
    this.#page = Math.max(0, (this.reply?.[this.part].page ?? 0) + step);
    this.refresh();
  }
}
