package solve

import "ninefold/sudoku"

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
	for i := range jobs {
		digPlain(groups, &jobs[i])
	}
}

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
