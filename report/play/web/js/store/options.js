// The kinds of help that the player has switched on.

import { keep, recall } from "#store/storage.js";
import { record } from "#store/values.js";

const defaults = { clashes: true, counts: true, places: true, hints: true, tidyMarks: true, printEntries: false };

/** @typedef {Record<string, boolean> & typeof defaults} Options */

/** @returns {Options} */
export function loadOptions() {
  const stored = Object.entries(recall("options", "The choice of help", record) ?? {});
  return { ...defaults, ...Object.fromEntries(stored.map(([name, value]) => [name, value === true])) };
}

/** @param {Options} options */
export function storeOptions(options) {
  keep("options", options);
}
