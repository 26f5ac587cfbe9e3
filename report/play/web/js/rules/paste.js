// Reads a puzzle from pasted text: one line, a drawn grid, or cells from a spreadsheet.

import { gridFromText } from "#rules/grid.js";
import { sizes } from "#rules/shape.js";

const decoration = /[\s|+\-=,;:"'[\]\u2500-\u257f]/g;
const blank = /[._*x?·]/gi;

/**
 * A spreadsheet leaves its blanks empty, so only the separators show them.
 * @param {string} text
 */
function fillEmptyFields(text) {
  const rows = text
    .split(/\r?\n/)
    .filter((line) => line !== "")
    .map((line) => line.split(/[\t,;]/));
  const isTable = rows.every((fields) => fields.length === rows.length) || rows.length === 1;
  if (!isTable || rows.some((fields) => fields.some((field) => field.trim().length > 1))) return text;
  return rows.flatMap((fields) => fields.map((field) => field.trim() || ".")).join("");
}

/**
 * @param {string} text
 * @returns {{size: number, grid: number[]} | {problem: string}}
 */
export function readPasted(text) {
  const cells = fillEmptyFields(text.normalize("NFKC")).replace(decoration, "").replace(blank, "0");
  const stranger = cells.match(/\D/u);
  if (stranger) return { problem: `“${stranger[0]}” is neither a digit nor a blank. Write a blank as . or 0.` };
  const size = sizes.find((each) => each * each === cells.length);
  if (!size) return { problem: `A grid has 16, 36 or 81 cells, but this text has ${cells.length}.` };
  const grid = gridFromText(cells);
  const highest = Math.max(...grid);
  if (highest > size) return { problem: `A ${size} × ${size} grid takes the digits 1 to ${size}, not ${highest}.` };
  return { size, grid };
}
