// Finds the easiest single: a digit with one place in a house, or a cell with one digit.

/** @import { Shape } from "#rules/shape.js" */
/** @import { Step } from "#hints/steps.js" */

/**
 * @param {Shape} shape
 * @param {number[][]} candidates of a position that can be finished
 * @returns {Step | undefined}
 */
export function findSingle(shape, candidates) {
  for (const house of shape.houses) {
    for (const digit of shape.digits) {
      const places = house.cells.filter((cell) => candidates[cell].includes(digit));
      if (places.length !== 1) continue;
      const [cell] = places;
      const words = `${shape.cellName(cell)} is the only place for ${digit} in ${house.name}.`;
      return { title: "Hidden single", words, cells: [], removes: [], places: { cell, digit } };
    }
  }
  const cell = candidates.findIndex((digits) => digits.length === 1);
  if (cell < 0) return undefined;
  const [digit] = candidates[cell];
  const words = `${digit} is the only digit left for ${shape.cellName(cell)}.`;
  return { title: "Naked single", words, cells: [], removes: [], places: { cell, digit } };
}
