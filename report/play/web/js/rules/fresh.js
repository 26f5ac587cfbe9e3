// Draws a new grid for the editor to start from.

import { countBlanks, findCandidates } from "#rules/grid.js";
import { inRandomOrder, randomShuffle, shuffleGrid } from "#rules/shuffle.js";
import { solve } from "#rules/solver.js";

/** @import { Shape } from "#rules/shape.js" */

// Drawing again helps just past the usual end of unique blanking, and costs little elsewhere.
const tries = 5;

/** @param {Shape} shape */
function fullGrid(shape) {
  for (;;) {
    const grid = shape.cells.map(() => 0);
    for (const cell of inRandomOrder(shape.cells).slice(0, shape.cells.length / 4)) {
      grid[cell] = inRandomOrder(findCandidates(shape, grid)[cell])[0] ?? 0;
    }
    const [solution] = solve(shape, grid).solutions;
    if (solution) return shuffleGrid(shape, randomShuffle(shape), solution);
  }
}

/**
 * @param {Shape} shape
 * @param {number} blanks the most to make
 */
function uniquePuzzle(shape, blanks) {
  const grid = fullGrid(shape);
  for (const cell of inRandomOrder(shape.cells)) {
    if (countBlanks(grid) === blanks) break;
    const digit = grid[cell];
    grid[cell] = 0;
    if (solve(shape, grid).count !== "one") grid[cell] = digit;
  }
  return grid;
}

/**
 * A puzzle with exactly so many blanks, and with one solution unless they are too many for that.
 * @param {Shape} shape
 * @param {number} blanks
 */
export function freshPuzzle(shape, blanks) {
  let grid = uniquePuzzle(shape, blanks);
  for (let tried = 1; tried < tries && countBlanks(grid) < blanks; tried++) grid = uniquePuzzle(shape, blanks);
  for (const cell of inRandomOrder(shape.cells)) {
    if (countBlanks(grid) < blanks) grid[cell] = 0;
  }
  return grid;
}
