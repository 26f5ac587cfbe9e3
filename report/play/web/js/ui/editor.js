// The dialog in which players enter a puzzle of their own.

import { Game } from "#game/game.js";
import { gameOf, noteAnswerShown } from "#game/session.js";
import { freshPuzzle } from "#rules/fresh.js";
import { findClashes, gridToText } from "#rules/grid.js";
import { readPasted } from "#rules/paste.js";
import { shapeOf } from "#rules/shape.js";
import { solve } from "#rules/solver.js";
import { judgePuzzle } from "#rules/verdict.js";
import { Board } from "#ui/board.js";
import { dialog } from "#ui/dialogs.js";
import { enable, find, onPress, onSubmit, setText } from "#ui/dom.js";
import { handleKey } from "#ui/keys.js";
import { show } from "#ui/messages.js";
import { Pad } from "#ui/pad.js";
import { leave, ownStage } from "#ui/stages.js";

/** @import { Session } from "#game/session.js" */
/** @import { Grid } from "#rules/grid.js" */

/** @param {Session} session */
export function startEditor(session) {
  const sizeField = find("own-size", HTMLSelectElement);
  const rulesField = find("own-rules", HTMLSelectElement);
  const textField = find("own-text", HTMLTextAreaElement);
  const blanksField = find("own-blanks", HTMLInputElement);

  let shape = shapeOf(9, "sudoku");
  /** @type {Grid} */
  let givens = [];
  /** @type {Grid | undefined} while it is on show */
  let answer;

  const board = new Board(find("own-board", HTMLElement), shape, draw);
  const pad = new Pad(find("own-pad", HTMLElement), write);
  const puzzle = () => ({ shape, givens, stage: ownStage, caption: shape.name });

  function draw() {
    const clashing = findClashes(shape, givens).flatMap((clash) => clash.cells);
    board.draw((cell) => {
      const looks = { given: givens[cell] > 0, clash: clashing.includes(cell) };
      const remark = looks.clash ? "clashes" : answer && !looks.given ? "from the solution" : "";
      return { digit: (answer ?? givens)[cell], marks: [], looks, remarks: remark ? [remark] : [] };
    });
    setText("own-solve", answer ? "Hide the solution" : "Solve it");
  }

  /** @param {Grid} grid of the size in the size field */
  function edit(grid) {
    const next = shapeOf(Number(sizeField.value), rulesField.value === "latin" ? "latin" : "sudoku");
    if (grid.length !== givens.length) {
      pad.reset(next);
      blanksField.max = String(grid.length);
      blanksField.value = String(Math.round(grid.length * 0.55));
    }
    const reshaped = next !== shape;
    [shape, givens, answer] = [next, grid, undefined];
    if (reshaped) board.reset(shape);
    if (document.activeElement !== textField) textField.value = grid.some(Boolean) ? gridToText(grid) : "";
    const outcome = solve(shape, givens);
    const solvable = outcome.solutions.length > 0 && givens.includes(0);
    enable({ "own-solve": solvable, "own-play": solvable });
    const invitation = "Type the givens into the grid, or paste a puzzle.";
    show("own-message", grid.some(Boolean) ? judgePuzzle(shape, givens, outcome) : { tone: "plain", text: invitation });
    draw();
  }

  function clear() {
    edit(Array(Number(sizeField.value) ** 2).fill(0));
  }

  /** @param {number} digit 0 erases */
  function write(digit) {
    if (digit > shape.size) return;
    const cell = board.selected ?? 0;
    edit(givens.map((old, each) => (each === cell ? digit : old)));
    board.select(cell);
  }

  /**
   * Typing runs on to the next cell, so that a puzzle can be copied in one go.
   * @param {number} digit
   */
  function type(digit) {
    if (digit > shape.size) return;
    write(digit);
    board.focus(Math.min((board.selected ?? 0) + 1, shape.cells.length - 1));
  }

  /** @param {string} text */
  function read(text) {
    if (text.trim() === "") return clear();
    const result = readPasted(text);
    if ("problem" in result) return show("own-message", { tone: "bad", text: result.problem });
    sizeField.value = String(result.size);
    edit(result.grid);
  }

  const root = dialog("editor");
  root.addEventListener("keydown", (event) =>
    handleKey(event, {
      move: (rows, columns) => board.move(rows, columns),
      enter: type,
      erase: () => (["0", "."].includes(event.key) ? type(0) : write(0)),
    }),
  );
  root.addEventListener("paste", (event) => {
    if (event.target !== textField && event.target !== blanksField) read(event.clipboardData?.getData("text") ?? "");
  });
  textField.addEventListener("input", () => read(textField.value));
  sizeField.addEventListener("change", clear);
  rulesField.addEventListener("change", () => edit(givens));
  onPress("own-erase", () => write(0));
  onPress("own-clear", clear);
  onSubmit("own-fresh", () => edit(freshPuzzle(shape, blanksField.valueAsNumber)));
  onPress("own-solve", () => {
    answer = answer ? undefined : solve(shape, givens).solutions[0];
    noteAnswerShown(puzzle());
    draw();
  });
  onPress("own-play", () =>
    leave(gameOf(ownStage.id), "Play the new one", () => {
      root.close();
      session.play(new Game(puzzle()));
    }),
  );
  onPress("open-editor", () => {
    if (givens.length === 0) clear();
    root.showModal();
    board.focus();
  });
}
