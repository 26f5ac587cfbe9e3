// Works out a hint from the digits on the board. Pencil marks play no part, since they may be wrong.
//
// The embedded steps solve the puzzle from its givens, with the singles left out. Once every earlier
// step is made and no single is left, the board has at most the candidates that a step was found with,
// so its conclusion holds. A hint deals with any wrong digit, or else walks the steps up to a new digit.

import { afterStep, pathTo } from "#hints/path.js";
import { refit } from "#hints/refit.js";
import { findSingle } from "#hints/single.js";
import { makeStep } from "#hints/steps.js";
import { refute } from "#hints/trial.js";
import { findCandidates, findClashes } from "#rules/grid.js";
import { solveFrom } from "#rules/solver.js";

/** @import { Puzzle } from "#game/game.js" */
/** @import { Step } from "#hints/steps.js" */
/** @import { Clash, Grid } from "#rules/grid.js" */
/** @import { Layout } from "#rules/layout.js" */

/**
 * One page of a hint. It has `candidates` when the board's digits alone do not show the step.
 * @typedef {Step & {candidates?: number[][], clash?: Clash}} HintPage
 */

/**
 * The first of the player's digits that no solution shares with those before it. A puzzle may have
 * several solutions, so it would not do to compare with one of them.
 * @param {Puzzle} puzzle
 * @param {Grid} grid which cannot be finished
 * @returns {HintPage}
 */
function pointAtMistake(puzzle, grid) {
  const kept = [...puzzle.givens];
  const entered = puzzle.layout.cells.filter((each) => grid[each] !== kept[each]);
  const cell =
    entered.find((each) => {
      kept[each] = grid[each];
      return solveFrom(puzzle, kept).count === "none";
    }) ?? entered[0];
  const clash = findClashes(puzzle.layout, grid).find((each) => each.cells.includes(cell));
  return {
    ...makeStep("mistake", { places: { cell, digit: 0 }, digits: [grid[cell]], cells: clash?.cells ?? [] }),
    clash,
  };
}

/**
 * @param {number[][]} candidates
 * @param {Grid} solution
 */
function reveal(candidates, solution) {
  const fewest = Math.min(...candidates.map(({ length }) => length || Infinity));
  const cell = candidates.findIndex(({ length }) => length === fewest);
  return makeStep("revealed", { places: { cell, digit: solution[cell] } });
}

/**
 * The next thing to say for an embedded step: itself, a trial that does a part of its work, or its bare conclusion.
 * @param {Layout} layout
 * @param {Step} step
 * @param {Grid} grid
 * @param {number[][]} candidates
 */
function pageFor(layout, step, grid, candidates) {
  const { places } = step;
  const removes = step.removes.filter(({ cell, digit }) => candidates[cell].includes(digit));
  const rivals = places && candidates[places.cell].filter((digit) => digit !== places.digit);
  const tried = places && rivals ? { cell: places.cell, digit: rivals[0] } : removes[0];
  const bare = places ? undefined : makeStep("ruled-out", { removes });
  return refit({ ...step, removes }, grid, candidates) ?? refute(layout, candidates, tried) ?? bare;
}

/**
 * The steps up to the next digit, or none if the grid is solved or the solver gave up on it.
 * @param {Puzzle} puzzle
 * @param {Grid} grid
 * @param {Step[]} steps the embedded ones, if any
 * @returns {HintPage[]}
 */
export function findHint(puzzle, grid, steps) {
  const { layout } = puzzle;
  const outcome = solveFrom(puzzle, grid);
  if (outcome.count === "none") return [pointAtMistake(puzzle, grid)];
  const [solution] = outcome.solutions;
  if (!solution || !grid.includes(0)) return [];
  const plain = findSingle(layout, grid, findCandidates(layout, grid), layout.houses);
  if (plain) return [plain];

  const atFirst = findCandidates(layout, grid, layout.allPeers);
  let candidates = atFirst;
  /** @param {Step} step */
  const isNeeded = ({ places, removes }) =>
    places ? !grid[places.cell] : removes.some(({ cell, digit }) => candidates[cell].includes(digit));
  /** @type {Step[]} */
  const taken = [];
  for (;;) {
    const needed = steps.find(isNeeded);
    const step =
      findSingle(layout, grid, candidates, layout.allHouses) ?? (needed && pageFor(layout, needed, grid, candidates));
    if (!step) return [reveal(candidates, solution)];
    taken.push(step);
    if (step.places) return pathTo(taken, atFirst);
    candidates = afterStep(candidates, step);
  }
}
