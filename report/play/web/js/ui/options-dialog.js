// The switches for each kind of help.

import { storeOptions } from "#store/options.js";
import { dialog } from "#ui/dialogs.js";
import { onPress } from "#ui/dom.js";

/** @import { Session } from "#game/session.js" */
/** @import { Options } from "#store/options.js" */

/**
 * @param {Session} session
 * @param {Options} options
 */
export function startOptions(session, options) {
  onPress("open-options", () => dialog("options").showModal());
  for (const box of dialog("options").querySelectorAll("input")) {
    box.checked = options[box.name];
    box.addEventListener("change", () => {
      options[box.name] = box.checked;
      storeOptions(options);
      session.changed();
    });
  }
  session.addEventListener("change", () => document.body.classList.toggle("print-entries", options.printEntries));
}
