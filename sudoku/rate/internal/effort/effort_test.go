package effort

import (
	"slices"
	"testing"

	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
	"ninefold/sudoku/rate/internal/board"
	"ninefold/sudoku/solve"
)

// plainSingles is the twin of Tally.Singles: it looks at every cell afresh at every step.
func (t *Tally) plainSingles(start *board.Board) {
	for range solves {
		for b := *start; ; {
			var tickets [ways][]int
			digits := map[uint8]bool{}
			for cell := range b.Empty.All() {
				digits[b.Answer[cell]] = true
				spotted := [ways]bool{byCell: b.Open[cell].Count() == 1}
				for house := range b.HousesOf[cell].All() {
					lone := b.Places[house][b.Answer[cell]].Count() == 1
					spotted[byHouse] = spotted[byHouse] || b.Missing[house].Count() == 1
					spotted[byBox] = spotted[byBox] || lone && b.Boxes.Has(house)
					spotted[byLine] = spotted[byLine] || lone && !b.Boxes.Has(house)
				}
				for way, weight := range weights {
					if spotted[way] {
						tickets[way] = append(slices.Repeat([]int{cell}, weight), tickets[way]...)
					}
				}
			}
			all := slices.Concat(tickets[:]...)
			if len(all) == 0 {
				break
			}
			t.sum += int64(100 * hiddenInBox * b.Empty.Count() * len(digits) / ((len(all) + luck) * b.Size))
			cell := all[t.random.Uint64()>>32*uint64(len(all))>>32]
			b.Place(cell, int(b.Answer[cell]))
		}
	}
}

func TestCountingRivalsAgreesWithLookingAtTheBoard(t *testing.T) {
	defer func(was kernel.Kernel) { kernel.Active = was }(kernel.Active)
	for _, kernel.Active = range kernels {
		t.Run(kernel.Active.String(), countRivals)
	}
}

func countRivals(t *testing.T) {
	var fast, plain Tally // what one puzzle or layout leaves in them must not reach the next
	for _, kind := range sudoku.Kinds() {
		layout, ok := kind.Layout()
		if !ok || !holds(kind) {
			continue
		}
		empty, _ := layout.With(make([]sudoku.Digit, layout.Cells()))
		solutions, err := solve.Solutions(t.Context(), empty, 1)
		if err != nil {
			t.Fatal(kind, err)
		}
		solution := solutions[0].Digits()
		if kind.HasCages() {
			_, edge := kind.Box() // the cage goes round a corner, into the next box
			cells := []int{edge, kind.Size() + edge - 1, kind.Size() + edge}
			cage := sudoku.Cage{Sum: int(solution[cells[0]] + solution[cells[1]] + solution[cells[2]]), Cells: cells}
			if layout, err = kind.WithCages([]sudoku.Cage{cage}); err != nil || solution[cells[0]] == solution[cells[1]] {
				t.Fatal("the cage does not suit the solution", err)
			}
		}
		var g board.Geometry
		g.Build(layout)
		puzzle, cells := slices.Clone(solution), len(solution)
		for i := range cells * 4 / 5 { // on 9 × 9, up to kernel.MostBlanks
			if puzzle[i*47%cells] = 0; (i+1)%(cells/5) != 0 {
				continue
			}
			var b board.Board
			b.Start(&g, puzzle, solution)
			fast.Start(puzzle)
			plain.Start(puzzle)
			for run := 0; b.Empty.Any() && run < 6; run++ {
				plain.plainSingles(&b)
				if fast.Singles(&b); fast.sum != plain.sum || fast.random != plain.random || b.HasSingle() {
					t.Fatalf("%s %v, run %d: got %d, want %d", kind, puzzle, run, fast.sum, plain.sum)
				}
				takeAnotherStep(&b, run%2 == 0)
			}
		}
	}
}

// takeAnotherStep stands for a technique that places a digit or removes a candidate.
func takeAnotherStep(b *board.Board, places bool) {
	for cell := range b.Empty.All() {
		if answer := int(b.Answer[cell]); places {
			b.Place(cell, answer)
		} else {
			b.Remove(cell, (b.Open[cell] &^ board.Bit(answer)).First())
		}
		return
	}
}
