package kernel

// These routines serve the loop count of package bands, which explains the method.
//
// A lane is one way to deal a column's digits to the three bands. For one band at a time,
// a routine goes down a list of fillings of that band so far, finds what each adds to the
// count in every lane, and keeps running sums, which may wrap:
//
//	            lane 0 1 2 3 …
//	sum 0            0 0 0 0
//	sum 1            1 0 2 0    filling 0  ┐ a class is a run of fillings,
//	sum 2            1 1 3 0    filling 1  ┘ so its count is sum 2 − sum 0
//	sum 3            2 1 3 1    filling 2
//
// Multiply then takes such a count from each band, and adds up their products.

// Rows has, for each digit from 0, a bit for each of a band's rows where it may go in this column. The rest stay 0.
type Rows [16]uint8

// Triple is three digits, in four bits each.
type Triple uint16

func (t Triple) Digit(i int) uint8 { return uint8(t>>(4*i)) & 15 }

// NoOrder fits no filling.
const NoOrder Triple = 0xfff

const MaxBandLanes = 32

// Triples has one for each lane.
type Triples [MaxBandLanes]Triple

// Blanks has 255 for each of a column's rows that has no given, and 0 for the others.
type Blanks [16]uint8

// Sums are lists of running sums. Every count of a class must be below 1<<15.
type Sums struct {
	// Orders are by band. Band 2 only multiplies while it waits for its digits, so it has 1 for each filling.
	Orders [3][]uint16

	Loops, Backtracks []uint16 // of the band whose nodes are counted
	Whole             []uint16 // that band's orders

	lanes int
}

// Reserve makes the lists long enough for some fillings, and fills in Orders[2]. It may discard the others.
func (s *Sums) Reserve(fillings, lanes int) {
	if need := (fillings + 1) * lanes; need > len(s.Loops) || lanes != s.lanes {
		list := func() []uint16 { return make([]uint16, max(len(s.Loops), 2*need, 4096)) }
		*s = Sums{[3][]uint16{list(), list(), list()}, list(), list(), list(), lanes}
		for i := range s.Orders[2] {
			s.Orders[2][i] = uint16(i / lanes)
		}
	}
}

// Class is a run of a band's fillings.
type Class struct{ First, End uint32 }

func (c Class) Size() uint64 { return uint64(c.End - c.First) }

// Product is a class of each band. It stands for every way to take one filling from each.
type Product [3]Class

// Totals are counts in pieces. Those in a second row count 1<<15 times.
type Totals struct{ Loops, Backtracks [2][8]uint64 }

func (t *Totals) Sum() (loops, backtracks uint64) {
	for i := range t.Loops[0] {
		loops += t.Loops[0][i] + t.Loops[1][i]<<15
		backtracks += t.Backtracks[0][i] + t.Backtracks[1][i]<<15
	}
	return loops, backtracks
}

// BandCounter is the routines for one Kernel. No list of fillings or products is empty.
type BandCounter struct {
	Lanes int

	// Orders sums the ways to put a lane's triple in the three rows.
	Orders func(sums []uint16, fillings []Rows, triples *Triples)

	// Middle sums the nodes from row 2, where a filling is one node, to row 4, with
	// the digits of either triple. Of these the backtracks are those at blanks.
	Middle func(sums *Sums, fillings []Rows, some, others *Triples, blanks *Blanks)

	// Bottom does the same from row 5 to row 8, with one triple. Those at row 8 are also Whole.
	Bottom func(sums *Sums, fillings []Rows, triples *Triples, blanks *Blanks)

	// Multiply adds to the totals each product's nodes in the counted band, times its orders
	// in band 0 and in the other band. dead gets the lanes where those or Whole are 0.
	Multiply func(totals *Totals, dead []uint32, sums *Sums, products []Product, other, counted int)
}

// BandCounters are by Kernel.
var BandCounters = everywhere(BandCounter{1, ordersPortable, middlePortable, bottomPortable, multiplyPortable})
