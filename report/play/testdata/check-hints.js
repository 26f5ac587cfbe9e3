// Plays every puzzle of the page by its hints, shuffled, with right and wrong digits strewn in
// between, and tests each hint's words against the board. It gives {faults, claims}.
(async () => {
  const { library, deal, stepsOf } = await import("#game/library.js");
  const { findHint } = await import("#hints/hint.js");
  const { findCandidates } = await import("#rules/grid.js");
  const { solve } = await import("#rules/solver.js");

  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (items) => items[Math.floor(Math.random() * items.length)];
  const faults = [];
  const claims = { mistake: 0, place: 0, digit: 0, removal: 0, confined: 0 };

  function checkWords(shape, solution, candidates, page) {
    const text = page.words.toLowerCase();
    const cellsIn = (part) => [...part.matchAll(/r(\d)c(\d)/g)].map(([, r, c]) => (r - 1) * shape.size + (c - 1));
    const digitsIn = (part) => part.match(/\d/g).map(Number);
    const housesIn = (part) => {
      const kind = part.match(/row|column|box/)[0];
      return digitsIn(part).flatMap((n) => shape.houses.find(({ name }) => name === `${kind} ${n}`).cells);
    };
    const claim = (kind, holds) => (claims[kind]++, holds || faults.push(`false ${kind}: ${page.words}`));
    const placesOf = (digit, cells) => cells.filter((cell) => candidates[cell].includes(digit));
    const [cells, digits] = ["r\\dc\\d(?:(?:,| and) r\\dc\\d)*", "\\d(?:(?:,| and| or) \\d)*"];
    const houses = `(?:row|column|box)(?:e?s ${digits}| \\d)`;
    const each = (pattern) => text.matchAll(new RegExp(pattern, "g"));

    for (const [, cell, digit, house] of each(`(r\\dc\\d) is the only place for (\\d) in (${houses})`)) {
      claim("place", `${placesOf(+digit, housesIn(house))}` === `${cellsIn(cell)}`);
    }
    for (const [, digit, cell] of each(`(\\d) is the only digit left for (r\\dc\\d)`)) {
      claim("digit", `${candidates[cellsIn(cell)[0]]}` === digit);
    }
    for (const [, losers, lost] of each(`(${cells}) cannot be (${digits})`)) {
      claim("removal", cellsIn(losers).every((cell) => !digitsIn(lost).includes(solution[cell])));
    }
    for (const [, bases, kept, covers] of each(`(${houses}) (?:has|have) room for (${digits}) only in (${houses}|${cells})`)) {
      const room = /^r\d/.test(covers) ? cellsIn(covers) : housesIn(covers);
      claim("confined", digitsIn(kept).every((digit) => placesOf(digit, housesIn(bases)).every((cell) => room.includes(cell))));
    }
    if (page.removes.some(({ cell, digit }) => solution[cell] === digit)) faults.push(`removes a right digit: ${text}`);
    if (page.places && solution[page.places.cell] !== page.places.digit) faults.push(`places a wrong digit: ${text}`);
    if (page.places && !cellsIn(text).includes(page.places.cell)) faults.push(`does not name its cell: ${text}`);
    if (page.title === "Revealed") faults.push(`the steps were not used: ${text}`);
  }

  for (const stage of library.stages) {
    for (let turn = 0; turn < 3 * stage.puzzles.length; turn++) {
      const puzzle = deal(stage, turn);
      const { shape, givens } = puzzle;
      const steps = stepsOf(puzzle);
      const [solution] = solve(shape, givens).solutions;
      const grid = [...givens];
      const wrong = () => shape.cells.filter((cell) => grid[cell] && grid[cell] !== solution[cell]);
      while (faults.length < 10 && (grid.includes(0) || wrong().length)) {
        const pages = findHint(shape, givens, grid, steps);
        const { erases, places, words } = pages.at(-1);
        if (wrong().length || erases !== undefined) {
          claims.mistake++;
          if (!wrong().includes(erases)) faults.push(`misses the mistake: ${words}`);
          grid[erases] = 0;
          continue;
        }
        for (const page of pages) checkWords(shape, solution, page.candidates ?? findCandidates(shape, grid), page);
        if (grid[places.cell]) faults.push(`is for a filled cell: ${words}`);
        grid[places.cell] = places.digit;
        while (grid.includes(0) && Math.random() < 0.15) {
          const cell = pick(shape.cells.filter((each) => !grid[each]));
          grid[cell] = Math.random() < 0.5 ? solution[cell] : pick(shape.digits);
        }
      }
    }
  }
  return { faults, claims };
})();
