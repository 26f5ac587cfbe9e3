// The game on the board, and the one left in each stage, all kept across a reload.

import { Game } from "#game/game.js";
import { deal, library, stageWithId } from "#game/library.js";
import { gridToText } from "#rules/grid.js";
import { decodeGame, encodeGame } from "#store/format.js";
import { keep, recall } from "#store/storage.js";
import { list, text, whole } from "#store/values.js";

/** @import { Puzzle } from "#game/game.js" */
/** @import { Stage } from "#game/library.js" */

// A browser may give every local file the same storage, so the keys name the page.
const pageKey = `page.${library.id}`;
const answersKept = 200;

/** @param {Puzzle} puzzle */
function fingerprint({ shape, givens }) {
  return `${shape.rules} ${gridToText(givens)}`;
}

function shownAnswers() {
  return recall("answers", "The list of shown answers", (value) => list(value, text)) ?? [];
}

/**
 * Bars a puzzle from the ranking, even if an earlier save of it is loaded.
 * @param {Puzzle} puzzle
 */
export function noteAnswerShown(puzzle) {
  keep("answers", [...new Set(shownAnswers()).add(fingerprint(puzzle))].slice(-answersKept));
}

/** @param {string} stageId */
export function gameOf(stageId) {
  return recall(`${pageKey}.game.${stageId}`, "The game in progress", decodeGame);
}

/**
 * @param {Stage} stage
 * @param {number} [turn] from 0; without it, the one after the last
 */
export function newGame(stage, turn) {
  const key = `${pageKey}.turn.${stage.id}`;
  const dealt = turn ?? recall(key, "The count of puzzles played", whole) ?? 0;
  keep(key, dealt + 1);
  return new Game(deal(stage, dealt));
}

/** @param {string} stageId */
function resume(stageId) {
  const stage = stageWithId(stageId) ?? library.stages[0];
  return gameOf(stageId) ?? gameOf(stage.id) ?? newGame(stage);
}

/** Fires "game" when another game comes on the board, and "change" after that and every other change. */
export class Session extends EventTarget {
  constructor() {
    super();
    const opening = stageWithId("sudoku-9-easy") ?? library.stages[0];
    const stageId = recall(`${pageKey}.stage`, "The choice of stage", text) ?? opening.id;
    this.game = resume(stageId);
  }

  /** @param {Game} game */
  play(game) {
    this.game.clock.stop();
    this.store();
    this.game = game;
    game.answerShown ||= shownAnswers().includes(fingerprint(game.puzzle));
    keep(`${pageKey}.stage`, game.puzzle.stage.id);
    this.dispatchEvent(new Event("game"));
    this.changed();
  }

  /** @param {string} stageId */
  visit(stageId) {
    this.play(resume(stageId));
  }

  /** After a puzzle from elsewhere, it goes to a stage of the same shape. */
  next() {
    const { shape, stage } = this.game.puzzle;
    const alike = library.stages.find(({ size, rules }) => size === shape.size && rules === shape.rules);
    const home = stageWithId(stage.id) ?? alike ?? library.stages[0];
    const waiting = home.id === stage.id ? undefined : gameOf(home.id);
    this.play(waiting && !waiting.solved ? waiting : newGame(home));
  }

  /** Call it after changing the game. */
  changed() {
    const { game } = this;
    if (game.paused || game.solved || document.hidden) game.clock.stop();
    else game.clock.start();
    this.store();
    this.dispatchEvent(new Event("change"));
  }

  store() {
    keep(`${pageKey}.game.${this.game.puzzle.stage.id}`, encodeGame(this.game));
  }
}
