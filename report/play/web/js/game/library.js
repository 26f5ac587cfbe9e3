// The puzzles of this page, as far as their dates have come.

import { data } from "#data.js";
import { unpackSteps } from "#hints/steps.js";
import { gridFromText, gridToText } from "#rules/grid.js";
import { layoutOf, ownKey } from "#rules/layout.js";
import { noShuffle, randomShuffle, shuffleGrid } from "#rules/shuffle.js";

/** @import { Kind, Own, Stage } from "#data.js" */
/** @import { Puzzle } from "#game/game.js" */

// Some puzzles look the same under many shuffles, and some under all.
const shufflesTried = 20;

/** By the reader's calendar, written as the puzzles' dates are. */
function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @param {string} date */
export function formatDate(date) {
  return new Date(date).toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" });
}

/** The puzzles of a dated stage are oldest first. */
export const stages = data.stages
  .map((stage) => ({ ...stage, puzzles: stage.puzzles.filter(({ date = "" }) => date <= today()) }))
  .filter((stage) => stage.puzzles.length > 0);

/** @param {string} id */
export function stageWithId(id) {
  return stages.find((stage) => stage.id === id);
}

/** @type {(kind: Kind, own: Own | undefined, givens: string) => string} */
const keyOf = (kind, own, givens) => `${kind.rules} ${givens} ${ownKey(own)}`.trim();

/**
 * A text that only equal puzzles share. It is kept in storage, so it must not change.
 * @param {Puzzle} puzzle
 */
export function fingerprint({ layout, givens }) {
  return keyOf(layout.kind, layout.own, gridToText(givens));
}

const entries = new Map(
  stages.flatMap(({ puzzles }) =>
    puzzles.map((entry) => [keyOf(data.kinds[entry.kind], entry.own, entry.givens), entry]),
  ),
);

/**
 * What this page holds of a puzzle, if anything, and the shuffle that leads from there.
 * @param {Puzzle} puzzle
 */
function lookUp({ layout, givens, origin }) {
  const { puzzle, shuffle } = origin ?? { puzzle: gridToText(givens), shuffle: noShuffle(layout) };
  return { entry: entries.get(keyOf(layout.kind, layout.own, puzzle)), shuffle };
}

/** @param {Puzzle} puzzle */
export function solutionOf(puzzle) {
  const { entry, shuffle } = lookUp(puzzle);
  return entry?.solution ? shuffleGrid(puzzle.layout, shuffle, gridFromText(entry.solution)) : undefined;
}

/** @param {Puzzle} puzzle */
export function stepsOf(puzzle) {
  const { entry, shuffle } = lookUp(puzzle);
  return unpackSteps(puzzle.layout, shuffle, entry?.steps ?? []);
}

/**
 * A stage's puzzles in turn, and after them the same again, shuffled where the rules allow.
 * @param {Stage} stage
 * @param {number} turn from 0
 * @returns {Puzzle}
 */
export function puzzleInTurn(stage, turn) {
  const { length } = stage.puzzles;
  const entry = stage.puzzles[turn % length];
  const layout = layoutOf(data.kinds[entry.kind], entry.own);
  const original = gridFromText(entry.givens);
  let shuffle = noShuffle(layout);
  const looksNew = () => gridToText(shuffleGrid(layout, shuffle, original)) !== entry.givens;
  for (let tried = 0; turn >= length && tried < shufflesTried && !looksNew(); tried++) shuffle = randomShuffle(layout);
  const number = `Puzzle ${(turn % length) + 1} of ${length}${looksNew() ? ", shuffled" : ""}`;
  const puzzle = {
    layout,
    givens: shuffleGrid(layout, shuffle, original),
    stage: { id: stage.id, name: stage.name },
    caption: [entry.date ? formatDate(entry.date) : number, entry.label].filter(Boolean).join(" · "),
    date: entry.date,
    origin: { puzzle: entry.givens, shuffle },
  };
  return { ...puzzle, solution: solutionOf(puzzle) };
}
