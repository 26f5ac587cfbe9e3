// The buttons beside the pad, and the keys that do the same.

import { counted } from "#rules/words.js";
import { enable, find, onPress, setText } from "#ui/dom.js";
import { handleKey } from "#ui/keys.js";
import { announce, say } from "#ui/messages.js";

/** @import { Game } from "#game/game.js" */
/** @import { Session } from "#game/session.js" */
/** @import { Options } from "#store/options.js" */
/** @import { Table } from "#ui/table.js" */

/** @param {Game} game */
function remember(game) {
  game.remember();
  say(`Remembered. You can go back to ${counted(game.remembered.length, "position")}.`);
}

/** @param {Game} game */
function goBack(game) {
  game.goBack();
  say(`Back at the newest remembered position, with ${game.remembered.length || "no"} more before it.`);
}

/**
 * @param {Session} session
 * @param {Options} options
 * @param {Table} table
 */
export function startTools(session, options, table) {
  function togglePencil() {
    table.pencil = !table.pencil;
    find("pencil", HTMLElement).setAttribute("aria-pressed", String(table.pencil));
    find("pad", HTMLElement).classList.toggle("pencil", table.pencil);
    announce(`Pencil ${table.pencil ? "on" : "off"}`);
  }

  function check() {
    table.hints.close();
    session.changed();
    table.judge();
  }

  /** @param {"undo" | "redo"} direction */
  function retrace(direction) {
    table.act((game) => game[direction]());
    announce(direction === "undo" ? "Undone" : "Redone");
  }

  onPress("pencil", togglePencil);
  onPress("erase", () => table.erase());
  onPress("undo", () => retrace("undo"));
  onPress("redo", () => retrace("redo"));
  onPress("hint", () => table.hint());
  onPress("check", check);
  onPress("remember", () => table.act(remember));
  onPress("go-back", () => table.act(goBack));

  /** @param {string} id */
  const press = (id) => () => find(id, HTMLElement).click();
  const shortcuts = {
    n: press("pencil"),
    h: press("hint"),
    r: press("remember"),
    z: press("zoom"),
    p: press("pause"),
    u: press("undo"),
    "?": press("open-how"),
    "ctrl+z": press("undo"),
    "ctrl+y": press("redo"),
    "ctrl+shift+z": press("redo"),
    escape: () => table.deselect(),
    // Each of these has a second key, since a large grid takes the first as a digit.
    c: press("check"),
    k: press("check"),
    b: press("go-back"),
    l: press("go-back"),
    d: () => table.seekNext(),
    s: () => table.seekNext(),
  };
  document.addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]")) return;
    handleKey(event, {
      size: session.game.puzzle.layout.size,
      move: (down, across) => session.game.paused || table.board.move(down, across),
      enter: (digit) => table.enter(digit),
      mark: (digit) => table.mark(digit),
      erase: press("erase"),
      shortcuts,
    });
  });

  // A press on the background deselects the cell, so that a digit can be chosen without being written.
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches("html, body, header, main, .feedback, #message")) table.deselect();
  });

  session.addEventListener("change", () => {
    const { past, future, remembered, paused } = session.game;
    const { playable } = table;
    setText("remembered", String(remembered.length));
    find("go-back", HTMLElement).setAttribute("aria-label", `Go back, ${remembered.length} remembered`);
    enable({
      pencil: playable,
      erase: playable,
      undo: playable && past.length > 0,
      redo: playable && future.length > 0,
      hint: playable && options.hints,
      check: !paused,
      remember: playable,
      "go-back": playable && remembered.length > 0,
    });
  });
}
