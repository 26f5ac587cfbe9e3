// Choosing a stage, and leaving a puzzle: for the next one, for its start, or for its answer.

import { gameAfter, gameInStage } from "#game/choice.js";
import { fingerprint, stages, stageWithId } from "#game/library.js";
import { samePosition, unmarked } from "#game/position.js";
import { solveFrom } from "#rules/solver.js";
import { noteAnswerShown } from "#store/history.js";
import { gameOf, slotOf, slotsInUse } from "#store/progress.js";
import { ask } from "#ui/dialogs.js";
import { enable, find, make, onPress, setText } from "#ui/dom.js";
import { announce, say } from "#ui/messages.js";

/** @import { Game } from "#game/game.js" */
/** @import { Session } from "#game/session.js" */
/** @import { Table } from "#ui/table.js" */

/**
 * The page's stages, and any other that the player has brought in.
 * @param {Session} session
 */
export function stageOptions(session) {
  const slots = slotsInUse().filter((slot) => !stageWithId(slot) && !slot.includes("."));
  const brought = slots.sort().flatMap((slot) => gameOf(slot)?.puzzle.stage ?? []);
  const names = new Map([...stages, ...brought, session.game.puzzle.stage].map(({ id, name }) => [id, name]));
  return [...names].map(([value, name]) => make("option", { value }, name));
}

/**
 * @param {Game} game
 * @param {string} yes
 * @param {() => void} action
 */
function askToEnd(game, yes, action) {
  ask(`This ends your unfinished game (${game.puzzle.stage.name}). To keep it, save it first.`, yes, action);
}

/**
 * Runs an action that ends a game, after asking if the game has work in it.
 * @param {Game} game
 * @param {string} yes
 * @param {() => void} action
 */
export function leave(game, yes, action) {
  if (game.underWay) askToEnd(game, yes, action);
  else action();
}

/**
 * Puts a game from elsewhere on the board, after asking if its slot has work that the game lacks.
 * @param {Session} session
 * @param {Game} game
 * @param {string} yes
 * @param {() => void} afterwards
 */
export function bringIn(session, game, yes, afterwards) {
  function play() {
    session.play(game);
    afterwards();
  }
  const displaced = gameOf(slotOf(game.puzzle));
  if (!displaced?.worthKeeping) return play();
  const nothingNew =
    samePosition(displaced.position, game.position) && displaced.remembered.length <= game.remembered.length;
  if (fingerprint(displaced.puzzle) !== fingerprint(game.puzzle)) askToEnd(displaced, yes, play);
  else if (nothingNew || !displaced.underWay) play();
  else ask("This replaces the moves that you have made in the same puzzle. To keep them, save first.", yes, play);
}

/** @param {Session} session */
export function playNext(session) {
  const game = gameAfter(session.game.puzzle);
  if (game) session.play(game);
  else say("No other puzzle is waiting. Come back on another day.");
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function showAnswer(session, table) {
  const { game } = session;
  const { puzzle } = game;
  // Of several solutions, the one that the player was heading for is the most use.
  const [answer] = [game.position.digits, puzzle.givens].flatMap((grid) => solveFrom(puzzle, grid).solutions);
  if (!answer) return say("The answer would take too long to find.", "bad");
  game.answerShown = true;
  noteAnswerShown(puzzle);
  game.moveTo(unmarked(answer));
  table.deselect();
  session.changed();
  table.judge();
  window.scrollTo(0, 0);
}

/**
 * @param {Session} session
 * @param {Table} table
 */
export function startStages(session, table) {
  const select = find("stage", HTMLSelectElement);
  select.addEventListener("change", () => {
    session.play(gameInStage(select.value));
    table.board.focus();
  });
  onPress("next", () => {
    // The game keeps its slot if the next one is of another stage or another day.
    const home = stageWithId(session.game.puzzle.stage.id);
    if (home && !home.dated) leave(session.game, "Next puzzle", () => playNext(session));
    else playNext(session);
  });
  onPress("again", () => leave(session.game, "Start again", () => session.play(session.game.again())));
  onPress("answer", () => {
    if (session.game.answerShown) showAnswer(session, table);
    else ask("A game whose answer was shown is not ranked.", "Show the answer", () => showAnswer(session, table));
  });
  onPress("print", () => window.print());

  session.addEventListener("game", () => {
    const { stage, caption, layout } = session.game.puzzle;
    const options = stageOptions(session);
    const unchanged = options.map(({ value }) => value).join() === [...select].map(({ value }) => value).join();
    if (!unchanged) select.replaceChildren(...options);
    select.value = stage.id;
    setText("caption", caption);
    setText("print-title", stage.name);
    setText("print-rule", layout.kind.rule);
    setText("how-rule", `${layout.kind.name}: ${layout.kind.rule}`);
    find("how-implied", HTMLElement).hidden = !layout.kind.implied;
    find("how-letters", HTMLElement).hidden = layout.size <= 9;
    announce(`${stage.name}. ${caption}.`);
    say(session.game.won ? "You have solved this one." : layout.kind.rule);
    window.scrollTo(0, 0);
  });
  session.addEventListener("change", () => enable({ answer: table.playable }));
}
