// The best times, and the end of a game that leads to them.

import { formatTime } from "#game/clock.js";
import { counted } from "#rules/verdict.js";
import { bestTimes, lastPlayer, placesKept, recordTime } from "#store/ranking.js";
import { dialog } from "#ui/dialogs.js";
import { find, make, onPress, onSubmit, setText } from "#ui/dom.js";
import { stageOptions } from "#ui/stages.js";

/** @import { Session } from "#game/session.js" */

/**
 * @param {string} stageId
 * @param {number} [newPlace]
 */
function drawTimes(stageId, newPlace) {
  const rows = bestTimes(stageId).map(({ name, milliseconds, hints }, place) => {
    const fields = [`${place + 1}`, name, formatTime(milliseconds), `${hints}`];
    return make("tr", { "aria-current": String(place === newPlace) }, ...fields.map((field) => make("td", {}, field)));
  });
  find("times", HTMLElement).replaceChildren(...rows);
  find("times-table", HTMLElement).hidden = rows.length === 0;
  find("no-times", HTMLElement).hidden = rows.length > 0;
}

/** @param {Session} session */
export function startRanking(session) {
  const select = find("ranking-stage", HTMLSelectElement);
  const player = find("player", HTMLInputElement);

  function open() {
    const { won, answerShown, timeRecorded, hints, clock, puzzle } = session.game;
    const help = hints ? `with ${counted(hints, "hint")}` : "without a hint";
    const unranked = answerShown ? " The answer was shown, so it is not ranked." : "";
    setText("ranking-title", won ? "Solved!" : "Best times");
    setText("result", won ? `You took ${formatTime(clock.milliseconds)}, ${help}.${unranked}` : "");
    find("record", HTMLElement).hidden = !won || answerShown || timeRecorded;
    find("ranking-next", HTMLElement).hidden = !won;
    player.value = lastPlayer();
    select.replaceChildren(...stageOptions(session));
    select.value = puzzle.stage.id;
    drawTimes(select.value);
    dialog("ranking").showModal();
  }

  onSubmit("record", () => {
    const { game } = session;
    const { id } = game.puzzle.stage;
    const name = player.value.trim() || "Anonymous";
    const place = recordTime(id, { name, milliseconds: game.clock.milliseconds, hints: game.hints });
    game.timeRecorded = true;
    session.changed();
    const standing = place < placesKept ? `takes place ${place + 1}` : `is outside the best ${placesKept}`;
    setText("result", `Your time of ${formatTime(game.clock.milliseconds)} ${standing}.`);
    select.value = id;
    drawTimes(id, place);
    find("ranking-next", HTMLElement).focus();
    find("record", HTMLElement).hidden = true;
  });
  onPress("ranking-next", () => {
    dialog("ranking").close();
    session.next();
  });
  onPress("open-ranking", open);
  session.addEventListener("win", open);
  select.addEventListener("change", () => drawTimes(select.value));
}
