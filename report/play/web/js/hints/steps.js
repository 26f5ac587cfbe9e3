// Unpacks the steps that Go embedded, and carries them over to a shuffled puzzle.

import { moveCell, relabel } from "#rules/shuffle.js";

/** @import { Candidate } from "#rules/grid.js" */
/** @import { Shape } from "#rules/shape.js" */
/** @import { Shuffle } from "#rules/shuffle.js" */

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} words
 * @property {string} [proof] the links of a chain, a branch to a line
 * @property {number[]} cells the pattern that the step rests on
 * @property {Candidate[]} removes
 * @property {Candidate} [places]
 */

/** @typedef {[title: string, wordsWithoutNumerals: string]} Phrase */

/**
 * A candidate is packed as cell × 10 + digit, and 0 stands for none.
 * @typedef {[phrase: number, numerals: string, places: number, cells?: number[], removes?: number[]]} PackedStep
 */

// A numeral belongs to a cell, to a list of houses, or to the name of a technique. Any other is a digit.
const mention = /r(\d)c(\d)|\b(type|row|column|box)(?: \d|e?s \d(?:, \d)*(?: (?:and|or) \d)?)|\d/gi;

/**
 * @param {Shape} shape
 * @param {Shuffle} shuffle
 * @param {string} words
 */
export function reword(shape, shuffle, words) {
  /** @type {Record<string, (index: number) => number>} */
  const moves = {
    type: (index) => index,
    row: (index) => shuffle.rows[index],
    column: (index) => shuffle.columns[index],
    box: (index) => shape.box(moveCell(shape, shuffle, shape.houses[index].cells[0])),
  };
  return words.replace(mention, (text, row, column, kind) => {
    if (row) return `r${moves.row(row - 1) + 1}c${moves.column(column - 1) + 1}`;
    if (!kind) return String(relabel(shuffle, Number(text)));
    return text.replace(/\d/g, (numeral) => String(moves[kind.toLowerCase()](Number(numeral) - 1) + 1));
  });
}

/**
 * @param {Shape} shape
 * @param {Shuffle} shuffle
 * @param {Phrase[]} phrases
 * @param {PackedStep[]} packed
 * @returns {Step[]}
 */
export function unpackSteps(shape, shuffle, phrases, packed) {
  /** @param {number} code */
  const candidate = (code) => ({
    cell: moveCell(shape, shuffle, Math.floor(code / 10)),
    digit: relabel(shuffle, code % 10),
  });
  return packed.map(([phrase, numerals, places, cells = [], removes = []]) => {
    const [title, pattern] = phrases[phrase];
    let next = 0;
    const original = pattern.replaceAll("#", () => numerals[next++]);
    const [words, ...proof] = reword(shape, shuffle, original).split("\n");
    return {
      title,
      words,
      proof: proof.join("\n"),
      cells: cells.map((cell) => moveCell(shape, shuffle, cell)),
      removes: removes.map(candidate),
      places: places ? candidate(places) : undefined,
    };
  });
}
