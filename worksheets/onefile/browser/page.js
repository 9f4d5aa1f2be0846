// The one-file page: the served page, and what only this one needs.

import "../../web/static/main.js";
import { button, el } from "../../web/static/dom.js";
import { dismiss, notify } from "../../web/static/notices.js";
import { say } from "../../web/static/service.js";
import { data, piecesOf, reached } from "./embedded.js";
import { events } from "./transport.js";
import { unpack } from "./unpacking.js";

/**
 * The page's fonts are among those that the sheets use, so the file holds them once.
 * @param {string} rule
 */
async function addFont(rule) {
  const name = /fonts\/[^"]+/.exec(rule)?.[0] ?? "";
  const address = URL.createObjectURL(new Blob([await unpack(await piecesOf(name))]));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rule.replace(`/${name}`, address));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

async function showLicences() {
  const { content } = /** @type {HTMLTemplateElement} */ (await reached("#licence-texts"));
  const dialog = el("dialog", { id: "licences", "aria-label": say("licences"), onclose: () => dialog.remove() });
  dialog.append(
    button(say("close"), () => dialog.close()),
    el("pre", { lang: "en" }, content.textContent),
  );
  document.body.append(dialog);
  dialog.showModal();
}

const sayStarting = () => notify("starting", say("starting"), el("progress", { "aria-label": say("starting") }));
events.addEventListener("waiting", sayStarting);
events.addEventListener("started", () => dismiss("starting"));
document.getElementById("view")?.after(el("footer", {}, button(say("licences"), showLicences, { id: "show-licences", className: "link" })));
await Promise.allSettled(data("font-rules").map(addFont)); // without them the browser's own fonts serve
