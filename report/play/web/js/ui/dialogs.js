// Opens and closes dialogs, and asks before anything is thrown away.

import { find, setText } from "#ui/dom.js";

/** @param {string} id */
export function dialog(id) {
  return find(id, HTMLDialogElement);
}

export function startDialogs() {
  for (const each of document.querySelectorAll("dialog")) {
    for (const button of each.querySelectorAll("[data-close]")) button.addEventListener("click", () => each.close());
  }
}

/**
 * Runs an action if the player agrees to it.
 * @param {string} question
 * @param {string} yes the label of the button that agrees
 * @param {() => void} action
 */
export function ask(question, yes, action) {
  setText("question", question);
  setText("ask-yes", yes);
  find("ask-yes", HTMLButtonElement).onclick = () => {
    dialog("ask").close();
    action();
  };
  dialog("ask").showModal();
}
