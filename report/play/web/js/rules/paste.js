// Reads a puzzle from text: one line, a drawn grid, or cells from a spreadsheet, with any words around it.
//
// Text does not say what its blank is, so each way of reading it is tried until one gives a grid.

import { gridFromText } from "#rules/grid.js";
import { listed } from "#rules/words.js";

/** @typedef {{size: number, grid: number[]}} Found */

const usualBlanks = /[.0_*x?·]/gi;
const blankKinds = [usualBlanks, /[-0]/g, /[+0]/g];

// Words, and signs that neither draw a grid nor stand for a blank. They split a line into stretches.
const foreign = /\p{L}*[^\P{L}x]\p{L}*|[^\dx\s._*?·|!+\-=,;:"'()[\]{}\u2500-\u257f]/iu;
const framePiece = /--|==|[\u2500\u2501\u2550]/;

/**
 * A spreadsheet or a table leaves its blanks empty, so only the separators show them.
 * @param {string} line
 */
function fillEmptyFields(line) {
  const parts = line.match(/^\s*\|(.*)\|/)?.[1].split("|") ?? line.split(/[\t,;]/);
  const fields = parts.map((field) => field.replaceAll('"', "").trim());
  return fields.length > 2 && fields.every(({ length }) => length < 2)
    ? fields.map((field) => field || "0").join("")
    : line;
}

/**
 * Solo's game id writes a run of blanks as a letter. One of a variant, or with upright boxes, is left alone.
 * @param {string} line
 */
function fillRuns(line) {
  const cells = line.match(/\b(?:2x2|2x3|3x3):([\da-z_]+)\s*$/)?.[1];
  return cells?.replaceAll("_", "").replace(/[a-z]/g, (run) => "0".repeat(Number.parseInt(run, 36) - 9)) ?? line;
}

/**
 * A drawn grid may leave its blanks as spaces, so that only their columns show them.
 * @param {string} line
 */
function fillSpaces(line) {
  return line.replace(/(?<=\|)(?: [\d ])+ (?=\|)/g, (box) => box.replace(/ (.)/g, (_, cell) => cell.trim() || "0"));
}

/**
 * @param {string} text
 * @param {RegExp} blanks
 */
function cellsIn(text, blanks) {
  return text.replace(blanks, "0").replace(/\D/g, "");
}

/**
 * Where the blank is a dash, a line of them is a frame only if it has corners.
 * @param {string} line
 * @param {RegExp} blanks
 */
function isFrame(line, blanks) {
  return !/\d/.test(line) && framePiece.test(line) && (!"-".match(blanks) || /[+*.=]/.test(line));
}

/**
 * The cells of each line that is no frame. Of a line with words in it, its longest stretch counts.
 * @param {string[]} lines
 * @param {RegExp} blanks
 */
function rowsIn(lines, blanks) {
  /** @param {string} line */
  const stretches = (line) => line.split(foreign).map((stretch) => cellsIn(stretch, blanks));
  return lines.flatMap((line) =>
    isFrame(line, blanks) ? [] : stretches(line).sort((a, b) => b.length - a.length)[0] || [],
  );
}

/**
 * The ways in which lines may hold a grid of one size.
 * @param {string[]} lines
 * @param {RegExp} blanks
 * @param {number} size
 */
function readings(lines, blanks, size) {
  const words = lines.flatMap((line) => line.split(foreign)).flatMap((stretch) => stretch.split(/[\s,;:]/));
  const rows = rowsIn(lines, blanks);
  const full = rows.filter((row) => row.length === size);
  const withoutRules = full.filter((row) => /[1-9]/.test(row));
  const withoutHeading = "123456789".startsWith(full[0]) ? full.slice(1) : [];
  const numbered = rows.filter((row) => row.length === size + 1).slice(-size);
  const withoutNumbers = numbered.every((row, at) => row[0] === String(at + 1))
    ? numbered.map((row) => row.slice(1))
    : [];
  const square = [full, withoutRules, withoutHeading, withoutNumbers].filter(({ length }) => length % size === 0);
  return [
    ...square.map((some) => some.slice(0, size).join("")),
    ...words.map((word) => cellsIn(word, blanks)),
    ...rows,
    rows.join(""),
  ].filter((cells) => cells.length === size * size);
}

/**
 * @param {string[]} lines
 * @param {number[]} sizes rising
 * @returns {Found | undefined}
 */
function findGrid(lines, sizes) {
  const cellCount = cellsIn(lines.filter((line) => !isFrame(line, usualBlanks)).join(""), usualBlanks).length;
  const givens = lines.join("").replace(/[^1-9]/g, "").length;
  const column = [fillEmptyFields(lines.join(",").replace(/,$/, ""))];
  const versions = [lines, lines.map(fillEmptyFields), lines.map(fillSpaces), lines.map(fillRuns)];
  if (lines.every(({ length }) => length < 2)) versions.push(column);
  for (const size of [...sizes].reverse()) {
    const all = versions.flatMap((filled) => blankKinds.flatMap((blanks) => readings(filled, blanks, size)));
    // A piece of a larger grid must not pass for a small puzzle. A solution and a few numbers may go with one.
    const mayBePiece = size < Math.max(...sizes) && cellCount > 2 * size * size + 4;
    const cells = mayBePiece ? undefined : all.find((each) => givens === 0 || /[1-9]/.test(each));
    if (cells) return { size, grid: gridFromText(cells.replaceAll("0", ".")) };
  }
  return undefined;
}

/**
 * @param {string} text
 * @param {number[]} sizes rising, and none above 9
 * @returns {Found | {problem: string, start: number[]}} with the cells that there are, if they make no grid
 */
export function readPasted(text, sizes) {
  const lines = text.normalize("NFKC").split(/\r\n?|\n/);
  const found = findGrid(lines, sizes);
  const highest = Math.max(...(found?.grid ?? []));
  if (found && highest <= found.size) return found;
  const start = gridFromText(rowsIn(lines, usualBlanks).join("").replaceAll("0", "."));
  if (found) {
    return {
      start,
      problem: `A ${found.size} × ${found.size} grid takes the digits 1 to ${found.size}, not ${highest}.`,
    };
  }
  const counts = listed(
    sizes.map((size) => String(size * size)),
    "or",
  );
  const unknown = lines.join(" ").match(foreign)?.[0].slice(0, 20);
  const advice = unknown ? ` “${unknown}” is neither a digit nor a blank. Write a blank as . or 0.` : "";
  return { start, problem: `A grid has ${counts} cells, but this text has ${start.length}.${advice}` };
}
