package kernel

import (
	"math"
	"testing"

	"ninefold/sudoku"
)

func TestPlacersMatchThePortableOne(t *testing.T) {
	tables, all := &PlacementTables{Size: 9}, CellSet{}
	for cell := range sudoku.Cell(sudoku.MaxCells) {
		tables.Alone[cell], all = SetOf(cell), all.With(SetOf(cell))
		tables.Takes[cell] = SetOf(cell).With(SetOf(sudoku.Sudoku9.Peers(cell)...))
	}
	// The first key makes a draw that is turned down, and the second one that only just stands.
	keys := []SplitMix{keyBefore(0), keyBefore(math.MaxUint64/81*2 + 2)}
	if first := keys[0]; first.Next() != 0 {
		t.Fatal("keyBefore is wrong")
	}
	for key := range SplitMix(300) {
		keys = append(keys, key)
	}
	for _, k := range Available() {
		for _, key := range keys {
			got := PlacementPath{{Empty: all, Open: all, Choices: all, Random: key, Lacking: 9}}
			want := got
			for _, placed := range []int{0, 5, 5, 1} { // all but the first go on from an alternative
				if Placers[k](tables, &got, placed) != placePortable(tables, &want, placed) || got != want {
					t.Fatalf("%s, key %d, from placement %d: the paths differ", k, key, placed)
				}
			}
		}
	}
}

// keyBefore undoes SplitMix.Next: it is the state whose next word is the given one.
func keyBefore(word uint64) SplitMix {
	word = (word ^ word>>31 ^ word>>62) * 0x319642b2d24d8ec3
	word = (word ^ word>>27 ^ word>>54) * 0x96de1b173f119089
	return SplitMix((word ^ word>>30 ^ word>>60) - 0x9e3779b97f4a7c15)
}
