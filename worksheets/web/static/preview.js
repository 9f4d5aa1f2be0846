// Pictures of the real PDFs, and the buttons that download them.

import { post, Refused, say } from "./api.js";
import { button, el } from "./dom.js";
import { draft } from "./draft.js";
import { showBesideFields, showFailure } from "./mistakes.js";

const TYPING_PAUSE = 200; // in milliseconds

export class Preview {
  #asked = 0;
  #timer;
  #page = 0;
  #part = "sheet";
  #shown = null; // the request behind the pictures, which is also what is downloaded
  #reply = null;

  constructor(reseed) {
    const parts = draft.record === null ? ["sheet", "key", "record", "config"] : ["sheet", "key"];
    this.tabs = ["sheet", "key"].map((part) => button(say(part), () => this.#show(part), { id: `show-${part}` }));
    this.previous = button("‹", () => this.#turn(-1), { className: "tool", "aria-label": say("previous") });
    this.next = button("›", () => this.#turn(1), { className: "tool", "aria-label": say("next") });
    this.position = el("span");
    this.pager = el("div", { className: "pager", hidden: true }, this.previous, this.position, this.next);
    this.picture = el("img", { id: "picture", alt: "", hidden: true });
    this.status = el("p", { id: "status", role: "status" });
    this.downloads = [
      button(say("download_both"), () => this.#download("sheet", "key"), { id: "download-both", className: "primary", disabled: true }),
      ...parts.map((part) => button(say(`download.${part}`), () => this.#download(part), { id: `download-${part}`, className: "link", disabled: true })),
    ];
    const [both, ...single] = this.downloads;
    this.element = el(
      "section",
      { className: "preview", "aria-label": say("preview") },
      el("div", { className: "toolbar" }, el("div", { className: "tabs" }, this.tabs), this.pager, reseed && button(say("new_problems"), reseed, { id: "reseed" }), both),
      this.status,
      el("div", { className: "paper" }, this.picture),
      el("div", { className: "singles" }, say("download.label"), single),
    );
  }

  refreshSoon() {
    this.#asked++;
    this.element.setAttribute("aria-busy", "true");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.refresh(), TYPING_PAUSE);
  }

  async refresh(request = { body: JSON.stringify(draft), kind: draft.record === null ? "config" : "record" }) {
    const number = ++this.#asked;
    const isCurrent = () => number === this.#asked && this.element.isConnected;
    clearTimeout(this.#timer);
    this.element.setAttribute("aria-busy", "true");
    try {
      const reply = await (await post("preview", request.body, { page: this.#page, kind: request.kind })).json();
      if (!isCurrent()) return;
      if (request !== this.#shown) {
        showBesideFields(reply.warnings, "warning");
        this.#report(reply.shown < reply.sheets ? say("partial", reply) : "");
      }
      [this.#shown, this.#reply] = [request, reply];
      for (const each of this.downloads) each.disabled = false;
      this.#show(this.#part);
    } catch (error) {
      if (!isCurrent()) return;
      if (error instanceof Refused) showBesideFields(error.mistakes, "mistake");
      else showFailure(error);
      this.#report(this.#shown ? say("stale") : "", "stale");
    }
    this.element.setAttribute("aria-busy", "false");
  }

  #report(text, kind = "") {
    this.status.textContent = text;
    this.status.className = kind;
  }

  #show(part) {
    this.#part = part;
    for (const tab of this.tabs) tab.setAttribute("aria-pressed", tab.id === `show-${part}`);
    if (!this.#reply) return;
    const { page, pages, picture } = this.#reply[part];
    Object.assign(this.picture, { src: picture, alt: `${say("preview")}: ${say(part)}`, hidden: false });
    this.position.textContent = say("page_of", { page: page + 1, pages });
    this.pager.hidden = pages === 1;
    const focused = document.activeElement;
    this.previous.disabled = page === 0;
    this.next.disabled = page === pages - 1;
    if (focused.disabled) (focused === this.next ? this.previous : this.next).focus();
  }

  #turn(step) {
    this.#page = this.#reply[this.#part].page + step;
    this.refresh(this.element.getAttribute("aria-busy") === "true" ? undefined : this.#shown);
  }

  async #download(...parts) {
    // An edit that is still on its way belongs in the download.
    if (this.element.getAttribute("aria-busy") === "true") await this.refresh();
    const { body, kind } = this.#shown;
    const before = [this.status.textContent, this.status.className];
    const slow = setTimeout(() => this.#report(say("working")), 400);
    try {
      for (const part of parts) {
        const response = await post(`download/${part}`, body, { kind });
        const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
        const link = el("a", { href: URL.createObjectURL(await response.blob()), download: name });
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
      }
    } catch (error) {
      showFailure(error);
    }
    clearTimeout(slow);
    if (this.status.textContent === say("working")) this.#report(...before);
  }
}
