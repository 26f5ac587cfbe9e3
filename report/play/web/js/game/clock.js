// Counts playing time. It reads the browser's steady clock, so a change of the time of day does no harm.

export class Clock {
  #elapsed;
  /** @type {number | undefined} */
  #runningSince;

  /** @param {number} milliseconds already played */
  constructor(milliseconds) {
    this.#elapsed = milliseconds;
  }

  get milliseconds() {
    return Math.round(this.#elapsed + (this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince));
  }

  start() {
    this.#runningSince ??= performance.now();
  }

  stop() {
    this.#elapsed = this.milliseconds;
    this.#runningSince = undefined;
  }
}

/**
 * Writes a time as 4:07 or 1:04:07.
 * @param {number} milliseconds
 */
export function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @param {number} part */
  const padded = (part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
