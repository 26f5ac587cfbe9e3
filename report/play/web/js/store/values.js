// Checks values that come from storage or a file, where anything may have happened to them.

export class Unreadable extends Error {}

/**
 * @param {boolean} condition
 * @returns {asserts condition}
 */
export function expect(condition) {
  if (!condition) throw new Unreadable("is damaged");
}

/**
 * @param {string} json
 * @returns {unknown}
 */
export function parse(json) {
  try {
    return JSON.parse(json);
  } catch {
    throw new Unreadable("is damaged");
  }
}

/** @param {unknown} value */
export function record(value) {
  expect(typeof value === "object" && value !== null && !Array.isArray(value));
  return /** @type {Record<string, unknown>} */ (value);
}

/** @param {unknown} value */
export function text(value) {
  expect(typeof value === "string");
  return value;
}

/** @param {unknown} value */
export function whole(value) {
  expect(typeof value === "number" && Number.isSafeInteger(value) && value >= 0);
  return value;
}

/**
 * @template T
 * @param {unknown} value
 * @param {(item: unknown) => T} readItem
 */
export function list(value, readItem) {
  expect(Array.isArray(value));
  return value.map((item) => readItem(item));
}

/**
 * Why something could not be read, as words to follow its name. Any other error is a bug, and goes on up.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (error instanceof Unreadable) return error.message;
  throw error;
}
