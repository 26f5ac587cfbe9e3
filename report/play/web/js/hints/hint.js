// Works out a hint from the digits on the board. Pencil marks play no part, since they may be wrong.
//
// The embedded steps solve the puzzle from its givens. A step holds once every earlier placement is
// on the board and every earlier removal is made, and further right digits cannot make it false.
// So a hint first deals with any wrong digit, and then walks the steps up to the first digit missing.

import { findSingle } from "#hints/single.js";
import { describeClash, findCandidates, findClashes } from "#rules/grid.js";
import { solve } from "#rules/solver.js";

/** @import { Step } from "#hints/steps.js" */
/** @import { Grid } from "#rules/grid.js" */
/** @import { Shape } from "#rules/shape.js" */

/**
 * One page of a hint. It has `candidates` when the board's digits alone do not show the step.
 * @typedef {Step & {erases?: number, candidates?: number[][]}} HintPage
 */

/**
 * The first of the player's digits that no solution shares with those before it. A puzzle may have
 * several solutions, so it would not do to compare with one of them.
 * @param {Shape} shape
 * @param {Grid} givens
 * @param {Grid} grid which cannot be finished
 * @returns {HintPage}
 */
function pointAtMistake(shape, givens, grid) {
  const kept = [...givens];
  const entered = shape.cells.filter((each) => grid[each] !== givens[each]);
  const cell =
    entered.find((each) => {
      kept[each] = grid[each];
      return solve(shape, kept).count === "none";
    }) ?? entered[0];
  const clash = findClashes(shape, grid).find((each) => each.cells.includes(cell));
  const reason = clash ? describeClash(shape, clash) : "the grid cannot be finished with it";
  const words = `The ${grid[cell]} in ${shape.cellName(cell)} is a mistake: ${reason}.`;
  return { title: "Mistake", words, cells: clash?.cells ?? [], removes: [], erases: cell };
}

/**
 * @param {Shape} shape
 * @param {number[][]} candidates
 * @param {Grid} solution
 * @returns {Step}
 */
function reveal(shape, candidates, solution) {
  const open = shape.cells.filter((cell) => candidates[cell].length > 0);
  const [cell] = open.sort((a, b) => candidates[a].length - candidates[b].length);
  const words = `No single is left, so here is a cell to go on with: ${shape.cellName(cell)} takes ${solution[cell]}.`;
  return { title: "Revealed", words, cells: [], removes: [], places: { cell, digit: solution[cell] } };
}

/**
 * The steps up to the next digit, or none if the grid is solved or the solver gave up on it.
 * @param {Shape} shape
 * @param {Grid} givens
 * @param {Grid} grid
 * @param {Step[]} steps the embedded ones, if any
 * @returns {HintPage[]}
 */
export function findHint(shape, givens, grid, steps) {
  const outcome = solve(shape, grid);
  if (outcome.count === "none") return [pointAtMistake(shape, givens, grid)];
  const [solution] = outcome.solutions;
  if (!solution || !grid.includes(0)) return [];

  let candidates = findCandidates(shape, grid);
  /** @type {HintPage[]} */
  const pages = [];
  /** @param {Step} last */
  const endWith = (last) => [...pages, pages.length > 0 || last.cells.length > 1 ? { ...last, candidates } : last];

  for (const step of steps) {
    const removes = step.removes.filter(({ cell, digit }) => candidates[cell].includes(digit));
    if (step.places ? grid[step.places.cell] : removes.length === 0) continue;
    if (step.places && step.cells.every((cell) => !grid[cell])) return endWith(step);
    // Where the player is ahead of the steps, a single often makes this one needless.
    const single = findSingle(shape, candidates);
    if (single || step.places) return endWith(single ?? step);
    pages.push({ ...step, removes, candidates });
    candidates = candidates.map((digits, cell) =>
      digits.filter((digit) => !removes.some((gone) => gone.cell === cell && gone.digit === digit)),
    );
  }
  return endWith(findSingle(shape, candidates) ?? reveal(shape, candidates, solution));
}
