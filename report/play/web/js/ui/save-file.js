// Moves saved games to and from a file.

import { counted } from "#rules/verdict.js";
import { addSave, listSaves, savesFromFile, savesToFile } from "#store/saves.js";
import { reasonOf, Unreadable } from "#store/values.js";
import { make } from "#ui/dom.js";

/** @import { Game } from "#game/game.js" */
/** @import { Verdict } from "#rules/verdict.js" */
/** @import { Save } from "#store/saves.js" */

const fileName = "ninefold-saves.json";
const largestFile = 20_000_000; // several times what a browser will store

/**
 * The game in progress goes in too, since a file is the only way to keep it when storage is off or full.
 * @param {Game} game
 * @returns {Verdict}
 */
export function writeSaveFile(game) {
  const saves = listSaves().filter((save) => "game" in save);
  const content = savesToFile([...saves, { name: "Game in progress", savedAt: new Date(), game }]);
  const href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  make("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return {
    tone: "good",
    text: `Wrote the game in progress and ${counted(saves.length, "saved game")} to ${fileName}.`,
  };
}

/**
 * @param {File} file
 * @returns {Promise<{message: Verdict, unstored: Save[]}>} with the saves that storage refused
 */
export async function readSaveFile(file) {
  try {
    if (file.size > largestFile) throw new Unreadable("is too large to be a file of saved games");
    const content = await file.text().catch(() => Promise.reject(new Unreadable("could not be opened")));
    const { saves, unreadable } = savesFromFile(content);
    const problems = saves.map(addSave);
    const problem = problems.find(Boolean);
    const text = [
      `Read ${counted(saves.length, "game")} from ${file.name}.`,
      unreadable ? `Left out ${counted(unreadable, "damaged game")}.` : "",
      problem ? `${problem}, so load what you need now: it will not stay in this list.` : "",
    ].join(" ");
    const tone = unreadable || problem ? "bad" : "good";
    return { message: { tone, text: text.trim() }, unstored: saves.filter((_, index) => problems[index]) };
  } catch (error) {
    return { message: { tone: "bad", text: `${file.name} ${reasonOf(error)}. Nothing was changed.` }, unstored: [] };
  }
}
