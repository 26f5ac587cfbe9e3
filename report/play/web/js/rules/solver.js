// Counts solutions up to two, within a fixed amount of work, so that no puzzle freezes the page.
//
// A grid has needs: each cell needs a digit, and each house needs each digit. A choice (one digit
// in one cell) meets three or four of them. The search branches on the need with the fewest choices
// left. Alone, that can wander for minutes in the free part of a sparse grid whose flaw lies elsewhere.
// So a need weighs more each time it fails, and the search restarts, which takes it to the flaw first.

import { findClashes } from "#rules/grid.js";

/** @import { Grid } from "#rules/grid.js" */
/** @import { Shape } from "#rules/shape.js" */

/** @typedef {{count: "none" | "one" | "several" | "unknown", solutions: Grid[]}} Outcome */

const firstBudget = 500;
const lastBudget = 64_000;

/** @type {Map<Shape, {choicesOf: number[][], needsOf: number[][]}>} */
const tables = new Map();

/**
 * Choices are numbered cell × size + digit - 1.
 * @param {Shape} shape
 */
function tablesOf(shape) {
  const known = tables.get(shape);
  if (known) return known;
  /** @type {(cell: number, digit: number) => number} */
  const choice = (cell, digit) => cell * shape.size + digit - 1;
  const choicesOf = [
    ...shape.cells.map((cell) => shape.digits.map((digit) => choice(cell, digit))),
    ...shape.houses.flatMap((house) => shape.digits.map((digit) => house.cells.map((cell) => choice(cell, digit)))),
  ];
  /** @type {number[][]} */
  const needsOf = Array.from({ length: shape.size ** 3 }, () => []);
  choicesOf.forEach((choices, need) => {
    for (const each of choices) needsOf[each].push(need);
  });
  tables.set(shape, { choicesOf, needsOf });
  return { choicesOf, needsOf };
}

class Search {
  /** @type {Grid[]} */
  solutions = [];
  budget = 0;

  /**
   * @param {Shape} shape
   * @param {Grid} givens without a clash
   */
  constructor(shape, givens) {
    const { choicesOf, needsOf } = tablesOf(shape);
    this.size = shape.size;
    this.choicesOf = choicesOf;
    this.needsOf = needsOf;
    this.grid = givens.map(() => 0);
    this.met = new Uint8Array(choicesOf.length);
    this.choicesLeft = new Uint8Array(choicesOf.length).fill(shape.size);
    this.weight = new Uint32Array(choicesOf.length).fill(1);
    this.blockers = new Uint8Array(needsOf.length);
    givens.forEach((digit, cell) => {
      if (digit) this.make(cell * shape.size + digit - 1);
    });
  }

  /** @param {number} choice */
  make(choice) {
    this.grid[Math.floor(choice / this.size)] = (choice % this.size) + 1;
    for (const need of this.needsOf[choice]) {
      this.met[need] = 1;
      for (const rival of this.choicesOf[need]) {
        if (this.blockers[rival]++ === 0) for (const other of this.needsOf[rival]) this.choicesLeft[other]--;
      }
    }
  }

  /** @param {number} choice */
  takeBack(choice) {
    for (const need of this.needsOf[choice]) {
      this.met[need] = 0;
      for (const rival of this.choicesOf[need]) {
        if (--this.blockers[rival] === 0) for (const other of this.needsOf[rival]) this.choicesLeft[other]++;
      }
    }
  }

  /** The most pressing need, or -1 when all are met. */
  nextNeed() {
    let best = -1;
    let bestScore = Infinity;
    for (let need = 0; need < this.met.length; need++) {
      if (this.met[need]) continue;
      if (this.choicesLeft[need] <= 1) return need;
      const score = this.choicesLeft[need] / this.weight[need];
      if (score < bestScore) [best, bestScore] = [need, score];
    }
    return best;
  }

  /** @returns {boolean} whether every branch was tried, with no stop for the budget or a second solution */
  explore() {
    if (this.budget-- <= 0) return false;
    const need = this.nextNeed();
    if (need < 0) {
      const isNew = this.solutions.every((known) => known.some((digit, cell) => digit !== this.grid[cell]));
      if (isNew) this.solutions.push([...this.grid]);
      return this.solutions.length < 2;
    }
    if (this.choicesLeft[need] === 0) this.weight[need]++;
    for (const choice of this.choicesOf[need]) {
      if (this.blockers[choice]) continue;
      this.make(choice);
      const exhausted = this.explore();
      this.takeBack(choice);
      if (!exhausted) return false;
    }
    return true;
  }
}

/**
 * @param {Shape} shape
 * @param {Grid} grid
 * @returns {Outcome}
 */
export function solve(shape, grid) {
  if (findClashes(shape, grid).length > 0) return { count: "none", solutions: [] };
  const search = new Search(shape, grid);
  const { solutions } = search;
  for (let budget = firstBudget; budget <= lastBudget; budget *= 2) {
    search.budget = budget;
    if (search.explore()) return { count: solutions.length ? "one" : "none", solutions };
    if (solutions.length > 1) return { count: "several", solutions };
  }
  return { count: "unknown", solutions };
}
