package board

import "slices"

// startViews works out the views by cell and by house.
func (b *Board) startViews() { b.narrowCells(&anyDigit) }

var anyDigit = [CellRoom]Mask(slices.Repeat([]Mask{AllDigits}, CellRoom))

// narrowCells gives the empty cells those of some candidates that their houses lack.
func (b *Board) narrowCells(from *[CellRoom]Mask) {
	b.Missing[NoHouse] = AllDigits
	for rest := b.Empty; rest.Any(); rest = rest.Rest() {
		cell := rest.First() & CellMask
		seats := b.SeatsOf(cell)
		b.Open[cell] = from[cell] & b.Missing[seats[0].House&HouseMask] & b.Missing[seats[1].House&HouseMask] & b.Missing[seats[2].House&HouseMask]
	}
	b.Missing[NoHouse] = 0
	b.setHouses()
}

// spread has each of a set's first eight digits at the bottom of a 16-bit lane.
var spread = func() (lanes [256]struct{ low, high uint64 }) {
	for digits := range lanes {
		for digit := range Mask(digits & 15).All() {
			lanes[digits].low |= 1 << (16 * digit)
		}
		lanes[digits].high = lanes[digits>>4].low
	}
	return lanes
}()

// setHouses works out the view by house from that by cell.
func (b *Board) setHouses() {
	if !b.Empty.Any() {
		b.Places = [HouseRoom][16]Mask{}
		return
	}
	for rest := b.Houses; rest.Any(); rest = rest.Rest() {
		b.setHouse(rest.First() & HouseMask)
	}
}

// setHouse shifts one position at a time into the places of all digits at once.
func (b *Board) setHouse(house int) {
	var low, high, last, once, twice uint64
	cells := b.Cells[house&HouseMask][:b.Size]
	for position := len(cells) - 1; position >= 0; position-- {
		open := uint64(b.Open[cells[position]&CellMask])
		lanes := &spread[uint8(open)]
		low, high, last = 2*low+lanes.low, 2*high+lanes.high, 2*last+open>>8
		once, twice = once|open, twice|once&open
	}
	places := &b.Places[house&HouseMask]
	places[0], places[1], places[2], places[3] = Mask(low), Mask(low>>16), Mask(low>>32), Mask(low>>48)
	places[4], places[5], places[6], places[7] = Mask(high), Mask(high>>16), Mask(high>>32), Mask(high>>48)
	places[8], b.Lone[house&HouseMask] = Mask(last), Mask(once&^twice)
}
