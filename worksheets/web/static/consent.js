// Asking whether names and marks may be stored, where other files could read them.

import { saveBackup } from "./backup.js";
import { button, el } from "./dom.js";
import { dismiss, notify } from "./notices.js";
import { say } from "./service.js";
import { consent } from "./storage.js";

let hasAsked = false;

/**
 * @param {string} id
 * @param {() => void} [done]
 */
export function consentButton(id, done) {
  const agree = async () => {
    await consent();
    hasAsked = false;
    dismiss("consent");
    done?.();
  };
  return button(say("consent_yes"), agree, { id, className: "primary" });
}

/** Once a visit, and again if consent was given and then taken back. */
export function askForConsent() {
  if (hasAsked) return;
  hasAsked = true;
  const decline = button(say("consent_no"), () => dismiss("consent"), { id: "consent-no" });
  notify("consent", say("consent"), el("div", { className: "row" }, consentButton("consent-yes"), button(say("backup"), saveBackup, { id: "consent-backup" }), decline));
}
