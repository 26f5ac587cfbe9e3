package intake

import (
	"context"
	"fmt"

	"ninefold/cli/internal/class"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
)

// Dropped counts the puzzles that Dedupe left out, by what they matched.
type Dropped struct {
	Repeats     int64 // an earlier puzzle of the input, cell for cell
	Equivalents int64 // an earlier puzzle of the input in disguise or, by solution, its solution
	Against     int64 // a puzzle of the other set, in either way

	// SolutionsKept counts the puzzles that stayed although the other set has their solution.
	SolutionsKept int64
}

// Total is the number of puzzles dropped.
func (d Dropped) Total() int64 { return d.Repeats + d.Equivalents + d.Against }

// The sets of a class.Tally.
const (
	otherSet = iota
	keptSet
)

// Dedupe writes the first puzzle of each class to the target, unless against has that
// class, and lists the others in DroppedFile beside it. The caller finishes the corpus.
func Dedupe(ctx context.Context, in, against *Input, by class.By, target *Target) (dropped Dropped, err error) {
	identify, table := byPuzzle, &droppedTable{inexact: "equivalent", text: []byte(droppedHeader)}
	if by == class.Solution {
		identify, table.inexact = bySolution, "solution"
	} else if len(against.Names) > 0 {
		identify = byPuzzleWithSolution
	}
	seen := newClasses()
	var solutions class.Tally
	remember := func(row *corpus.Row, identity identity, set int) (match, bool) {
		earlier, found := seen.add(row, identity.key)
		if !found && identity.solution.Valid && by != class.Solution {
			solutions.Add(identity.solution.Value, set)
		}
		return earlier, found
	}
	if err := readWhole(ctx, *against, target, identify, func(row *corpus.Row, identity identity) { remember(row, identity, otherSet) }); err != nil {
		return dropped, fmt.Errorf("--against: %w", err)
	}
	excluded := seen.count
	if table.file, err = target.Writer.CreateFile(DroppedFile); err != nil {
		return dropped, err
	}
	err = target.read(ctx, *in, identify, func(rows []corpus.Row, identities []identity) error {
		kept := rows[:0]
		for i := range rows {
			earlier, found := remember(&rows[i], identities[i], keptSet)
			switch {
			case !found:
				kept = append(kept, rows[i])
				continue
			case earlier.number < excluded:
				dropped.Against++
			case earlier.identical:
				dropped.Repeats++
			default:
				dropped.Equivalents++
			}
			table.add(&rows[i], earlier, int64(earlier.number)-int64(excluded))
		}
		if err := target.write(kept); err != nil {
			return err
		}
		return table.flush()
	})
	dropped.SolutionsKept = solutions.Counts().Shared[keptSet]
	target.count("dropped_repeats", dropped.Repeats)
	target.count(map[class.By]string{class.Puzzle: "dropped_equivalents", class.Solution: "dropped_solutions"}[by], dropped.Equivalents)
	target.count("dropped_against", dropped.Against)
	return dropped, err
}

// readWhole refuses a FILE that cannot be read whole: going on would report that nothing leaks from it.
func readWhole(ctx context.Context, in Input, target *Target, identify func(*corpus.Row) identity, visit func(*corpus.Row, identity)) error {
	in.stopAtFault = true
	empty := len(in.Names) > 0
	err := in.identifiedRows(ctx, target.Measures&pipeline.Canonical, target.Grading, identify, func(rows []corpus.Row, identities []identity) error {
		empty = false
		for i := range rows {
			visit(&rows[i], identities[i])
		}
		return nil
	})
	if err == nil && empty {
		return ErrNoPuzzles
	}
	return err
}
