// The page's ways to tell the player something. Screen readers announce each of them.

import { find, make, onPress } from "#ui/dom.js";

/** @import { Verdict } from "#rules/verdict.js" */

/**
 * @param {string} id of a live region
 * @param {Verdict} message
 */
export function show(id, { tone, text }) {
  const region = find(id, HTMLElement);
  region.dataset.tone = tone;
  region.replaceChildren(text);
}

/**
 * @param {string} text
 * @param {Verdict["tone"]} [tone]
 */
export function say(text, tone = "plain") {
  show("message", { tone, text });
}

/**
 * For screen readers alone: what others can see on the board.
 * @param {string} text
 */
export function announce(text) {
  find("announcement", HTMLElement).replaceChildren(text);
}

/** Returns a function that shows each warning once, until it is dismissed. */
export function startWarnings() {
  const [banner, lines] = [find("warning", HTMLElement), find("warning-text", HTMLElement)];
  const given = new Set();
  onPress("warning-close", () => {
    banner.hidden = true;
    lines.replaceChildren();
  });
  return (/** @type {string} */ text) => {
    if (given.has(text)) return;
    given.add(text);
    banner.hidden = false;
    lines.append(make("p", {}, text));
  };
}
