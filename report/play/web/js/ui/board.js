// Draws a grid and keeps track of its selected cell. It knows nothing of the rules.

import { range } from "#rules/shape.js";
import { make } from "#ui/dom.js";

/** @import { Shape } from "#rules/shape.js" */

/**
 * @typedef {object} CellView
 * @property {number} digit
 * @property {readonly number[]} marks
 * @property {number[]} [struck] marks to cross out
 * @property {Record<string, boolean>} looks the cell's classes
 * @property {string[]} remarks what the looks mean, for screen readers
 */

/**
 * One drawing over the cells, because borders would leave gaps where thin lines meet thick ones.
 * @param {Shape} shape
 */
function drawLines({ size, boxHeight, boxWidth }) {
  const namespace = "http://www.w3.org/2000/svg";
  const drawing = document.createElementNS(namespace, "svg");
  drawing.setAttribute("viewBox", `0 0 ${size} ${size}`);
  drawing.setAttribute("aria-hidden", "true");
  for (const [weight, height, width] of /** @type {const} */ ([
    ["thin", 1, 1],
    ["thick", boxHeight, boxWidth],
  ])) {
    const across = range(size / height + 1).map((line) => `M0 ${line * height}H${size}`);
    const down = range(size / width + 1).map((line) => `M${line * width} 0V${size}`);
    const path = drawing.appendChild(document.createElementNS(namespace, "path"));
    path.setAttribute("class", weight);
    path.setAttribute("d", [...across, ...down].join(""));
  }
  return drawing;
}

export class Board {
  /** @type {number | undefined} */
  selected;
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {WeakMap<HTMLElement, string>} */
  #drawn = new WeakMap();
  #root;
  #shape;
  #onSelect;

  /**
   * @param {HTMLElement} root
   * @param {Shape} shape
   * @param {() => void} onSelect
   */
  constructor(root, shape, onSelect) {
    this.#root = root;
    this.#shape = shape;
    this.#onSelect = onSelect;
    this.reset(shape);
  }

  /** @param {Shape} shape */
  reset(shape) {
    const hadFocus = this.#root.contains(document.activeElement);
    this.#shape = shape;
    this.selected = undefined;
    this.#cells = shape.cells.map((cell) => this.#makeCell(cell));
    const rows = range(shape.size).map((row) =>
      make("div", { role: "row" }, ...this.#cells.slice(row * shape.size, (row + 1) * shape.size)),
    );
    /** @param {string} side */
    const ruler = (side) =>
      make("div", { class: `ruler ${side}`, "aria-hidden": "true" }, ...shape.digits.map((n) => make("i", {}, `${n}`)));
    this.#root.style.setProperty("--size", String(shape.size));
    this.#root.style.setProperty("--marks-across", shape.size === 4 ? "2" : "3");
    const grid = make("div", { role: "grid", "aria-label": shape.name }, ...rows);
    this.#root.replaceChildren(grid, drawLines(shape), ruler("top"), ruler("left"));
    if (hadFocus) this.focus();
  }

  /** @param {number} cell */
  #makeCell(cell) {
    const element = make("div", { role: "gridcell", tabindex: "-1", "data-cell": this.#shape.cellName(cell) });
    const select = () => this.selected === cell || this.select(cell);
    element.addEventListener("click", select);
    element.addEventListener("focus", select);
    element.addEventListener("keydown", (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      select();
    });
    return element;
  }

  /** @param {number | undefined} cell */
  select(cell) {
    this.selected = cell;
    this.#onSelect();
  }

  /** @param {number} [cell] */
  focus(cell = this.selected ?? 0) {
    this.select(cell);
    this.#cells[cell].focus();
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  move(rows, columns) {
    const shape = this.#shape;
    const from = this.selected ?? this.#cells.findIndex((element) => element.matches(":focus"));
    /** @param {number} line */
    const inside = (line) => Math.max(0, Math.min(shape.size - 1, line));
    this.focus(from < 0 ? 0 : inside(shape.row(from) + rows) * shape.size + inside(shape.column(from) + columns));
  }

  /** @param {(cell: number) => CellView} viewOf */
  draw(viewOf) {
    const shape = this.#shape;
    this.#cells.forEach((element, cell) => {
      const view = viewOf(cell);
      element.tabIndex = cell === (this.selected ?? 0) ? 0 : -1;
      // Most cells stay as they are, and a screen reader would speak of one that is drawn again.
      const state = JSON.stringify([view, cell === this.selected]);
      if (this.#drawn.get(element) === state) return;
      this.#drawn.set(element, state);
      const { digit, marks, struck = [], looks, remarks } = view;
      const place = `Row ${shape.row(cell) + 1}, column ${shape.column(cell) + 1}`;
      element.className = Object.keys(looks)
        .filter((look) => looks[look])
        .join(" ");
      element.setAttribute("aria-selected", String(cell === this.selected));
      element.setAttribute("aria-readonly", String(looks.locked === true));
      element.setAttribute("aria-label", `${place}: ${[digit || "empty", ...remarks].join(", ")}`);
      /** @param {number} mark */
      const drawMark = (mark) => make(struck.includes(mark) ? "s" : "i", {}, marks.includes(mark) ? `${mark} ` : "");
      if (digit) element.replaceChildren(make("b", {}, String(digit)));
      else if (marks.length) element.replaceChildren(make("small", {}, ...shape.digits.map(drawMark)));
      else element.replaceChildren();
    });
  }
}
