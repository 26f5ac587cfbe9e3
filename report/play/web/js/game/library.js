// The puzzles that Go embedded in the page.

import { unpackSteps } from "#hints/steps.js";
import { gridFromText, gridToText } from "#rules/grid.js";
import { shapeOf } from "#rules/shape.js";
import { noShuffle, randomShuffle, shuffleGrid } from "#rules/shuffle.js";

/** @import { Puzzle } from "#game/game.js" */
/** @import { PackedStep, Phrase } from "#hints/steps.js" */
/** @import { Rules } from "#rules/shape.js" */

/** @typedef {{givens: string, label?: string, steps?: PackedStep[]}} Entry */
/** @typedef {{id: string, name: string, size: number, rules: Rules, puzzles: Entry[]}} Stage */

/** @type {{id: string, stages: Stage[], phrases: Phrase[]}} */
export const library = JSON.parse(document.getElementById("library")?.textContent ?? "");

/** @param {string} id */
export function stageWithId(id) {
  return library.stages.find((stage) => stage.id === id);
}

/**
 * A stage's puzzles in turn, and after them the same again, shuffled and relabelled.
 * @param {Stage} stage
 * @param {number} turn from 0
 * @returns {Puzzle}
 */
export function deal(stage, turn) {
  const shape = shapeOf(stage.size, stage.rules);
  const { length } = stage.puzzles;
  const entry = stage.puzzles[turn % length];
  const original = gridFromText(entry.givens);
  let shuffle = noShuffle(shape);
  while (turn >= length && gridToText(shuffleGrid(shape, shuffle, original)) === entry.givens) {
    shuffle = randomShuffle(shape);
    if (!original.some(Boolean)) break; // an empty grid always looks the same
  }
  const number = `Puzzle ${(turn % length) + 1} of ${length}${turn < length ? "" : ", shuffled"}`;
  return {
    shape,
    givens: shuffleGrid(shape, shuffle, original),
    stage: { id: stage.id, name: stage.name },
    caption: entry.label ? `${number} · ${entry.label}` : number,
    origin: { puzzle: entry.givens, shuffle },
  };
}

/**
 * The steps of a puzzle that this page holds, and none for any other.
 * @param {Puzzle} puzzle
 */
export function stepsOf({ shape, givens, origin }) {
  const { puzzle, shuffle } = origin ?? { puzzle: gridToText(givens), shuffle: noShuffle(shape) };
  const entries = library.stages.flatMap((stage) => (stage.rules === shape.rules ? stage.puzzles : []));
  const packed = entries.find((entry) => entry.givens === puzzle)?.steps ?? [];
  return unpackSteps(shape, shuffle, library.phrases, packed);
}
