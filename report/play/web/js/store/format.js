// A game as stored, in the browser and in files alike. docs/play.md describes it.
// Every version must open for ever: add keys freely, but never change what one means.

import { Clock } from "#game/clock.js";
import { Game } from "#game/game.js";
import { gridFromText, gridToText } from "#rules/grid.js";
import { shapeOf, sizes } from "#rules/shape.js";
import { keepsRules, shuffleGrid } from "#rules/shuffle.js";
import { solve } from "#rules/solver.js";
import { expect, list, record, text, Unreadable, whole } from "#store/values.js";

/** @import { Puzzle } from "#game/game.js" */
/** @import { Position } from "#game/position.js" */
/** @import { Shape } from "#rules/shape.js" */

export const version = 1;
const undoStepsKept = 100;

/** @param {Position} position */
function encodePosition({ digits, marks }) {
  return { digits: gridToText(digits), marks: marks.map((cell) => cell.join("")).join(",") };
}

/** @param {Game} game */
export function encodeGame(game) {
  const { shape, givens, stage, caption, origin } = game.puzzle;
  return {
    version,
    size: shape.size,
    rules: shape.rules,
    givens: gridToText(givens),
    stage,
    caption,
    origin: origin && { puzzle: origin.puzzle, ...origin.shuffle },
    position: encodePosition(game.position),
    undo: game.past.slice(-undoStepsKept).map(encodePosition),
    redo: game.future.slice(-undoStepsKept).map(encodePosition),
    remembered: game.remembered.map(encodePosition),
    milliseconds: game.clock.milliseconds,
    hints: game.hints,
    paused: game.paused,
    answerShown: game.answerShown,
    won: game.won,
    timeRecorded: game.timeRecorded,
  };
}

/** @param {unknown} value */
export function expectKnownVersion(value) {
  expect(whole(value) >= 1);
  if (whole(value) > version) throw new Unreadable(`has format version ${value}, and needs a newer Ninefold`);
}

/**
 * @param {Shape} shape
 * @param {unknown} value
 */
function decodeGrid({ size }, value) {
  expect(new RegExp(`^[.1-${size}]{${size * size}}$`).test(text(value)));
  return gridFromText(text(value));
}

/**
 * @param {Record<string, unknown>} stored
 * @returns {Puzzle}
 */
function decodePuzzle(stored) {
  const { rules } = stored;
  expect(sizes.includes(whole(stored.size)) && (rules === "sudoku" || rules === "latin"));
  const shape = shapeOf(whole(stored.size), rules);
  const givens = decodeGrid(shape, stored.givens);
  expect(solve(shape, givens).count !== "none");
  const stage = { id: text(record(stored.stage).id), name: text(record(stored.stage).name) };
  const puzzle = { shape, givens, stage, caption: text(stored.caption) };
  if (stored.origin === undefined) return puzzle;

  const { puzzle: original, rows, columns, digits } = record(stored.origin);
  const shuffle = { rows: list(rows, whole), columns: list(columns, whole), digits: list(digits, whole) };
  expect(keepsRules(shape, shuffle));
  expect(gridToText(shuffleGrid(shape, shuffle, decodeGrid(shape, original))) === stored.givens);
  return { ...puzzle, origin: { puzzle: text(original), shuffle } };
}

/**
 * @param {Puzzle} puzzle
 * @param {unknown} value
 * @returns {Position}
 */
function decodePosition({ shape, givens }, value) {
  const digits = decodeGrid(shape, record(value).digits);
  expect(givens.every((given, cell) => given === 0 || given === digits[cell]));
  const fields = text(record(value).marks).split(",");
  expect(fields.length === shape.cells.length);
  return { digits, marks: fields.map((field) => shape.digits.filter((digit) => field.includes(String(digit)))) };
}

/**
 * @param {unknown} value
 * @throws {Unreadable}
 */
export function decodeGame(value) {
  const stored = record(value);
  expectKnownVersion(stored.version);
  const game = new Game(decodePuzzle(stored));
  /** @param {unknown} item */
  const position = (item) => decodePosition(game.puzzle, item);
  game.position = position(stored.position);
  game.past = list(stored.undo, position);
  game.future = list(stored.redo, position);
  game.remembered = list(stored.remembered, position);
  game.clock = new Clock(whole(stored.milliseconds));
  game.hints = whole(stored.hints);
  game.paused = stored.paused === true;
  game.answerShown = stored.answerShown === true;
  game.won = stored.won === true && game.solved;
  game.timeRecorded = stored.timeRecorded === true;
  return game;
}
