// Lists, saves, loads and deletes games.

import { formatTime } from "#game/clock.js";
import { gameOf } from "#game/session.js";
import { countBlanks, gridToText } from "#rules/grid.js";
import { counted } from "#rules/verdict.js";
import { deleteSave, listSaves, savedNames, storeSave } from "#store/saves.js";
import { ask, dialog } from "#ui/dialogs.js";
import { enable, find, make, onPress, onSubmit, setText } from "#ui/dom.js";
import { say, show } from "#ui/messages.js";
import { readSaveFile, writeSaveFile } from "#ui/save-file.js";
import { leave } from "#ui/stages.js";

/** @import { Session } from "#game/session.js" */
/** @import { Verdict } from "#rules/verdict.js" */
/** @import { BrokenSave, Save } from "#store/saves.js" */

/** @param {Save | BrokenSave} save */
function describe(save) {
  if (!("game" in save)) return `This save ${save.problem}.`;
  const { puzzle, position, clock } = save.game;
  const date = save.savedAt.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const left = `${counted(countBlanks(position.digits), "cell")} to go`;
  return [puzzle.stage.name, left, formatTime(clock.milliseconds), date].join(" · ");
}

/**
 * @param {string} verb
 * @param {string} name
 * @param {() => void} action
 */
function rowButton(verb, name, action) {
  const button = make("button", { type: "button", class: verb.toLowerCase(), "aria-label": `${verb} ${name}` }, verb);
  button.addEventListener("click", action);
  return button;
}

/** @param {Session} session */
export function startSaves(session) {
  const nameField = find("save-name", HTMLInputElement);
  const fileField = find("save-file", HTMLInputElement);

  /** @param {Save} save */
  function load({ name, game }) {
    const displaced = gameOf(game.puzzle.stage.id);
    const samePuzzle = displaced && gridToText(displaced.puzzle.givens) === gridToText(game.puzzle.givens);
    leave(samePuzzle ? undefined : displaced, "Load", () => {
      dialog("saves").close();
      session.play(game);
      say(`Loaded “${name}”.`);
    });
  }

  /** @param {string[]} names */
  function discard(names) {
    names.forEach(deleteSave);
    report({ tone: "plain", text: `Deleted ${names.length === 1 ? `“${names[0]}”` : "all saved games"}.` });
    nameField.focus();
  }

  /** @param {Save | BrokenSave} save */
  function drawRow(save) {
    const { name } = save;
    return make(
      "li",
      {},
      make("div", {}, make("strong", {}, name), make("small", {}, describe(save))),
      "game" in save ? rowButton("Load", name, () => load(save)) : "",
      rowButton("Delete", name, () => ask(`Delete “${name}”?`, "Delete", () => discard([name]))),
    );
  }

  /** @param {Verdict} message */
  function report(message) {
    const saves = listSaves();
    find("save-list", HTMLElement).replaceChildren(...saves.map(drawRow));
    setText("saves-title", counted(saves.length, "saved game"));
    setText("save-count", String(saves.length));
    enable({ "delete-all": saves.length > 0 });
    show("saves-message", message);
  }

  /** @param {string} name */
  function save(name) {
    const problem = storeSave({ name, savedAt: new Date(), game: session.game });
    if (problem) report({ tone: "bad", text: `${problem}, so the game was not saved. Write it to a file instead.` });
    else report({ tone: "good", text: `Saved “${name}”.` });
  }

  onSubmit("save-form", () => {
    const name = nameField.value.trim();
    if (!name) report({ tone: "bad", text: "Give the game a name." });
    else if (savedNames().includes(name)) ask(`Replace the saved game “${name}”?`, "Replace", () => save(name));
    else save(name);
  });
  onPress("delete-all", () => {
    const names = savedNames();
    ask(`Delete ${counted(names.length, "saved game")}? This cannot be undone.`, "Delete all", () => discard(names));
  });
  onPress("write-file", () => report(writeSaveFile(session.game)));
  onPress("read-file", () => fileField.click());
  fileField.addEventListener("change", async () => {
    const file = fileField.files?.[0];
    if (!file) return;
    const { message, unstored } = await readSaveFile(file);
    fileField.value = "";
    report(message);
    find("save-list", HTMLElement).prepend(...unstored.map(drawRow));
  });
  onPress("open-saves", () => {
    report({ tone: "plain", text: "" });
    dialog("saves").showModal();
  });
  setText("save-count", String(savedNames().length));
}
