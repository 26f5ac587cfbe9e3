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
	d := digger{search: searches.Get().(*search), groups: groups, waiting: jobs}
	defer searches.Put(d.search)
	d.run(d.start, d.serve)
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
	solution [sudoku.MaxCells]uint16
	givens   kernel.Board
	houses   houseSets
	lines    lines
	blanks   int
	onTrial  []sudoku.Cell // blanked for the current search
}

func (d *digger) start(index int) bool {
	for len(d.waiting) > 0 {
		job := &d.waiting[0]
		d.waiting = d.waiting[1:]
		if job.Puzzle.Shape != sudoku.Sudoku9 {
			digPlain(d.groups, job)
			continue
		}
		d.digs[index].begin(job)
		if d.digs[index].nextTrial(d.groups, &d.lanes[index]) {
			return true
		}
	}
	return false
}

func (d *digger) serve(index int) bool {
	l, dig := &d.lanes[index], &d.digs[index]
	l.steps++
	switch {
	case l.steps > maxLaneSteps:
		if len(Two(dig.job.Puzzle)) > 1 {
			dig.restore()
		}
	case l.board.Alive == 0:
		if l.backtrack() {
			return true
		}
	case l.board.Open != 0:
		l.guess(&dig.solution) // a second solution is likely to lie near the first
		return true
	default:
		dig.restore()
	}
	return dig.nextTrial(d.groups, l) || d.start(index)
}

func (g *dig) begin(job *DigJob) {
	g.job, g.order, g.blanks = job, job.Order, sudoku.MaxCells-job.Puzzle.Clues()
	toCandidates(&g.solution, &job.Solution)
	g.lines.index(&job.Solution)
	g.givens.Cells, g.houses = g.solution, fullHouses
	for cell := 0; g.blanks > 0 && cell < sudoku.MaxCells; cell++ {
		if job.Puzzle.Cells[cell] == 0 {
			g.givens.Cells[cell] = kernel.AllDigits
			g.houses.toggle(sudoku.Cell(cell), job.Solution.Cells[cell])
		}
	}
}

// nextTrial blanks groups until one needs a search, and puts that search in the lane.
// It reports false when the job is done.
func (g *dig) nextTrial(groups [][]sudoku.Cell, l *lane) bool {
	l.reset()
	puzzle := &g.job.Puzzle.Cells
	for len(g.order) > 0 && g.blanks < g.job.MaxBlanks {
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
		searching := false
		for _, cell := range g.onTrial {
			digit := puzzle[cell]
			puzzle[cell], g.givens.Cells[cell] = 0, kernel.AllDigits
			if g.houses.toggle(cell, digit); g.houses.force(cell, digit) {
				continue
			}
			if g.lines.swappable(cell, &g.houses) {
				g.restore()
				l.reset()
				searching = false
				break
			}
			if searching {
				l.push(l.board)
			}
			*l.board, searching = g.givens, true
			l.board.Cells[cell] &^= g.solution[cell]
		}
		if searching {
			return true
		}
	}
	return false
}

// restore puts back the cells on trial.
func (g *dig) restore() {
	for _, cell := range g.onTrial {
		if g.job.Puzzle.Cells[cell] != 0 {
			break // the trial ended before this cell
		}
		digit := g.job.Solution.Cells[cell]
		g.job.Puzzle.Cells[cell], g.givens.Cells[cell] = digit, g.solution[cell]
		g.houses.toggle(cell, digit)
	}
	g.blanks -= len(g.onTrial)
}
