package bands

import (
	"ninefold/sudoku"
	"ninefold/sudoku/internal/kernel"
)

// setOf has a cell's digit, or none for a blank.
func setOf(d sudoku.Digit) digitSet { return 1 << (d % 16) >> 1 & allDigits }

// readGivens finds each column's blanks and open places.
func (c *counter) readGivens(givens []sudoku.Digit) {
	var given [9][3]places
	var inRows [3]places
	var inBox [3][3]digitSet
	var inColumn [9]digitSet
	blank := func(digit digitSet) uint8 { return uint8(oneUnlessZero(uint64(digit)) - 1) }
	for col := range given {
		blanks := &c.columns[col].blanks
		for band := range 3 {
			x, y, z := setOf(givens[27*band+col]), setOf(givens[27*band+9+col]), setOf(givens[27*band+18+col])
			blanks[3*band], blanks[3*band+1], blanks[3*band+2] = blank(x), blank(y), blank(z)
			given[col][band] = placesOf[x]&topRow | placesOf[y]&(topRow<<1) | placesOf[z]&(topRow<<2)
			inRows[band] |= given[col][band]
			inBox[col/3][band] |= x | y | z
			inColumn[col] |= x | y | z
		}
	}
	for col := range given {
		column := &c.columns[col]
		for band, own := range given[col] {
			atBlanks := places(column.blanks[3*band]&1|column.blanks[3*band+1]&2|column.blanks[3*band+2]&4) * topRow
			column.parts[band].open = atBlanks&^inRows[band]&^placesOf[inBox[col/3][band]|inColumn[col]] | own
		}
	}
}

func (p *part) addClass(fillings ...filling) kernel.Class {
	first := len(p.fillings)
	p.fillings = append(p.fillings, fillings...)
	return kernel.Class{First: uint32(first), End: uint32(len(p.fillings))}
}

// countAll counts the whole search.
func (c *counter) countAll() {
	first := &c.columns[0]
	var empty kernel.Product
	for band := range empty {
		empty[band] = first.parts[band].addClass(newFilling(allDigits, allPlaces, first.parts[band].open))
	}
	first.products = append(first.products, empty)
	for col := range c.columns {
		c.count(col)
	}
}

// path is the solution's own filling of each band, up to some column.
type path struct {
	lacking [3]places
	inBox   [3]digitSet
}

// countUpTo counts the path to a solution, and at each cell of it all that lies under the lower digits.
func (c *counter) countUpTo(solution []sudoku.Digit) {
	p := path{lacking: [3]places{allPlaces, allPlaces, allPlaces}}
	for col := range c.columns {
		if col%3 == 0 {
			p.inBox = [3]digitSet{}
		}
		p.follow(&c.columns[col], solution[col:])
		c.loops += 9
		c.count(col)
	}
}

// follow takes the path down a column, whose digits are every ninth, and adds a product for each band
// where the search leaves it. In that product the bands above keep to the path, and those below are
// free. The band itself has the path's filling once for each row where a lower digit fits: with only
// the path's digits open above that row, and only the lower digits in it.
func (p *path) follow(c *column, digits []sudoku.Digit) {
	var free, onPath [3]filling
	var lower [3][4]filling
	var lowerCount [3]int
	var usedAbove places
	var blanksAbove uint64
	for band := range 3 {
		f := newFilling(allDigits&^p.inBox[band], p.lacking[band], c.parts[band].open&^placesOf[p.inBox[band]&allDigits])
		free[band] = f
		for i := range 3 {
			row, cell := 3*band+i, topRow<<i
			digit := setOf(digits[9*row])
			place := placesOf[digit] & cell
			lowerDigits := places(f) & cell & (place - 1) &^ usedAbove
			f &^= filling(cell)
			leaves := oneUnlessZero(uint64(lowerDigits))
			lower[band][lowerCount[band]] = f | filling(lowerDigits)
			lowerCount[band] += leaves
			// Such a filling counts the path's nodes above it again.
			c.loops -= uint64(leaves * row)
			c.backtracks -= uint64(leaves) * blanksAbove

			f |= filling(place)
			p.lacking[band] &^= place
			p.inBox[band] |= digit
			usedAbove |= placesOf[digit]
			blanksAbove += uint64(c.blanks[row] & 1)
		}
		onPath[band] = f
	}
	if lowerCount == [3]int{} {
		return
	}
	product := kernel.Product{1: c.parts[1].addClass(free[1]), 2: c.parts[2].addClass(free[2])}
	for band := range product {
		if band > 0 {
			product[band-1] = c.parts[band-1].addClass(onPath[band-1])
		}
		if lowerCount[band] > 0 {
			product[band] = c.parts[band].addClass(lower[band][:lowerCount[band]]...)
			c.products = append(c.products, product)
		}
	}
}
