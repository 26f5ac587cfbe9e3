// Choosing a stage, and leaving a puzzle: for the next one, for its start, or for its answer.

import { library } from "#game/library.js";
import { unmarked } from "#game/position.js";
import { gameOf, noteAnswerShown } from "#game/session.js";
import { solve } from "#rules/solver.js";
import { ask } from "#ui/dialogs.js";
import { enable, find, make, onPress, setText } from "#ui/dom.js";
import { announce, say } from "#ui/messages.js";

/** @import { Game } from "#game/game.js" */
/** @import { Session } from "#game/session.js" */
/** @import { Table } from "#ui/table.js" */

export const ownStage = { id: "own", name: "Your own puzzle" };

/**
 * The library's stages, and any other that the player has brought in.
 * @param {Session} session
 */
export function stageOptions(session) {
  const stages = [...library.stages, ...(gameOf(ownStage.id) ? [ownStage] : []), session.game.puzzle.stage];
  const distinct = stages.filter((stage, index) => stages.findIndex(({ id }) => id === stage.id) === index);
  return distinct.map(({ id, name }) => make("option", { value: id }, name));
}

/**
 * Runs an action that ends a game, after asking if the game has work in it.
 * @param {Game | undefined} game
 * @param {string} yes
 * @param {() => void} action
 */
export function leave(game, yes, action) {
  if (!game?.underWay) action();
  else ask(`This ends your unfinished game (${game.puzzle.stage.name}). To keep it, save it first.`, yes, action);
}

/**
 * @param {Session} session
 * @param {Table} table
 */
function showAnswer(session, table) {
  const { game } = session;
  const { shape, givens } = game.puzzle;
  // Of several solutions, the one that the player was heading for is the most use.
  const [answer] = [game.position.digits, givens].flatMap((grid) => solve(shape, grid).solutions);
  if (!answer) return say("The answer would take too long to find.", "bad");
  game.answerShown = true;
  noteAnswerShown(game.puzzle);
  game.moveTo(unmarked(answer));
  table.letGo();
  session.changed();
  say("This is the answer, so the game will not be ranked. Undo takes you back.");
}

/**
 * @param {Session} session
 * @param {Table} table
 */
export function startStages(session, table) {
  const select = find("stage", HTMLSelectElement);
  select.addEventListener("change", () => session.visit(select.value));
  onPress("next", () => leave(session.game, "Next puzzle", () => session.next()));
  onPress("again", () => leave(session.game, "Start again", () => session.play(session.game.again())));
  onPress("answer", () => {
    if (session.game.answerShown) showAnswer(session, table);
    else ask("A game whose answer was shown is not ranked.", "Show the answer", () => showAnswer(session, table));
  });
  onPress("print", () => window.print());

  session.addEventListener("game", () => {
    const { stage, caption, shape } = session.game.puzzle;
    const options = stageOptions(session);
    const unchanged = options.map(({ value }) => value).join() === [...select].map(({ value }) => value).join();
    if (!unchanged) select.replaceChildren(...options);
    select.value = stage.id;
    const houses = shape.rules === "latin" ? "row and column" : "row, column and box";
    const rule = `Fill each ${houses} with the digits 1 to ${shape.size}.`;
    setText("caption", caption);
    setText("print-title", stage.name);
    setText("print-rule", rule);
    announce(`${stage.name}. ${caption}.`);
    say(session.game.won ? "You have solved this one." : rule);
  });
  session.addEventListener("change", () => enable({ answer: table.playable }));
}
