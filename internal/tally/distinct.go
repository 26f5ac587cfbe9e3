package tally

import (
	"maps"
	"math"

	"github.com/parquet-go/parquet-go/bloom/xxhash"

	"ninefold/sudoku"
)

// ExactUpTo is the number of different items that a Distinct counts exactly.
const ExactUpTo = 200_000

// Distinct counts different items by their hashes. Past ExactUpTo it follows only
// those whose hash starts with enough zero bits. Every copy of an item has the
// same hash, so each repeat of a followed item is seen.
type Distinct struct {
	Total    int64
	zeroBits uint
	copies   map[uint64]int64
	text     []byte // reused, so that adding allocates nothing
}

// AddGrid counts a grid, with its shape.
func (d *Distinct) AddGrid(grid *sudoku.Grid) {
	d.text = append(grid.Append(d.text[:0]), byte(grid.Shape))
	d.add(xxhash.Sum64(d.text))
}

// AddText counts a text, such as a canonical form.
func (d *Distinct) AddText(text string) {
	d.text = append(d.text[:0], text...)
	d.add(xxhash.Sum64(d.text))
}

func (d *Distinct) add(hash uint64) {
	d.Total++
	d.follow(hash, 1)
}

func (d *Distinct) follows(hash uint64) bool { return hash <= math.MaxUint64>>d.zeroBits }

func (d *Distinct) follow(hash uint64, copies int64) {
	if !d.follows(hash) {
		return
	}
	if d.copies == nil {
		d.copies = map[uint64]int64{}
	}
	d.copies[hash] += copies
	for len(d.copies) > ExactUpTo {
		d.narrow(d.zeroBits + 1)
	}
}

func (d *Distinct) narrow(zeroBits uint) {
	d.zeroBits = zeroBits
	maps.DeleteFunc(d.copies, func(hash uint64, _ int64) bool { return !d.follows(hash) })
}

// Merge adds all that another counter has seen.
func (d *Distinct) Merge(other *Distinct) {
	d.Total += other.Total
	if other.zeroBits > d.zeroBits {
		d.narrow(other.zeroBits)
	}
	for hash, copies := range other.copies {
		d.follow(hash, copies)
	}
}

// Exact reports whether every item was followed.
func (d *Distinct) Exact() bool { return d.zeroBits == 0 }

// Repeats is the number of items that equal an earlier one, with a 95% interval.
func (d *Distinct) Repeats() (estimate, low, high float64) {
	var seen int64
	var squares uint64
	for _, copies := range d.copies {
		seen += copies - 1
		extra := uint64(min(copies-1, 1<<22)) // in integers, so that the map's order cannot matter
		squares += extra * extra
	}
	if d.Exact() {
		return float64(seen), float64(seen), float64(seen)
	}
	const z = 1.96
	oneIn, total, followed := math.Ldexp(1, int(d.zeroBits)), float64(d.Total), float64(len(d.copies))
	spread := math.Sqrt(oneIn * (oneIn - 1))

	// Scaling up the repeats seen is sharp when they are rare. Taking the different
	// items from the total is sharp when they are common, and it also notices a few
	// much-repeated items that were not followed.
	estimate, margin := oneIn*float64(seen), z*spread*math.Sqrt(float64(squares))
	remainder, remainderMargin := total-oneIn*followed, z*spread*math.Sqrt(followed)
	if remainderMargin < margin || remainder-estimate > 3*remainderMargin {
		estimate, margin = remainder, remainderMargin
	}
	least, most := float64(seen), total-ExactUpTo-1
	within := func(value float64) float64 { return math.Round(min(max(value, least), most)) }
	// The rule of three keeps the interval open when few repeats, or none, were seen.
	return within(estimate), within(estimate - margin), within(estimate + margin + 3*(oneIn-1))
}
