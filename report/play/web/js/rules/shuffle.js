// Makes a puzzle look new while its logic stays the same.

import { range } from "#rules/shape.js";

/** @import { Grid } from "#rules/grid.js" */
/** @import { Shape } from "#rules/shape.js" */

/**
 * Where each row and column goes, and what each digit less one becomes, all from 0.
 * @typedef {{rows: number[], columns: number[], digits: number[]}} Shuffle
 */

/**
 * @template T
 * @param {readonly T[]} items
 */
export function inRandomOrder(items) {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const drawn = Math.floor(Math.random() * (last + 1));
    [order[last], order[drawn]] = [order[drawn], order[last]];
  }
  return order;
}

/**
 * @param {Shape} shape
 * @returns {Shuffle}
 */
export function noShuffle({ size }) {
  return { rows: range(size), columns: range(size), digits: range(size) };
}

/**
 * @param {Shape} shape
 * @returns {Shuffle}
 */
export function randomShuffle({ size, boxHeight, boxWidth }) {
  /** @param {number} together how many neighbours must stay in one group */
  const draw = (together) =>
    inRandomOrder(range(size / together)).flatMap((group) =>
      inRandomOrder(range(together)).map((line) => group * together + line),
    );
  return { rows: draw(boxHeight), columns: draw(boxWidth), digits: draw(size) };
}

/**
 * Whether a shuffle from a file could have come from randomShuffle.
 * @param {Shape} shape
 * @param {Shuffle} shuffle
 */
export function keepsRules({ size, boxHeight, boxWidth }, { rows, columns, digits }) {
  /** @type {(order: number[], together: number) => boolean} */
  const fits = (order, together) =>
    order.length === size &&
    range(size).every((index) => order.includes(index)) &&
    order.every((to, from) => Math.floor(to / together) === Math.floor(order[from - (from % together)] / together));
  return fits(rows, boxHeight) && fits(columns, boxWidth) && fits(digits, size);
}

/**
 * @param {Shape} shape
 * @param {Shuffle} shuffle
 * @param {number} cell
 */
export function moveCell(shape, shuffle, cell) {
  return shuffle.rows[shape.row(cell)] * shape.size + shuffle.columns[shape.column(cell)];
}

/**
 * @param {Shuffle} shuffle
 * @param {number} digit
 */
export function relabel(shuffle, digit) {
  return digit && shuffle.digits[digit - 1] + 1;
}

/**
 * @param {Shape} shape
 * @param {Shuffle} shuffle
 * @param {Grid} grid
 */
export function shuffleGrid(shape, shuffle, grid) {
  const moved = [...grid];
  for (const cell of shape.cells) moved[moveCell(shape, shuffle, cell)] = relabel(shuffle, grid[cell]);
  return moved;
}
