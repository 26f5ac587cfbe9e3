// The best times of each stage.

import { keep, recall } from "#store/storage.js";
import { list, record, text, whole } from "#store/values.js";

/** @typedef {{name: string, milliseconds: number, hints: number}} Time */

export const placesKept = 10;

/**
 * @param {unknown} value
 * @returns {Time}
 */
function decodeTime(value) {
  const { name, milliseconds, hints } = record(value);
  return { name: text(name), milliseconds: whole(milliseconds), hints: whole(hints) };
}

/**
 * Fastest first.
 * @param {string} stageId
 */
export function bestTimes(stageId) {
  return recall(`times.${stageId}`, "A list of best times", (value) => list(value, decodeTime)) ?? [];
}

/**
 * @param {string} stageId
 * @param {Time} time
 * @returns {number} its place from 0, which may be past those kept
 */
export function recordTime(stageId, time) {
  const times = [...bestTimes(stageId), time].sort((a, b) => a.milliseconds - b.milliseconds);
  keep(`times.${stageId}`, times.slice(0, placesKept));
  keep("player", time.name);
  return times.indexOf(time);
}

export function lastPlayer() {
  return recall("player", "Your name", text) ?? "";
}
