// Turns key presses into moves on a board.

/**
 * @typedef {object} KeyTarget
 * @property {(rows: number, columns: number) => void} move
 * @property {(digit: number) => void} enter
 * @property {(digit: number) => void} [mark]
 * @property {() => void} erase
 * @property {Record<string, () => void>} [shortcuts] by names such as "h" and "ctrl+shift+z"
 */

const far = 9;

/** @type {Record<string, [number, number]>} */
const directions = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  home: [0, -far],
  end: [0, far],
  pageup: [-far, 0],
  pagedown: [far, 0],
};

/**
 * @param {KeyboardEvent} event
 * @param {KeyTarget} target
 * @returns {(() => void) | undefined}
 */
function actionFor(event, { move, enter, mark, erase, shortcuts }) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) return shortcuts?.[`ctrl+${event.shiftKey ? "shift+" : ""}${key}`];
  // The character comes first, since some keyboards need Shift for a plain digit.
  if (/^[1-9]$/.test(key)) return () => enter(Number(key));
  if (["0", ".", "backspace", "delete"].includes(key)) return erase;
  if (event.shiftKey && /^Digit[1-9]$/.test(event.code)) return () => mark?.(Number(event.code.at(-1)));
  if (key in directions) return () => move(...directions[key]);
  return shortcuts?.[key];
}

/**
 * @param {KeyboardEvent} event
 * @param {KeyTarget} target
 */
export function handleKey(event, target) {
  if (event.altKey || (event.target instanceof Element && event.target.matches("input, select, textarea"))) return;
  const action = actionFor(event, target);
  if (!action) return;
  event.preventDefault();
  action();
}
