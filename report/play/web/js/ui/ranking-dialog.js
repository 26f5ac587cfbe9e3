// The best times, and the end of a game that leads to them.
// A time is recorded at the win and a name as it is typed, so no way of leaving the dialog drops either.

import { formatTime } from "#game/clock.js";
import { fingerprint } from "#game/library.js";
import { counted } from "#rules/words.js";
import { noteWin, reconcile } from "#store/history.js";
import { bestTimes, lastPlayer, nameTime, placesKept, recordTime } from "#store/ranking.js";
import { dialog } from "#ui/dialogs.js";
import { find, make, onPress, onSubmit, setText } from "#ui/dom.js";
import { playNext, stageOptions } from "#ui/stages.js";

/** @import { Game } from "#game/game.js" */
/** @import { Session } from "#game/session.js" */

const nameless = "Anonymous";
const doublePress = 500; // the most milliseconds between its halves

/**
 * Only a puzzle's first win is ranked, since the player knows the answer after it.
 * @param {Game} game a won one
 */
function rank(game) {
  reconcile(game);
  const { puzzle, clock, hints } = game;
  if (!noteWin(game) || game.answerShown) return;
  const name = lastPlayer() || nameless;
  recordTime(puzzle.stage.id, { name, milliseconds: clock.milliseconds, hints, puzzle: fingerprint(puzzle) });
  game.timeRecorded = true;
}

/**
 * From 0, or -1 for none.
 * @param {Game} game
 */
function placeOf({ puzzle, timeRecorded }) {
  return timeRecorded ? bestTimes(puzzle.stage.id).findIndex((time) => time.puzzle === fingerprint(puzzle)) : -1;
}

/** @param {Game} game a won one */
function describeWin(game) {
  const { answerShown, timeRecorded, hints, clock, puzzle } = game;
  const took = `You took ${formatTime(clock.milliseconds)}, ${hints ? `with ${counted(hints, "hint")}` : "without a hint"}.`;
  const slowestKept = bestTimes(puzzle.stage.id)[placesKept - 1]?.milliseconds ?? Infinity;
  if (placeOf(game) >= 0) return `${took} That is number ${placeOf(game) + 1} of the best times.`;
  if (timeRecorded) return clock.milliseconds < slowestKept ? took : `${took} That is outside the best ${placesKept}.`;
  return `${took} ${answerShown ? "The answer was shown" : "You had solved this puzzle before"}, so it is not ranked.`;
}

/**
 * @param {string} stageId
 * @param {Game} game whose time stands out
 */
function drawTimes(stageId, game) {
  const ownPlace = stageId === game.puzzle.stage.id ? placeOf(game) : -1;
  const rows = bestTimes(stageId).map(({ name, milliseconds, hints }, place) => {
    const fields = [`${place + 1}`, name, formatTime(milliseconds), `${hints}`];
    return make("tr", { "aria-current": String(place === ownPlace) }, ...fields.map((field) => make("td", {}, field)));
  });
  find("times", HTMLElement).replaceChildren(...rows);
  find("times-table", HTMLElement).hidden = rows.length === 0;
  find("no-times", HTMLElement).hidden = rows.length > 0;
}

/**
 * The second half of a double press on the winning digit would land on whatever the dialog has there.
 * @param {Session} session
 */
function ignoreDoublePress(session) {
  let wonAt = -Infinity;
  session.addEventListener("win", (event) => {
    wonAt = event.timeStamp;
  });
  /** @param {UIEvent} event */
  function ignore(event) {
    const typesDigit = event instanceof InputEvent && /^\d$/.test(event.data ?? "");
    const repeats = typesDigit || (event instanceof KeyboardEvent ? event.repeat : event.detail > 1);
    if (!repeats || event.timeStamp - wonAt > doublePress) return;
    event.preventDefault();
    event.stopPropagation();
  }
  for (const type of /** @type {const} */ (["mousedown", "click", "keydown", "beforeinput"])) {
    dialog("ranking").addEventListener(type, ignore, { capture: true });
  }
}

/** @param {Session} session */
export function startRanking(session) {
  const select = find("ranking-stage", HTMLSelectElement);
  const player = find("player", HTMLInputElement);

  function open() {
    const { game } = session;
    if (game.won && !game.timeRecorded) rank(game);
    session.changed();
    setText("ranking-title", game.won ? "Solved!" : "Best times");
    setText("result", game.won ? describeWin(game) : "");
    find("record", HTMLElement).hidden = placeOf(game) < 0;
    find("ranking-next", HTMLElement).hidden = !game.won;
    player.value = lastPlayer();
    select.replaceChildren(...stageOptions(session));
    select.value = game.puzzle.stage.id;
    drawTimes(select.value, game);
    dialog("ranking").showModal();
    if (document.activeElement === player) player.select();
  }

  player.addEventListener("input", () => {
    const { puzzle } = session.game;
    nameTime(puzzle.stage.id, fingerprint(puzzle), player.value.trim() || nameless);
    select.value = puzzle.stage.id;
    drawTimes(select.value, session.game);
  });
  onSubmit("record", () => {
    find("ranking-next", HTMLElement).focus();
    find("record", HTMLElement).hidden = true;
  });
  onPress("ranking-next", () => {
    dialog("ranking").close();
    playNext(session);
  });
  onPress("open-ranking", open);
  session.addEventListener("win", open);
  select.addEventListener("change", () => drawTimes(select.value, session.game));
  ignoreDoublePress(session);
}
