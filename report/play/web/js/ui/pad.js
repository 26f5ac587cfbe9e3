// The on-screen digits.

import { make } from "#ui/dom.js";

/** @import { Grid } from "#rules/grid.js" */
/** @import { Shape } from "#rules/shape.js" */

export class Pad {
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #root;
  #onPress;

  /**
   * @param {HTMLElement} root
   * @param {(digit: number) => void} onPress
   */
  constructor(root, onPress) {
    this.#root = root;
    this.#onPress = onPress;
  }

  /** @param {Shape} shape */
  reset(shape) {
    this.#buttons = shape.digits.map((digit) => {
      const button = make("button", { type: "button", "data-digit": `${digit}` }, make("b", {}, `${digit}`));
      button.addEventListener("click", () => this.#onPress(digit));
      return button;
    });
    this.#root.dataset.size = String(shape.size);
    this.#root.replaceChildren(...this.#buttons);
  }

  /**
   * @param {number} chosen a digit, or 0
   * @param {Grid | undefined} grid whose digits to count, if any
   */
  draw(chosen, grid) {
    const size = this.#buttons.length;
    this.#buttons.forEach((button, index) => {
      const digit = index + 1;
      const placed = grid?.filter((each) => each === digit).length;
      button.classList.toggle("chosen", digit === chosen);
      button.classList.toggle("complete", placed === size);
      button.setAttribute("aria-label", grid ? `${digit}, ${placed} of ${size} placed` : `${digit}`);
      button.querySelector("small")?.remove();
      if (grid) button.append(make("small", {}, `${placed}/${size}`));
    });
  }
}
