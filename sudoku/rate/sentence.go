package rate

import (
	"fmt"

	"ninefold/sudoku/rate/internal/board"
)

func (w narrator) sentence() string {
	f := w.found
	cells, digits := w.cells(f.Cells, "and"), digitList(f.Digits, "and")
	switch w.step.Technique {
	case FullHouse:
		return fmt.Sprintf("%s is the last empty cell of %s, so it is %s", cells, w.houses(f.Houses), digits)
	case HiddenSingle:
		return fmt.Sprintf("%s is the only place for %s in %s", cells, digits, w.houses(f.Houses))
	case NakedSingle:
		return fmt.Sprintf("%s is the only digit left for %s", digits, cells)
	case DirectPointing, DirectHiddenPair, DirectHiddenTriple:
		return fmt.Sprintf("%s, which leaves %s as the only place for %d in %s",
			w.reason(), w.cell(f.Cell), f.Digit+1, w.houses(board.House(f.Target)))
	}
	return w.reason() + ", so " + w.effect()
}

// reason is the half of a sentence that comes before its conclusion.
func (w narrator) reason() string {
	f := w.found
	cells, digits := w.cells(f.Cells, "and"), digitList(f.Digits, "and")
	switch w.step.Technique {
	case DirectPointing, Pointing, Claiming:
		return fmt.Sprintf("%s has room for %s only in %s", w.houses(f.Houses), digits, w.houses(f.Covers))
	case XWing, Swordfish, Jellyfish:
		return fmt.Sprintf("%s have room for %s only in %s", w.houses(f.Houses), digits, w.houses(f.Covers))
	case DirectHiddenPair, DirectHiddenTriple, HiddenPair, HiddenTriple, HiddenQuad:
		return fmt.Sprintf("%s has room for %s only in %s", w.houses(f.Houses), digits, cells)
	case NakedPair, NakedTriple, NakedQuad:
		return fmt.Sprintf("%s use up %s in %s", cells, digits, w.houses(f.Houses))
	case XYWing, XYZWing:
		return fmt.Sprintf("whether %s is %s, one of %s is %s", w.cell(f.Pivot),
			digitList(w.board.Open[f.Pivot], "or"), w.cells(f.Spare, "and"), digitList(f.SpareDigits, "or"))
	case UniqueRectangle, UniqueLoop:
		return fmt.Sprintf("if %s held only %s, the puzzle would have two solutions%s", cells, digits, w.useOfSpares())
	case BUG:
		return fmt.Sprintf("without %s in %s, every cell would have two candidates and every candidate two places in each house, which never leaves just one solution%s",
			digitList(f.SpareDigits, "or"), w.cells(f.Spare, "or"), w.useOfSpares())
	}
	return fmt.Sprintf("%s must be filled so that %s each keep a candidate", cells, w.cells(f.Helpers, "and"))
}

// useOfSpares goes on from the state that a unique loop or a BUG must avoid.
func (w narrator) useOfSpares() string {
	f := w.found
	spare, helping := w.cells(f.Spare, "and"), digitList(f.HelperDigits, "and")
	switch {
	case f.Type == 1 && w.step.Technique == BUG:
		return fmt.Sprintf("; %s must be %s", spare, digitList(f.SpareDigits, "or"))
	case f.Type == 1:
		return fmt.Sprintf("; only %s has another candidate", spare)
	case f.Type == 2:
		return fmt.Sprintf("; one of %s must be %s", spare, digitList(f.SpareDigits, "or"))
	case f.Type == 4:
		return fmt.Sprintf("; %s has room for %s only in %s", w.houses(f.Houses), helping, spare)
	case f.HelperDigits&f.SpareDigits == 0:
		return fmt.Sprintf("; %s must put %s in %s and in one of %s", w.houses(f.Houses), helping, w.cells(f.Helpers, "and"), spare)
	}
	return fmt.Sprintf("; one of %s must be %s, and together with %s it uses up %s in %s",
		spare, digitList(f.SpareDigits, "or"), w.cells(f.Helpers, "and"), helping, w.houses(f.Houses))
}

func (w narrator) nudge() string {
	f := w.found
	switch w.step.Technique {
	case FullHouse, HiddenSingle, DirectHiddenPair, DirectHiddenTriple,
		NakedPair, NakedTriple, NakedQuad, HiddenPair, HiddenTriple, HiddenQuad:
		return "Look at " + w.houses(f.Houses)
	case NakedSingle:
		return "Look at " + w.cell(f.Cell)
	case DirectPointing, Pointing, Claiming, XWing, Swordfish, Jellyfish:
		return fmt.Sprintf("Look at the %ds in %s", f.Digits.First()+1, w.houses(f.Houses))
	case XYWing, XYZWing:
		return "Start from " + w.cell(f.Pivot)
	case UniqueRectangle, UniqueLoop:
		return fmt.Sprintf("Look at the cells that may be %s, from %s on", digitList(f.Digits, "or"), w.cell(f.Cells.First()))
	case BUG:
		return "Look for the cells with more than two candidates"
	}
	return "Try the ways to fill " + w.cells(f.Cells, "and")
}
