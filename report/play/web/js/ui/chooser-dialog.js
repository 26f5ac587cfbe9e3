// Goes to a puzzle of the stage by its number.

import { stageWithId } from "#game/library.js";
import { newGame } from "#game/session.js";
import { dialog } from "#ui/dialogs.js";
import { find, onPress, onSubmit, setText } from "#ui/dom.js";
import { leave } from "#ui/stages.js";

/** @import { Session } from "#game/session.js" */

/** @param {Session} session */
export function startChooser(session) {
  const field = find("puzzle-number", HTMLInputElement);
  const currentStage = () => stageWithId(session.game.puzzle.stage.id);

  onPress("go-to", () => {
    field.value = "";
    dialog("chooser").showModal();
  });
  onSubmit("chooser-form", () => {
    const stage = currentStage();
    dialog("chooser").close();
    if (stage) leave(session.game, "Play it", () => session.play(newGame(stage, field.valueAsNumber - 1)));
  });
  session.addEventListener("game", () => {
    const count = currentStage()?.puzzles.length ?? 0;
    field.max = String(count);
    setText("chooser-range", `Its number, from 1 to ${count}`);
    find("go-to", HTMLElement).hidden = count < 2;
  });
}
