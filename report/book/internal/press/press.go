// Package press holds what the printers ask of a paperback. Lengths are in points.
//
// The figures are Amazon KDP's, but for those that name IngramSpark or Lulu.
package press

import (
	"fmt"
	"slices"

	"ninefold/report/book/internal/page"
)

const inch = page.Inch

// The limits of every book.
const (
	MinPages     = 24
	MinText      = 7.0
	MinLargeText = 16.0 // what may be sold as large print
	MinLine      = 0.75
	MinGrey      = 10         // percent
	MinMargin    = 0.5 * inch // IngramSpark and Lulu; KDP takes half of it
	minInside    = 0.7 * inch // Lulu

	Bleed          = 0.125 * inch
	SpineTextPages = 79
	SpineClearance = 0.0625 * inch // between spine text and each fold
	BarcodeWidth   = 2 * inch
	BarcodeHeight  = 1.2 * inch
	BarcodeInset   = 0.25 * inch // from the spine and from the lower edge
)

// kdpTrims lists KDP's sizes, in inches, with the most pages on white and on cream paper.
var kdpTrims = []struct {
	names     []string
	mostPages [2]int
}{
	{[]string{"5x8", "5.06x7.81", "5.25x8", "5.5x8.5", "6x9", "6.14x9.21", "6.69x9.61", "7x10", "7.44x9.69", "7.5x9.25", "8x10"}, [2]int{828, 776}},
	{[]string{"8.25x6", "8.25x8.25"}, [2]int{800, 750}},
	{[]string{"8.27x11.69"}, [2]int{780, 730}},
	{[]string{"8.5x8.5", "8.5x11"}, [2]int{590, 550}},
}

// Gutter is the least inside margin of books up to a page count.
type Gutter struct {
	UpToPages int
	Least     float64
}

// Gutters rise with the page count.
var Gutters = []Gutter{{150, 0.375 * inch}, {300, 0.5 * inch}, {500, 0.625 * inch}, {700, 0.75 * inch}, {828, 0.875 * inch}}

// Inside is the margin that books get. The least one keeps ink out of the glue, but a pencil needs more.
func (g Gutter) Inside() float64 { return max(g.Least+0.25*inch, minInside) }

// Paper is the stock of the interior.
type Paper int

// The papers.
const (
	White Paper = iota
	Cream
)

var (
	paperNames    = []string{"white", "cream"}
	pageThickness = [...]float64{0.002252 * inch, 0.0025 * inch}
)

// ParsePaper finds the paper with a name.
func ParsePaper(name string) (Paper, error) {
	if index := slices.Index(paperNames, name); index >= 0 {
		return Paper(index), nil
	}
	return 0, fmt.Errorf("unknown paper %q: use white or cream", name)
}

func (p Paper) String() string { return paperNames[p] }

// Spine is the thickness of a book.
func (p Paper) Spine(pages int) float64 { return float64(pages) * pageThickness[p] }
