// The board, the pad and the hint of the game in progress, and the moves made on them.

import { samePosition, withDigit, withMarkToggled, withoutMark } from "#game/position.js";
import { findCandidates, findClashes, symbolOf } from "#rules/grid.js";
import { judgeGame } from "#rules/verdict.js";
import { capitalised, counted, digitRange, Names } from "#rules/words.js";
import { noteHint } from "#store/history.js";
import { Board } from "#ui/board.js";
import { cellViews } from "#ui/cell-views.js";
import { find } from "#ui/dom.js";
import { HintPanel } from "#ui/hint-panel.js";
import { announce, say, show } from "#ui/messages.js";
import { Pad } from "#ui/pad.js";
import { Zoom } from "#ui/zoom.js";

/** @import { Game } from "#game/game.js" */
/** @import { Session } from "#game/session.js" */
/** @import { Position } from "#game/position.js" */
/** @import { Candidate } from "#rules/grid.js" */
/** @import { Options } from "#store/options.js" */

export class Table {
  pencil = false;
  /** The digit whose places are shown, or 0. */
  #chosen = 0;
  /** @type {Position | undefined} as last drawn */
  #drawn;
  #zoom = new Zoom();
  #session;
  #options;

  /**
   * @param {Session} session
   * @param {Options} options
   */
  constructor(session, options) {
    this.#session = session;
    this.#options = options;
    this.board = new Board(find("board", HTMLElement), session.game.puzzle.layout, () => this.#followSelection());
    this.pad = new Pad(find("pad", HTMLElement), (digit) => this.enter(digit));
    this.hints = new HintPanel(
      () => this.#draw(),
      (move) => this.#applyHint(move),
    );
    session.addEventListener("game", () => this.#reset());
    session.addEventListener("change", () => this.#draw());
  }

  get playable() {
    return !this.#session.game.paused && !this.#session.game.won;
  }

  /**
   * Changes the position. Only writing a digit wins: a solved position among the ways back is the answer that was shown.
   * @param {(game: Game) => void} change
   */
  act(change) {
    if (!this.playable) return;
    const { game } = this.#session;
    this.hints.close();
    say("");
    const before = game.position;
    change(game);
    if (game.position !== before && !game.position.digits.includes(0)) this.judge();
    this.#session.changed();
    if (game.won) this.#session.dispatchEvent(new Event("win"));
  }

  /** Says how the grid stands. */
  judge() {
    const { solved, won, puzzle, position } = this.#session.game;
    if (solved && !won) say("This is the answer, so the game will not be ranked. Undo takes you back.");
    else show("message", judgeGame(puzzle, position.digits));
  }

  /** @param {number} digit */
  enter(digit) {
    if (this.pencil) this.mark(digit);
    else this.#withCell(digit, (cell) => this.#write(cell, digit));
  }

  /** @param {number} digit */
  mark(digit) {
    this.#withCell(digit, (cell) =>
      this.act((game) => {
        if (game.position.digits[cell]) return say("Erase the cell’s digit before you pencil in it.");
        game.moveTo(withMarkToggled(game.position, cell, digit));
        announce(`Pencil marks: ${game.position.marks[cell].map(symbolOf).join(" ") || "none"}`);
      }),
    );
  }

  erase() {
    const cell = this.board.selected;
    if (cell === undefined) say("Select a cell to erase.");
    else if (this.#session.game.puzzle.givens[cell]) say("A given cannot be erased.");
    else this.#write(cell, 0);
  }

  /** Opens a hint, or goes on with the open one. */
  hint() {
    if (!this.playable || !this.#options.hints) return;
    if (this.hints.page) return this.hints.onward();
    const { game } = this.#session;
    const move = this.hints.open(game);
    say(move ? "" : "There is no hint for this position.");
    if (move) noteHint(game, `${move.cell}:${move.digit || -game.position.digits[move.cell]}`);
    this.#session.changed();
  }

  /** Chooses the next digit without writing it. */
  seekNext() {
    this.#choose((this.#chosen % this.#session.game.puzzle.layout.size) + 1);
  }

  deselect() {
    this.hints.close();
    this.#chosen = 0;
    this.board.select(undefined);
  }

  /**
   * Runs an action on the selected cell. With no cell that can change, the digit is only chosen.
   * @param {number} digit
   * @param {(cell: number) => void} action
   */
  #withCell(digit, action) {
    if (!this.playable) return;
    const { layout, givens } = this.#session.game.puzzle;
    const cell = this.board.selected;
    if (digit > layout.size) {
      say(`This grid takes the digits ${digitRange(layout.size)}.`);
    } else if (cell === undefined || givens[cell]) {
      this.#choose(digit);
      say(cell === undefined ? `Select a cell to write ${symbolOf(digit)} in it.` : "A given cannot be changed.");
    } else {
      this.#chosen = digit;
      action(cell);
    }
  }

  /** @param {number} digit */
  #choose(digit) {
    if (!this.playable) return;
    const { puzzle, position } = this.#session.game;
    this.#chosen = digit;
    this.hints.close();
    this.#draw();
    const places = findCandidates(puzzle.layout, position.digits).filter((digits) => digits.includes(digit));
    if (this.#options.places) announce(`${symbolOf(digit)} may still go in ${counted(places.length, "cell")}.`);
  }

  /**
   * @param {number} cell
   * @param {number} digit 0 erases
   */
  #write(cell, digit) {
    this.act((game) => {
      const { layout } = game.puzzle;
      if (game.solved && game.position.digits[cell] === digit) return this.judge();
      const written = withDigit(game.position, cell, digit);
      const clash = findClashes(layout, written.digits).find((each) => each.cells.includes(cell));
      game.moveTo(this.#options.tidyMarks && !clash ? withoutMark(written, layout.peers[cell], digit) : written);
      if (game.solved) game.win();
      announce(`${digit ? symbolOf(digit) : "Nothing"} in ${layout.spokenName(cell)}`);
      if (clash && this.#options.clashes) say(`${capitalised(new Names(layout).clash(clash))}.`, "bad");
    });
  }

  /** @param {Candidate} move */
  #applyHint({ cell, digit }) {
    this.#chosen = digit;
    this.board.focus(cell);
    this.#write(cell, digit);
  }

  #followSelection() {
    const cell = this.board.selected;
    if (cell !== undefined) this.#chosen = this.#session.game.position.digits[cell] || this.#chosen;
    this.#draw();
  }

  #reset() {
    const { layout } = this.#session.game.puzzle;
    this.#chosen = 0;
    this.hints.reset();
    this.pad.reset(layout);
    this.#zoom.reset(layout);
    this.board.reset(layout);
  }

  #draw() {
    const { game } = this.#session;
    const moved = this.#drawn !== undefined && !samePosition(this.#drawn, game.position); // perhaps in another tab
    if (!this.#options.hints || game.paused || moved) this.hints.close();
    this.#drawn = game.position;
    const attention = { selected: this.board.selected, chosen: this.#chosen, hint: this.hints.page };
    document.body.classList.toggle("hinting", attention.hint !== undefined);
    this.board.draw(cellViews(game, this.#options, attention));
    const counts = this.#options.counts ? game.position.digits : undefined;
    this.pad.draw(game.won ? 0 : this.#chosen, game.puzzle.layout, counts);
    const { hint, selected } = attention;
    this.#zoom.watch(this.board.elementOf(hint ? (hint.places ?? hint.removes[0]).cell : selected));
  }
}
