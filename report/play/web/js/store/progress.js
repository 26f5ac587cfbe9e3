// Games in progress. A page has a slot for each stage, and for each day of a dated stage.
// A browser may give every local file the same storage, so the keys name the page.

import { data } from "#data.js";
import { decodeGame } from "#store/format.js";
import { held, keep, keysAfter, recall, remove, write } from "#store/storage.js";
import { parse, text, Unreadable } from "#store/values.js";

/** @import { Game, Puzzle } from "#game/game.js" */

export const pageKey = `page.${data.id}`;

/** @param {{stage: {id: string}, date?: string}} puzzle */
export function slotOf({ stage, date }) {
  return date ? `${stage.id}.${date}` : stage.id;
}

/** @param {Puzzle} puzzle */
export function keyOf(puzzle) {
  return `${pageKey}.game.${slotOf(puzzle)}`;
}

/** @param {string} slot */
export function gameOf(slot) {
  return recall(`${pageKey}.game.${slot}`, "The game in progress", decodeGame);
}

export function slotsInUse() {
  return keysAfter(`${pageKey}.game.`);
}

/**
 * Reads a game that another tab or page stored. One that cannot be read is left to them.
 * @param {string} key
 */
export function peekAt(key) {
  try {
    return decodeGame(parse(held(key) ?? ""));
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/**
 * The games with work in them.
 * @param {string} [page] the key of one page; without it, those of every play page
 * @returns {{key: string, game: Game}[]}
 */
export function unfinishedGames(page) {
  const start = `${page ?? "page"}.`;
  const keys = keysAfter(start).flatMap((rest) => ((start + rest).split(".")[2] === "game" ? [start + rest] : []));
  return keys.sort().flatMap((key) => {
    const game = peekAt(key);
    return game?.worthKeeping ? [{ key, game }] : [];
  });
}

/** Takes over the unfinished games of the page that was at this address before, wherever a slot is free. */
export function inheritGames() {
  const addressKey = `address.${location.pathname}`;
  const earlier = recall(addressKey, "The name of the earlier page", text);
  keep(addressKey, pageKey);
  if (earlier === undefined || earlier === pageKey) return;
  const lastSlot = recall(`${earlier}.stage`, "The choice of stage", text);
  for (const { key, game } of unfinishedGames(earlier)) {
    const slot = slotOf(game.puzzle);
    if (gameOf(slot)?.worthKeeping) continue;
    const problem = write(keyOf(game.puzzle), held(key) ?? "");
    if (problem) return;
    remove(key);
    if (slot === lastSlot) keep(`${pageKey}.stage`, slot);
  }
}
