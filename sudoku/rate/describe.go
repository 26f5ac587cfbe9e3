package rate

import (
	"slices"

	"ninefold/sudoku"
	"ninefold/sudoku/rate/internal/step"
)

// deduce walks the whole way, and calls visit with each step.
func (w *walk) deduce(visit func(*Deduction)) (Result, error) {
	w.restart(noLimit)
	d := &w.deduction
	d.Layout, d.Filled = w.layout, append(d.Filled[:0], w.givens...)
	houses, cages := w.layout.Houses(), w.layout.Cages()
	for ; w.find(); w.apply() {
		w.describe(d, houses, cages)
		placed := Mark{} // visit may take the deduction's lists for its own
		if len(d.Placements) > 0 {
			placed = d.Placements[0]
		}
		if visit(d); placed.Digit != 0 {
			d.Filled[placed.Cell] = placed.Digit
		}
	}
	return w.outcome()
}

// describe writes what find found over a deduction, all but its layout and its filled cells.
func (w *walk) describe(d *Deduction, houses []sudoku.LayoutHouse, cages []sudoku.Cage) {
	why := &d.why
	w.Report(why)
	d.Technique, d.Rating, d.Digits = w.step.Technique, w.step.Rating, DigitSet(why.Digits)
	open := slices.Grow(d.Open[:0], len(w.givens))[:len(w.givens)]
	for cell, digits := range w.Candidates()[:len(open)] {
		open[cell] = DigitSet(digits)
	}
	d.Open = open
	d.Placements, d.Removals, d.Marks = refill(d.Placements, why.Placements, markOf), refill(d.Removals, why.Removals, markOf), refill(d.Marks, why.Used, markOf)
	d.Cells, d.Spare, d.Helpers = why.Cells, why.Spare, why.Helpers
	d.Houses, d.Covers, d.Cages = pick(d.Houses, houses, why.Houses), pick(d.Covers, houses, why.Covers), pick(d.Cages, cages, why.Sum.Cages)
	if d.Target = (sudoku.LayoutHouse{}); d.Technique.isDirect() {
		d.Target = houses[why.Target]
	}
	d.Type, d.Pivot, d.SpareDigits, d.HelperDigits = why.Type, why.Pivot, DigitSet(why.SpareDigits), DigitSet(why.HelperDigits)
	d.Total, d.Outside, d.Combinations = why.Sum.Total, why.Sum.Outside, refill(d.Combinations, why.Sum.Combinations, digitSet)
	if d.Chain, d.Start, d.Links, d.Inner = NoChain, (Claim{}), d.Links[:0], nil; why.Chain.Branches != nil {
		d.addChain(houses)
	}
}

func digitSet(digits step.Mask) DigitSet { return DigitSet(digits) }

// pick lists the items at some indexes, in the memory of an earlier list.
func pick[T any](list, all []T, indexes []int) []T {
	list = list[:0]
	for _, index := range indexes {
		list = append(list, all[index])
	}
	return list
}

func markOf(c step.Candidate) Mark   { return Mark{c.Cell, sudoku.Digit(c.Digit + 1)} }
func claimOf(s step.Statement) Claim { return Claim{markOf(s.Candidate), s.On} }

func (d *Deduction) addChain(houses []sudoku.LayoutHouse) {
	d.Chain, d.Start = ByCycle+ChainKind(d.why.Chain.Kind-step.Cycle), claimOf(d.why.Chain.Start)
	for number, branch := range d.why.Chain.Branches {
		for _, inference := range branch {
			to := claimOf(inference.Statement)
			if !slices.Contains(d.Marks, to.Mark) && !slices.Contains(d.Removals, to.Mark) {
				d.Marks = append(d.Marks, to.Mark)
			}
			d.Cells = append(d.Cells, to.Cell)
			if inference.Inner != nil {
				d.addInner(number, inference, houses)
			}
			for _, from := range inference.From {
				d.Links = append(d.Links, Implication{claimOf(from), to, number, d.innerNumber(inference.Inner)})
			}
		}
	}
	for i := range d.Inner {
		d.Inner[i].addChain(houses)
	}
	slices.Sort(d.Cells)
	d.Cells = slices.Compact(d.Cells)
}
