package bands

import (
	"encoding/binary"

	"ninefold/sudoku/internal/kernel"
)

// digitSet has bit d for digit d. Digits count from 0.
type digitSet uint16

const allDigits digitSet = 1<<9 - 1

// places is a set of digits in the three rows of a band:
//
//	digit        8        …        1             0
//	bit     53 … 50 49 48     11 … 8 7 6     5 … 2 1 0
//	row           2  1  0          2 1 0         2 1 0
type places uint64

const (
	digitBits = 6

	topRow    places = 0o01_01_01_01_01_01_01_01_01
	allPlaces        = 7 * topRow
)

// placesOf has all three places of each digit of a set.
var placesOf = func() (all [allDigits + 1]places) {
	for digit := range 9 {
		for rest := range 1 << digit {
			all[1<<digit|rest] = 7<<(digitBits*digit) | all[rest]
		}
	}
	return all
}()

// inRow is the digits that have a place in a row.
func (p places) inRow(row int) digitSet {
	const closeGaps = 1<<55 | 1<<50 | 1<<45 | 1<<40 | 1<<35 // of five digits, into the bits from 55
	p = p >> row & topRow
	return digitSet(p&(1<<30-1)*closeGaps>>55&31 | p>>30*closeGaps>>55&15<<5)
}

// topSize is the number of places in the top row.
func (p places) topSize() uint64 {
	return uint64(p&topRow*topRow) >> (8 * digitBits) % (1 << digitBits)
}

// filling is one way to fill a band up to some column:
//
//	bit   62 … 54    53 52 51   50 49 48   …    5 4 3     2 1 0
//	        box       lacking     open         lacking     open
//	                       digit 8                  digit 0
//
// box is the digits that the current box lacks, lacking the rows that lack a digit, and open
// those of them where it may go in this column. Givens count only once their column is filled.
type filling uint64

const boxShift = 9 * digitBits

func newFilling(boxLacks digitSet, lacking, open places) filling {
	return filling(boxLacks)<<boxShift | filling(lacking<<3|lacking&open)
}

func (f filling) boxLacks() digitSet { return digitSet(f>>boxShift) & allDigits }

// spread gives each digit's open rows a byte, and returns the places open in any of the fillings.
// Inlined, it would keep its values in memory.
//
//go:noinline
func spread(rows []kernel.Rows, fillings []filling) (open places) {
	rows = rows[:len(fillings)]
	for i, f := range fillings {
		open |= places(f)
		// Of the first eight digits, every other one is 12 bits from the next. Copies 4 bits apart put one every 16.
		const everyOther, everyOtherByte = 0x007_007_007_007, 0x0007_0007_0007_0007
		even, odd := uint64(f)&everyOther*0x1111&everyOtherByte, uint64(f>>digitBits)&everyOther*0x1111&everyOtherByte
		binary.LittleEndian.PutUint64(rows[i][:], even|odd<<8)
		rows[i][8] = uint8(f>>(8*digitBits)) & 7
	}
	return open & allPlaces
}

// oneUnlessZero takes a number below 1<<63. It spares a branch that the CPU could not predict.
func oneUnlessZero(x uint64) int { return int(-x >> 63) }
