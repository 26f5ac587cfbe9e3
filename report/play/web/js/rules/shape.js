// The geometry of a grid. Cells count from 0 in reading order.

/** @typedef {"sudoku" | "latin"} Rules */
/** @typedef {{kind: "box" | "row" | "column", name: string, cells: number[]}} House */

/** @type {Record<number, [number, number]>} */
const boxSides = { 4: [2, 2], 6: [2, 3], 9: [3, 3] };

export const sizes = [4, 6, 9];

/** @param {number} count */
export function range(count) {
  return Array.from({ length: count }, (_, index) => index);
}

export class Shape {
  /**
   * @param {number} size
   * @param {Rules} rules
   */
  constructor(size, rules) {
    this.size = size;
    this.rules = rules;
    this.name = `${size} × ${size} ${rules === "latin" ? "Latin square" : "Sudoku"}`;
    // A Latin square is one big box, whose lines shuffle freely.
    const [height, width] = rules === "latin" ? [size, size] : boxSides[size];
    this.boxHeight = height;
    this.boxWidth = width;
    this.cells = range(size * size);
    this.digits = range(size).map((index) => index + 1);
    /** @type {House["kind"][]} */
    const kinds = rules === "latin" ? ["row", "column"] : ["box", "row", "column"];
    /** @type {House[]} */
    this.houses = kinds.flatMap((kind) =>
      range(size).map((index) => ({
        kind,
        name: `${kind} ${index + 1}`,
        cells: this.cells.filter((cell) => this[kind](cell) === index),
      })),
    );
    this.peers = this.cells.map((cell) => {
      const seen = this.houses.flatMap((house) => (house.cells.includes(cell) ? house.cells : []));
      return [...new Set(seen)].filter((peer) => peer !== cell);
    });
  }

  /** @param {number} cell */
  row(cell) {
    return Math.floor(cell / this.size);
  }

  /** @param {number} cell */
  column(cell) {
    return cell % this.size;
  }

  /** @param {number} cell */
  box(cell) {
    const band = Math.floor(this.row(cell) / this.boxHeight);
    return band * (this.size / this.boxWidth) + Math.floor(this.column(cell) / this.boxWidth);
  }

  /** @param {number} cell */
  cellName(cell) {
    return `r${this.row(cell) + 1}c${this.column(cell) + 1}`;
  }
}

/** @type {Map<string, Shape>} */
const shapes = new Map();

/**
 * There is one object for each shape, so shapes compare with ===.
 * @param {number} size
 * @param {Rules} rules
 */
export function shapeOf(size, rules) {
  const shape = shapes.get(rules + size) ?? new Shape(size, rules);
  shapes.set(rules + size, shape);
  return shape;
}
