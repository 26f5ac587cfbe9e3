package solve

import (
	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
)

// DigJob is one puzzle to blank further.
type DigJob struct {
	Puzzle    sudoku.Grid // has Solution as its only solution, before and after
	Solution  sudoku.Grid
	Order     []uint8 // the groups to visit, as indexes
	MaxBlanks int     // a group that would leave more blanks than this is skipped
}

// Dig visits each job's groups of cells in its order, and blanks every group whose
// removal leaves one solution. It is fastest on batches of some hundreds.
func Dig(groups [][]sudoku.Cell, jobs []DigJob) {
	d := digger{search: newSearch(), groups: groups, waiting: jobs}
	defer searches.Put(d.search)
	for d.fill(); d.busy != 0; d.fill() {
		for lane := range d.step(roundsToDig).all {
			d.digs[lane].restore()
			d.stop(lane)
		}
		for lane := range d.overdue().all {
			g := &d.digs[lane]
			if g.untried = nil; len(Two(g.job.Puzzle)) > 1 {
				g.restore()
			}
			d.stop(lane)
		}
	}
}

// digPlain serves the shapes that the kernels do not, and is their twin.
func digPlain(groups [][]sudoku.Cell, job *DigJob) {
	for _, group := range job.Order {
		trial := job.Puzzle
		for _, cell := range groups[group] {
			trial.Cells[cell] = 0
		}
		if trial.Shape.Cells()-trial.Clues() <= job.MaxBlanks && len(Two(trial)) == 1 {
			job.Puzzle = trial
		}
	}
}

// digger gives each lane a job of its own. A puzzle with one solution keeps it unique
// without a clue exactly when no solution has another digit there, so each search asks
// for just one solution with the clue's digit forbidden.
type digger struct {
	*search
	groups  [][]sudoku.Cell
	waiting []DigJob
	digs    [kernel.MaxLanes]dig
}

// dig is a job under way.
type dig struct {
	job      *DigJob
	order    []uint8 // the groups still to visit
	solution kernel.Cells
	givens   kernel.Cells
	houses   houseSets
	lines    lines
	blanks   int
	onTrial  []sudoku.Cell // blanked for the current trial
	untried  []int         // the places in onTrial of the cells that still need a search
}

// fill gives each idle lane the next search of its job, or of the next job.
func (d *digger) fill() {
	for lane := range d.idle().all {
		if g := &d.digs[lane]; d.findSearch(g) {
			g.nextSearch(d.start(lane))
			d.lanes[lane].preferred = &g.solution // a second solution is likely to lie near the first
		}
	}
}

func (d *digger) findSearch(g *dig) bool {
	for len(g.untried) == 0 && !g.nextTrial(d.groups) {
		if !d.takeJob(g) {
			return false
		}
	}
	return true
}

func (d *digger) takeJob(g *dig) bool {
	for len(d.waiting) > 0 {
		job := &d.waiting[0]
		d.waiting = d.waiting[1:]
		if job.Puzzle.Shape == sudoku.Sudoku9 {
			d.FromDigits(&g.solution, &job.Solution.Cells)
			g.begin(job)
			return true
		}
		digPlain(d.groups, job)
	}
	return false
}

func (g *dig) begin(job *DigJob) {
	g.job, g.order, g.blanks = job, job.Order, sudoku.MaxCells-job.Puzzle.Clues()
	g.lines.index(&job.Solution)
	g.givens, g.houses = g.solution, fullHouses
	for cell := 0; g.blanks > 0 && cell < sudoku.MaxCells; cell++ {
		if job.Puzzle.Cells[cell] == 0 {
			g.givens[cell] = kernel.AllDigits
			g.houses.toggle(sudoku.Cell(cell), job.Solution.Cells[cell])
		}
	}
}

// nextTrial blanks groups until one needs a search. It reports false when the job is done.
func (g *dig) nextTrial(groups [][]sudoku.Cell) bool {
	for len(g.order) > 0 && g.blanks < g.job.MaxBlanks {
		puzzle := &g.job.Puzzle.Cells
		g.onTrial = g.onTrial[:0]
		for _, cell := range groups[g.order[0]] {
			if puzzle[cell] != 0 {
				g.onTrial = append(g.onTrial, cell)
			}
		}
		g.order = g.order[1:]
		if g.blanks+len(g.onTrial) > g.job.MaxBlanks {
			continue
		}
		g.blanks += len(g.onTrial)
		for place, cell := range g.onTrial {
			digit := puzzle[cell]
			puzzle[cell], g.givens[cell] = 0, kernel.AllDigits
			if g.houses.toggle(cell, digit); g.houses.force(cell, digit) {
				continue
			}
			if g.lines.swappable(cell, &g.houses) {
				g.restore()
				break
			}
			g.untried = append(g.untried, place)
		}
		if len(g.untried) > 0 {
			return true
		}
	}
	return false
}

// nextSearch asks for a solution that has another digit in the last untried cell, and the
// same digits in the cells on trial after it.
func (g *dig) nextSearch(cells *kernel.Cells) {
	last := len(g.untried) - 1
	rest := g.onTrial[g.untried[last]:]
	*cells, g.untried = g.givens, g.untried[:last]
	cells[rest[0]] &^= g.solution[rest[0]]
	for _, cell := range rest[1:] {
		cells[cell] = g.solution[cell]
	}
}

// restore ends a trial, and puts its cells back.
func (g *dig) restore() {
	for _, cell := range g.onTrial {
		if g.job.Puzzle.Cells[cell] != 0 {
			break // the trial ended before this cell
		}
		digit := g.job.Solution.Cells[cell]
		g.job.Puzzle.Cells[cell], g.givens[cell] = digit, g.solution[cell]
		g.houses.toggle(cell, digit)
	}
	g.blanks -= len(g.onTrial)
	g.untried = g.untried[:0]
}
