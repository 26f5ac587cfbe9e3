// Plays every puzzle of the page by its hints, plain and shuffled, with right and wrong digits strewn
// in between. Each page's argument is tested against the board as it stands. It gives {faults, told}.
(async () => {
  const { stages, puzzleInTurn, stepsOf } = await import("#game/library.js");
  const { findHint } = await import("#hints/hint.js");
  const { describeHint } = await import("#hints/wording.js");
  const { findCandidates } = await import("#rules/grid.js");
  const { Names } = await import("#rules/words.js");

  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (items) => items[Math.floor(Math.random() * items.length)];
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  const within = (some, all) => some.every((item) => all.includes(item));
  const cellsOf = (groups) => groups.flatMap((group) => group.cells);
  const [faults, told] = [[], {}];

  // Every way to give some cells candidates, such that cells that see each other differ.
  function fillings(layout, open, [cell, ...rest], chosen = []) {
    if (cell === undefined) return [chosen];
    const free = open[cell].filter((digit) => !chosen.some((other) => other.digit === digit && layout.allPeers[cell].includes(other.cell)));
    return free.flatMap((digit) => fillings(layout, open, rest, [...chosen, { cell, digit }]));
  }

  // Whether the conclusion holds in each of some fillings.
  function follows(layout, ways, { places, removes }) {
    const has = (way, { cell, digit }) => way.some((each) => each.cell === cell && each.digit === digit);
    const bars = (way, gone) =>
      way.some(({ cell, digit }) => (cell === gone.cell ? digit !== gone.digit : digit === gone.digit && layout.allPeers[cell].includes(gone.cell)));
    return ways.length > 0 && ways.every((way) => (!places || has(way, places)) && removes.every((gone) => bars(way, gone)));
  }

  function argumentHolds(layout, grid, solution, open, page) {
    const { technique, cells, digits, houses, covers, places } = page;
    const placesOf = (digit, groups) => cellsOf(groups).filter((cell) => open[cell].includes(digit));
    const confined = (room) => digits.every((digit) => houses.every((house) => placesOf(digit, [house]).length > 0) && within(placesOf(digit, houses), room));
    if (technique === "hidden-single") return `${placesOf(places.digit, houses)}` === `${places.cell}`;
    if (technique === "naked-single") return `${open[places.cell]}` === `${places.digit}`;
    if (technique === "leftovers") return `${cells.map((cell) => solution[cell]).sort()}` === `${page.helpers.map((cell) => solution[cell]).sort()}`;
    if ([...cells, ...page.helpers, ...page.spare].some((cell) => grid[cell])) return false;
    if (page.total) {
      if (sum(cells.map((cell) => solution[cell])) !== page.total) return false;
      const claims = technique === "cage-claiming";
      if (cells.length > 5) return !claims || confined(cells);
      const ways = fillings(layout, open, cells).filter((way) => sum(way.map(({ digit }) => digit)) === page.total);
      return (!claims || confined(cells)) && follows(layout, ways.filter((way) => !claims || way.some(({ cell, digit }) => digit === digits[0] && houses[0].cells.includes(cell))), page);
    }
    if (page.start) {
      const claims = [page.start, ...page.branches.flat().flatMap(({ claim, from }) => [claim, ...from])];
      return claims.every(({ cell, digit }) => open[cell].includes(digit));
    }
    if (/^naked|^xyz?-wing|^aligned/.test(technique)) {
      const named = !technique.startsWith("naked") || (cells.length === digits.length && within(cells.flatMap((cell) => open[cell]), digits));
      return named && follows(layout, fillings(layout, open, [...new Set([...cells, ...page.helpers])]), page);
    }
    if (technique.startsWith("unique")) return cells.every((cell) => within(digits, open[cell]));
    if (technique === "bug") return open.every((held, cell) => grid[cell] || held.length === 2 || page.spare.includes(cell));
    return confined(covers.length > 0 ? cellsOf(covers) : cells) && (!technique.includes("hidden") || cells.length === digits.length);
  }

  function check(layout, grid, solution, open, page) {
    const { title, words, proof } = describeHint(new Names(layout), page);
    const fault = (what) => faults.push(`${what}, in a ${layout.kind.name}: ${page.technique}: ${words}`);
    const { places, removes } = page;
    told[page.technique] = (told[page.technique] ?? 0) + 1;
    if (!title || /undefined|NaN|  | [,.]/.test(words + proof)) fault("has a gap in its words");
    if (removes.some(({ cell, digit }) => solution[cell] === digit || !open[cell].includes(digit))) fault("removes a right or absent digit");
    if (places && (grid[places.cell] || solution[places.cell] !== places.digit)) fault("places a wrong digit");
    if ((places ? [places] : removes).some(({ cell }) => !words.includes(layout.cellName(cell)))) fault("does not name its cells");
    if (!["revealed", "ruled-out"].includes(page.technique) && !argumentHolds(layout, grid, solution, open, page)) fault("is untrue of the board");
  }

  for (const stage of stages) {
    for (let turn = 0; turn < 2 * stage.puzzles.length; turn++) {
      const puzzle = puzzleInTurn(stage, turn);
      const { layout, givens, solution } = puzzle;
      const [steps, grid, meddles] = [stepsOf(puzzle), [...givens], turn >= stage.puzzles.length];
      const wrong = () => layout.cells.filter((cell) => grid[cell] && grid[cell] !== solution[cell]);
      while (faults.length < 10 && (grid.includes(0) || wrong().length)) {
        const pages = findHint(puzzle, grid, steps);
        const { places, technique } = pages.at(-1);
        if (wrong().length || technique === "mistake") {
          told.mistake = (told.mistake ?? 0) + 1;
          if (!wrong().includes(places.cell) || places.digit) faults.push(`misses the mistake in ${grid}`);
        } else {
          for (const page of pages) check(layout, grid, solution, page.candidates ?? findCandidates(layout, grid), page);
          if (technique === "revealed" && !meddles) faults.push(`the steps were not used for ${givens}`);
        }
        // Now and then the player fills a cell of the pattern, or any other, instead.
        const empty = layout.cells.filter((cell) => !grid[cell]);
        const named = pages.flatMap((page) => page.cells).filter((cell) => !grid[cell]);
        if (meddles && named.length > 1 && Math.random() < 0.5) {
          const cell = pick(named);
          grid[cell] = solution[cell];
        } else if (meddles && empty.length > 0 && Math.random() < 0.05) {
          grid[pick(empty)] = pick(layout.digits);
        } else {
          grid[places.cell] = places.digit;
        }
      }
    }
  }
  return { faults, told };
})();
