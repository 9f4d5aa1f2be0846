// Downloading and printing. Both always ask for what the form says now.

import { button, el } from "./dom.js";
import { printFile, saveFiles } from "./files.js";
import { dismiss, notify } from "./notices.js";
import { ask, say } from "./service.js";

const SLOW = 400; // milliseconds after which a build shows its progress
const DOUBLE_CLICK = 700;

let isBusy = false;

/**
 * One build at a time, with progress and a way to cancel it.
 * @param {(options: CallOptions) => Promise<void>} work
 * @param {(error: unknown) => void} failed
 */
export async function building(work, failed) {
  if (isBusy) return;
  isBusy = true;
  const [started, cancelling, bar] = [Date.now(), new AbortController(), el("progress", { "aria-label": say("working") })];
  const cancel = button(say("cancel"), () => cancelling.abort(), { id: "cancel" });
  const slow = setTimeout(() => notify("working", say("working"), bar, cancel), SLOW);
  document.body.dataset.building = "true";
  try {
    await work({ signal: cancelling.signal, onProgress: (share) => Object.assign(bar, { value: share }) });
  } catch (error) {
    if (!cancelling.signal.aborted) failed(error);
  }
  clearTimeout(slow);
  dismiss("working");
  setTimeout(() => {
    isBusy = false;
    delete document.body.dataset.building;
  }, started + DOUBLE_CLICK - Date.now());
}

/**
 * @param {() => Promise<Draft>} draft
 * @param {string[]} singles the parts that can be had alone
 * @param {{made?: (print: NewPrint, draft: Draft) => Promise<unknown>, failed: (error: unknown) => void}} uses
 */
export function downloadButtons(draft, singles, { made, failed }) {
  /**
   * @param {string[]} parts
   * @param {(files: SentFile[]) => void} deliver
   */
  const get = (parts, deliver = saveFiles) =>
    building(async (options) => {
      const sent = await draft();
      const { files, print } = await ask("build", { draft: sent, parts }, options);
      if (print) await made?.(print, sent);
      deliver(files);
    }, failed);
  /** @param {string} part */
  const print = (part) => get([part], ([file]) => printFile(file));
  const others = [
    ...singles.map((part) => button(say(`download.${part}`), () => get([part]), { id: `download-${part}` })),
    button(say("print_key"), () => print("key"), { id: "print-key" }),
  ];
  const menu = el("details", { id: "more-downloads", className: "menu" }, el("summary", { className: "button" }, say("other_files")), el("div", {}, others));
  menu.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && menu.removeAttribute("open"));
  return [
    button(say("download_both"), () => get(["sheet", "key"]), { id: "download-both", className: "primary" }),
    button(say("print"), () => print("sheet"), { id: "print" }),
    menu,
  ];
}
