// Puts into words how a grid stands. It goes by the rules alone, never by a stored answer.

import { countBlanks, describeClash, findClashes } from "#rules/grid.js";
import { solve } from "#rules/solver.js";

/** @import { Grid } from "#rules/grid.js" */
/** @import { Shape } from "#rules/shape.js" */
/** @import { Outcome } from "#rules/solver.js" */

/** @typedef {{tone: "plain" | "good" | "bad", text: string}} Verdict */

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {Shape} shape
 * @param {Grid} grid
 */
export function isSolved(shape, grid) {
  return countBlanks(grid) === 0 && findClashes(shape, grid).length === 0;
}

/**
 * @param {Shape} shape
 * @param {Grid} grid a game in progress
 * @returns {Verdict}
 */
export function judgeGame(shape, grid) {
  const [clash] = findClashes(shape, grid);
  if (clash) return { tone: "bad", text: `Wrong: ${describeClash(shape, clash)}.` };
  if (countBlanks(grid) === 0) return { tone: "good", text: "Solved: the grid is full and keeps every rule." };
  if (solve(shape, grid).count === "none") {
    return { tone: "bad", text: "Wrong: nothing clashes yet, but the grid cannot be finished from here." };
  }
  return { tone: "plain", text: `Unfinished: no mistake so far, and ${counted(countBlanks(grid), "cell")} to go.` };
}

/**
 * @param {Shape} shape
 * @param {Grid} givens
 * @param {Outcome} outcome
 * @returns {Verdict}
 */
export function judgePuzzle(shape, givens, outcome) {
  const [clash] = findClashes(shape, givens);
  if (clash) return { tone: "bad", text: `No solution: ${describeClash(shape, clash)}.` };
  const has = counted(givens.length - countBlanks(givens), "given");
  switch (outcome.count) {
    case "none":
      return { tone: "bad", text: "No solution: nothing clashes, but the grid cannot be finished." };
    case "one":
      return { tone: "good", text: `One solution, from ${has}.` };
    case "several":
      return { tone: "plain", text: `Several solutions, from ${has}. Add more for a proper puzzle.` };
    default:
      return { tone: "plain", text: "The solutions would take too long to count. Add or change a given." };
  }
}
