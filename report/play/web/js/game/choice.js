// Which game comes on the board: when the page opens, in a stage, and after another.

import { data } from "#data.js";
import { Game } from "#game/game.js";
import { puzzleInTurn, stages, stageWithId } from "#game/library.js";
import { gameOf, pageKey, slotOf } from "#store/progress.js";
import { keep, recall } from "#store/storage.js";
import { text, whole } from "#store/values.js";

/** @import { Stage } from "#data.js" */
/** @import { Puzzle } from "#game/game.js" */

/**
 * @param {Stage} stage
 * @param {number} [turn] from 0; without it, the one after the last
 */
export function newGame(stage, turn) {
  const key = `${pageKey}.turn.${stage.id}`;
  const chosen = turn ?? recall(key, "The count of puzzles played", whole) ?? 0;
  keep(key, chosen + 1);
  return new Game(puzzleInTurn(stage, chosen));
}

/**
 * The game of a date, or of the last date before it that has a puzzle.
 * @param {Stage} stage a dated one
 * @param {string} [wanted] without it, the newest
 */
export function dailyGame(stage, wanted) {
  const index = Math.max(0, stage.puzzles.filter(({ date = "" }) => !wanted || date <= wanted).length - 1);
  return gameOf(slotOf({ stage, date: stage.puzzles[index].date })) ?? new Game(puzzleInTurn(stage, index));
}

/**
 * @param {string} stageId
 * @returns {Game}
 */
export function gameInStage(stageId) {
  const stage = stageWithId(stageId);
  if (stage?.dated) return dailyGame(stage);
  return gameOf(stageId) ?? (stage ? newGame(stage) : gameInStage(stages[0].id));
}

/** The game that was last on the board, unless a daily puzzle has come out since. */
export function openingGame() {
  const daily = stages.find((stage) => stage.dated);
  const newest = daily?.puzzles.at(-1)?.date;
  if (daily && recall(`${pageKey}.day`, "The date of the last visit", text) !== newest) {
    keep(`${pageKey}.day`, newest);
    return dailyGame(daily);
  }
  const last = gameOf(recall(`${pageKey}.stage`, "The choice of stage", text) ?? "");
  return last ?? gameInStage(daily?.id ?? "sudoku-9-easy");
}

/**
 * The nearest earlier day that is not solved, and after the oldest the newest.
 * @param {Stage} stage
 * @param {string} from
 */
function openDay(stage, from) {
  const dates = stage.puzzles.map(({ date = "" }) => date).reverse();
  const inTurn = [...dates.filter((date) => date < from), ...dates.filter((date) => date > from)];
  const open = inTurn.find((date) => !gameOf(slotOf({ stage, date }))?.solved);
  return open ? dailyGame(stage, open) : undefined;
}

/**
 * After a puzzle from elsewhere comes a stage of the same kind. A dated stage may have nothing left.
 * @param {Puzzle} puzzle
 */
export function gameAfter({ layout, stage, date }) {
  const alike = stages.find(({ puzzles }) => data.kinds[puzzles[0].kind] === layout.kind);
  const home = stageWithId(stage.id) ?? alike ?? stages[0];
  if (home.dated) return openDay(home, date ?? "");
  const waiting = home.id === stage.id ? undefined : gameOf(home.id);
  return waiting && !waiting.solved ? waiting : newGame(home);
}
