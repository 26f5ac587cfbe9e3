// What the rules say about a grid: its clashes, and what each empty cell may still hold.

/** @import { Shape } from "#rules/shape.js" */

/** @typedef {readonly number[]} Grid The digit of each cell, or 0 for a blank. */
/** @typedef {{cell: number, digit: number}} Candidate */
/** @typedef {{digit: number, house: string, cells: number[]}} Clash */

/** @param {string} text digits, with "." for a blank */
export function gridFromText(text) {
  return [...text].map((char) => Number(char) || 0);
}

/** @param {Grid} grid */
export function gridToText(grid) {
  return grid.map((digit) => digit || ".").join("");
}

/** @param {Grid} grid */
export function countBlanks(grid) {
  return grid.filter((digit) => digit === 0).length;
}

/**
 * Lines come before boxes, since people find them more easily.
 * @param {Shape} shape
 * @param {Grid} grid
 * @returns {Clash[]}
 */
export function findClashes(shape, grid) {
  const lines = shape.houses.filter((house) => house.kind !== "box");
  const boxes = shape.houses.filter((house) => house.kind === "box");
  return [...lines, ...boxes].flatMap((house) =>
    shape.digits
      .map((digit) => ({ digit, house: house.name, cells: house.cells.filter((cell) => grid[cell] === digit) }))
      .filter((clash) => clash.cells.length > 1),
  );
}

/**
 * @param {Shape} shape
 * @param {Clash} clash
 */
export function describeClash(shape, { digit, house, cells }) {
  const names = new Intl.ListFormat("en-GB").format(cells.map((cell) => shape.cellName(cell)));
  return `${digit} is ${cells.length === 2 ? "twice" : "more than once"} in ${house}, at ${names}`;
}

/**
 * The digits that each empty cell does not see in its houses.
 * @param {Shape} shape
 * @param {Grid} grid
 * @returns {number[][]}
 */
export function findCandidates(shape, grid) {
  return shape.cells.map((cell) =>
    grid[cell] ? [] : shape.digits.filter((digit) => shape.peers[cell].every((peer) => grid[peer] !== digit)),
  );
}
