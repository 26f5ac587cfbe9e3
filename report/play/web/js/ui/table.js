// The board, the pad and the hint of the game in progress, and the moves made on them.

import { withDigit, withMarkToggled, withoutMark } from "#game/position.js";
import { describeClash, findCandidates, findClashes } from "#rules/grid.js";
import { counted, judgeGame } from "#rules/verdict.js";
import { Board } from "#ui/board.js";
import { cellViews } from "#ui/cell-views.js";
import { find } from "#ui/dom.js";
import { HintPanel } from "#ui/hint-panel.js";
import { announce, say, show } from "#ui/messages.js";
import { Pad } from "#ui/pad.js";

/** @import { Game } from "#game/game.js" */
/** @import { Session } from "#game/session.js" */
/** @import { HintPage } from "#hints/hint.js" */
/** @import { Options } from "#store/options.js" */

export class Table {
  pencil = false;
  /** The digit whose places are shown, or 0. */
  #chosen = 0;
  #session;
  #options;

  /**
   * @param {Session} session
   * @param {Options} options
   */
  constructor(session, options) {
    this.#session = session;
    this.#options = options;
    this.board = new Board(find("board", HTMLElement), session.game.puzzle.shape, () => this.#followSelection());
    this.pad = new Pad(find("pad", HTMLElement), (digit) => this.enter(digit));
    this.hints = new HintPanel(
      () => this.#draw(),
      (page) => this.#applyHint(page),
    );
    session.addEventListener("game", () => this.#reset());
    session.addEventListener("change", () => this.#draw());
  }

  get playable() {
    return !this.#session.game.paused && !this.#session.game.won;
  }

  /**
   * Changes the position, and sees whether that wins.
   * @param {(game: Game) => void} change
   */
  act(change) {
    if (!this.playable) return;
    const { game } = this.#session;
    this.hints.close();
    say("");
    const before = game.position;
    change(game);
    if (game.position !== before && !game.position.digits.includes(0)) {
      show("message", judgeGame(game.puzzle.shape, game.position.digits));
      if (game.solved) game.win();
    }
    this.#session.changed();
    if (game.won) this.#session.dispatchEvent(new Event("win"));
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
        announce(`Pencil marks: ${game.position.marks[cell].join(" ") || "none"}`);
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
    this.hints.open(game);
    say(this.hints.page ? "" : "There is no hint for this position.");
    if (this.hints.page) game.hints++;
    this.#session.changed();
  }

  /** Chooses the next digit without writing it. */
  seekNext() {
    this.#choose((this.#chosen % this.#session.game.puzzle.shape.size) + 1);
  }

  letGo() {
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
    const { shape, givens } = this.#session.game.puzzle;
    const cell = this.board.selected;
    if (digit > shape.size) {
      say(`This grid takes the digits 1 to ${shape.size}.`);
    } else if (cell === undefined || givens[cell]) {
      this.#choose(digit);
      say(cell === undefined ? `Select a cell to write ${digit} in it.` : "A given cannot be changed.");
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
    const places = findCandidates(puzzle.shape, position.digits).filter((digits) => digits.includes(digit));
    if (this.#options.places) announce(`${digit} may still go in ${counted(places.length, "cell")}.`);
  }

  /**
   * @param {number} cell
   * @param {number} digit 0 erases
   */
  #write(cell, digit) {
    this.act((game) => {
      const { shape } = game.puzzle;
      const written = withDigit(game.position, cell, digit);
      const clash = findClashes(shape, written.digits).find((each) => each.cells.includes(cell));
      game.moveTo(this.#options.tidyMarks && !clash ? withoutMark(written, shape.peers[cell], digit) : written);
      announce(`${digit || "Nothing"} in row ${shape.row(cell) + 1}, column ${shape.column(cell) + 1}`);
      if (clash && this.#options.clashes) say(`${describeClash(shape, clash)}.`, "bad");
    });
  }

  /** @param {HintPage} page */
  #applyHint({ places, erases }) {
    const { cell, digit } = places ?? { cell: erases ?? 0, digit: 0 };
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
    const { shape } = this.#session.game.puzzle;
    this.#chosen = 0;
    this.hints.close();
    this.pad.reset(shape);
    this.board.reset(shape);
  }

  #draw() {
    const { game } = this.#session;
    if (!this.#options.hints || game.paused) this.hints.close();
    const attention = { selected: this.board.selected, chosen: this.#chosen, hint: this.hints.page };
    document.body.classList.toggle("hinting", attention.hint !== undefined);
    this.board.draw(cellViews(game, this.#options, attention));
    this.pad.draw(game.won ? 0 : this.#chosen, this.#options.counts ? game.position.digits : undefined);
  }
}
