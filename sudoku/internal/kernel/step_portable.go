package kernel

// lanes is the portable vector: one machine word with the same cell of six boards.
//
//	| board 5     | … | board 0     |
//	| c ddddddddd | … | c ddddddddd |   c catches a carry out of the nine digits
type lanes uint64

const (
	portableLanes       = 6
	laneBits            = 10
	eachLane      lanes = (1<<(portableLanes*laneBits) - 1) / (1<<laneBits - 1)
	allDigits           = AllDigits * eachLane
	carries             = eachLane << 9
)

func (v lanes) lane(index int) uint16 { return uint16(v>>(laneBits*index)) & AllDigits }

// nonzero is 1 in each lane that holds a digit.
func (v lanes) nonzero() lanes { return (v + allDigits) >> 9 & eachLane }

// nonzeroMask is all nine digits in each lane that holds any.
func (v lanes) nonzeroMask() lanes { return v.carryMask(allDigits) }

func (v lanes) carryMask(addend lanes) lanes {
	carry := (v + addend) & carries
	return carry - carry>>9
}

func (v lanes) withoutLowest() lanes { return v & (v + allDigits) }

// single keeps the lanes that hold one digit.
func (v lanes) single() lanes { return v &^ v.withoutLowest().nonzeroMask() }

// narrowed keeps only the digits outside elsewhere, in each lane that has some.
func (v lanes) narrowed(elsewhere lanes) lanes {
	return v &^ (elsewhere & (v &^ elsewhere).nonzeroMask())
}

// exceeds is all nine bits in each lane where v is greater than other.
func (v lanes) exceeds(other lanes) lanes { return v.carryMask(other ^ allDigits) }

// triads are the three triads of a box that run the same way.
type triads struct{ present, elsewhere, open [3]lanes }

type box struct {
	start, cells  [3][3]lanes
	rows, columns triads
}

// around lists a box with its neighbours across and down.
type around struct{ box, across1, across2, down1, down2 uint8 }

var visits = func() (all [9]around) {
	for i, b := range VisitOrder {
		all[i] = around{uint8(b), uint8(Neighbour(b, 0, 1)), uint8(Neighbour(b, 0, 2)),
			uint8(Neighbour(b, 3, 1)), uint8(Neighbour(b, 3, 2))}
	}
	return all
}()

func stepPortable(from, to *Boards, rounds int) (dead, filled uint32) {
	var boxes [9]box
	for i := range boxes {
		boxes[i].load(from, BoxCell(i, 0))
		boxes[i].summarise()
	}
	for range rounds {
		for _, v := range visits {
			b := &boxes[v.box]
			b.narrow(&boxes[v.across1].rows, &boxes[v.across2].rows, &boxes[v.down1].columns, &boxes[v.down2].columns)
			b.summarise()
		}
	}
	alive, open, score, passed := survey(&boxes)
	passed &= score.nonzeroMask()
	for i := range boxes {
		boxes[i].store(to, BoxCell(i, 0))
	}
	for lane := range portableLanes {
		to[lane].Best = score.lane(lane)<<ScoreShift | passed.lane(lane)
		dead |= uint32(1-alive.lane(lane)) << lane
		filled |= uint32(1-open.nonzero().lane(lane)) << lane
	}
	return dead, filled
}

func (b *box) load(boards *Boards, corner int) {
	for row := range 3 {
		for column := range 3 {
			at := corner + 9*row + column
			b.cells[row][column] = lanes(boards[0].Cells[at]) | lanes(boards[1].Cells[at])<<laneBits |
				lanes(boards[2].Cells[at])<<(2*laneBits) | lanes(boards[3].Cells[at])<<(3*laneBits) |
				lanes(boards[4].Cells[at])<<(4*laneBits) | lanes(boards[5].Cells[at])<<(5*laneBits)
		}
	}
	b.start = b.cells
}

func (b *box) store(boards *Boards, corner int) {
	for row := range 3 {
		for column := range 3 {
			at, cell := corner+9*row+column, b.cells[row][column]
			boards[0].Cells[at], boards[1].Cells[at], boards[2].Cells[at] = cell.lane(0), cell.lane(1), cell.lane(2)
			boards[3].Cells[at], boards[4].Cells[at], boards[5].Cells[at] = cell.lane(3), cell.lane(4), cell.lane(5)
		}
	}
}

// narrow does parts 1 to 3 of a visit.
func (b *box) narrow(across1, across2, down1, down2 *triads) {
	left, middle, right := b.columns.allowed(down1, down2)
	top, centre, bottom := b.rows.allowed(across1, across2)
	keep := func(i int, allowed lanes) {
		row, start, elsewhere := &b.cells[i], &b.start[i], b.rows.elsewhere[i]
		row[0] = (start[0] & allowed & left).narrowed(elsewhere | b.columns.elsewhere[0])
		row[1] = (start[1] & allowed & middle).narrowed(elsewhere | b.columns.elsewhere[1])
		row[2] = (start[2] & allowed & right).narrowed(elsewhere | b.columns.elsewhere[2])
	}
	keep(0, top)
	keep(1, centre)
	keep(2, bottom)
}

// allowed confines the digits that the triads claim, and finds those that each may keep.
func (t *triads) allowed(one, two *triads) (first, second, third lanes) {
	a := t.elsewhere[0] & (one.present[0] | two.present[0])
	b := t.elsewhere[1] & (one.present[1] | two.present[1])
	c := t.elsewhere[2] & (one.present[2] | two.present[2])
	t.elsewhere[0], t.elsewhere[1], t.elsewhere[2] = a, b, c
	return b & c & one.elsewhere[0] & two.elsewhere[0],
		a & c & one.elsewhere[1] & two.elsewhere[1],
		a & b & one.elsewhere[2] & two.elsewhere[2]
}

// summarise does parts 4 and 5 of a visit.
func (b *box) summarise() {
	c := &b.cells
	b.rows.setPresent(c[0][0]|c[0][1]|c[0][2], c[1][0]|c[1][1]|c[1][2], c[2][0]|c[2][1]|c[2][2])
	b.columns.setPresent(c[0][0]|c[1][0]|c[2][0], c[0][1]|c[1][1]|c[2][1], c[0][2]|c[1][2]|c[2][2])
	var left, middle, right lanes
	for i := range 3 {
		first, second, third := c[i][0].single(), c[i][1].single(), c[i][2].single()
		b.rows.elsewhere[i] &^= first | second | third
		left, middle, right = left|first, middle|second, right|third
	}
	b.columns.elsewhere[0] &^= left
	b.columns.elsewhere[1] &^= middle
	b.columns.elsewhere[2] &^= right
}

func (t *triads) setPresent(a, b, c lanes) {
	t.present[0], t.present[1], t.present[2] = a, b, c
	t.elsewhere[0], t.elsewhere[1], t.elsewhere[2] = b|c, a|c, a|b
}

// survey finds each lane's verdict, with the two parts of Best apart.
func survey(boxes *[9]box) (alive, open, best, passed lanes) {
	filled, placeable := eachLane, allDigits
	for i := range boxes {
		b := &boxes[i]
		placeable &= b.rows.present[0] | b.rows.present[1] | b.rows.present[2]
		for row := range 3 {
			for column := range 3 {
				cell := b.cells[row][column]
				filled &= cell.nonzero()
				several := cell.withoutLowest().nonzero()
				b.rows.open[row] += several
				b.columns.open[column] += several
			}
		}
	}
	for _, v := range visits {
		b := &boxes[v.box]
		inRow := b.rows.scores(&boxes[v.across1].rows, &boxes[v.across2].rows)
		inColumn := b.columns.scores(&boxes[v.down1].columns, &boxes[v.down2].columns)
		inBox := b.rows.open[0] + b.rows.open[1] + b.rows.open[2]
		open += inBox
		for row := range 3 {
			for column := range 3 {
				pair := b.cells[row][column].withoutLowest().single().nonzeroMask()
				score := (BaseScore*eachLane + 2*inBox + inRow[row] + inColumn[column]) & pair
				better := score.exceeds(best)
				best ^= (best ^ score) & better
				passed = (passed + eachLane) &^ better
			}
		}
	}
	return filled &^ (placeable ^ allDigits).nonzero(), open, best, passed
}

// scores are what each triad adds to its cells' scores. One may be negative and borrow
// from the next lane, but no cell's sum is.
func (t *triads) scores(one, two *triads) (scores [3]lanes) {
	for i := range scores {
		scores[i] = one.open[i] + two.open[i] - 2*t.open[i]
	}
	return scores
}
