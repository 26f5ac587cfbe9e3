// The game on the board, and the one left in each stage, all kept across a reload.

import { Game } from "#game/game.js";
import { deal, library } from "#game/library.js";
import { gridToText } from "#rules/grid.js";
import { decodeGame, encodeGame } from "#store/format.js";
import { keep, recall } from "#store/storage.js";
import { list, text, whole } from "#store/values.js";

/** @import { Puzzle } from "#game/game.js" */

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

/** @param {string} stageId one that the library lacks stands for its first */
function nextGame(stageId) {
  const stage = library.stages.find(({ id }) => id === stageId) ?? library.stages[0];
  const key = `${pageKey}.turn.${stage.id}`;
  const turn = recall(key, "The count of puzzles played", whole) ?? 0;
  keep(key, turn + 1);
  return new Game(deal(stage, turn));
}

/** Fires "game" when another game comes on the board, and "change" after that and every other change. */
export class Session extends EventTarget {
  constructor() {
    super();
    const opening = library.stages.find(({ id }) => id === "sudoku-9-easy") ?? library.stages[0];
    const stageId = recall(`${pageKey}.stage`, "The choice of stage", text) ?? opening.id;
    this.game = gameOf(stageId) ?? nextGame(stageId);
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
    this.play(gameOf(stageId) ?? nextGame(stageId));
  }

  next() {
    const { shape, stage } = this.game.puzzle;
    const alike = library.stages.find(({ size, rules }) => size === shape.size && rules === shape.rules);
    const home = library.stages.find(({ id }) => id === stage.id) ?? alike ?? library.stages[0];
    const waiting = home.id === stage.id ? undefined : gameOf(home.id);
    this.play(waiting && !waiting.won ? waiting : nextGame(home.id));
  }

  /** Call it after changing the game. */
  changed() {
    const { game } = this;
    if (game.paused || game.won || document.hidden) game.clock.stop();
    else game.clock.start();
    this.store();
    this.dispatchEvent(new Event("change"));
  }

  store() {
    keep(`${pageKey}.game.${this.game.puzzle.stage.id}`, encodeGame(this.game));
  }
}
