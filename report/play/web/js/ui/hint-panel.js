// Shows a hint a page at a time.

import { stepsOf } from "#game/library.js";
import { findHint } from "#hints/hint.js";
import { find, onPress, setText } from "#ui/dom.js";
import { announce } from "#ui/messages.js";

/** @import { Game } from "#game/game.js" */
/** @import { HintPage } from "#hints/hint.js" */

export class HintPanel {
  /** @type {HintPage[]} */
  #pages = [];
  #index = 0;
  /** The words of the pages read so far, since a removal can stay in force over many hints. */
  #read = new Set();
  #onTurn;
  #onApply;

  /**
   * @param {() => void} onTurn called when another page shows, or none
   * @param {(page: HintPage) => void} onApply
   */
  constructor(onTurn, onApply) {
    this.#onTurn = onTurn;
    this.#onApply = onApply;
    onPress("hint-earlier", () => this.#turnTo(this.#index - 1));
    onPress("hint-onward", () => this.onward());
    onPress("hint-close", () => {
      this.close();
      onTurn();
    });
  }

  /** @returns {HintPage | undefined} */
  get page() {
    return this.#pages[this.#index];
  }

  /** @param {Game} game */
  open({ puzzle, position }) {
    this.#pages = findHint(puzzle.shape, puzzle.givens, position.digits, stepsOf(puzzle));
    const last = this.#pages.length - 1;
    if (last >= 0) this.#turnTo(this.#pages.findIndex((page, index) => index === last || !this.#read.has(page.words)));
  }

  /** Turns to the next page, or makes the move of the last. */
  onward() {
    if (this.#index < this.#pages.length - 1) this.#turnTo(this.#index + 1);
    else if (this.page) this.#onApply(this.page);
  }

  close() {
    const panel = find("hint-panel", HTMLElement);
    if (panel.contains(document.activeElement)) find("hint", HTMLElement).focus();
    this.#pages = [];
    panel.hidden = true;
  }

  /** @param {number} index */
  #turnTo(index) {
    this.#index = index;
    const { title, words, proof = "", places, erases } = this.#pages[index];
    const count = this.#pages.length;
    const heading = count > 1 ? `${title} (step ${index + 1} of ${count})` : title;
    this.#read.add(words);
    setText("hint-title", heading);
    setText("hint-words", words);
    setText("hint-proof", proof);
    find("hint-why", HTMLElement).hidden = proof === "";
    setText("hint-onward", places ? "Fill it in" : erases === undefined ? "Next step" : "Erase it");
    const earlier = find("hint-earlier", HTMLElement);
    if (index === 0 && earlier === document.activeElement) find("hint-onward", HTMLElement).focus();
    earlier.hidden = index === 0;
    find("hint-panel", HTMLElement).hidden = false;
    announce(`${heading}. ${words.replace(/r(\d)c(\d)/g, "row $1 column $2")}`);
    this.#onTurn();
  }
}
