package play

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"ninefold/internal/wording"
	"ninefold/report/internal/geometry"
	"ninefold/sudoku"
)

// kindData is what the layouts of one kind share. Paths are those of SVG, in units of a cell.
type kindData struct {
	Size     int           `json:"size"`
	Rules    string        `json:"rules"`
	Name     string        `json:"name"`
	Rule     string        `json:"rule"`
	Side     int           `json:"side"`
	Places   []int         `json:"places,omitempty"`
	Box      [2]int        `json:"box"`
	Houses   []packedHouse `json:"houses"`
	Implied  []packedHouse `json:"implied,omitempty"`
	Shaded   []int         `json:"shaded,omitempty"`
	Thin     string        `json:"thin"`
	Heavy    string        `json:"heavy"`
	NeedsOwn bool          `json:"needsOwn,omitempty"`
}

// ownData is a puzzle's regions or cages. Saved games hold it as it is, so no key may change.
type ownData struct {
	Houses []packedHouse `json:"houses,omitempty"`
	Heavy  string        `json:"heavy,omitempty"`
	Cages  []cageData    `json:"cages,omitempty"`
}

type cageData struct {
	sudoku.Cage
	Outline string     `json:"outline"`
	At      [2]float64 `json:"at"`
}

// packedHouse is a house's kind, its name and its cells.
type packedHouse [3]any

func packHouses(layout sudoku.Layout, wanted func(sudoku.HouseKind) bool) (packed []packedHouse) {
	for _, house := range layout.Houses() {
		if wanted(house.Kind) {
			packed = append(packed, packedHouse{house.Kind.String(), house.String(), house.Cells})
		}
	}
	return packed
}

func isOwn(kind sudoku.HouseKind) bool     { return kind == sudoku.Region }
func isImplied(kind sudoku.HouseKind) bool { return kind == sudoku.ImpliedWindow }

func describeKind(kind sudoku.Kind) kindData {
	layout := geometry.AnyLayout(kind)
	figure := geometry.Of(layout)
	data := kindData{
		Size: kind.Size(), Rules: kind.Rules(), Name: kind.String(), Rule: ruleOf(layout), Side: figure.Side,
		Houses:  packHouses(layout, func(kind sudoku.HouseKind) bool { return !isOwn(kind) && !isImplied(kind) }),
		Implied: packHouses(layout, isImplied),
		Shaded:  figure.Shaded, Thin: linesPath(figure.Thin), Heavy: linesPath(figure.Heavy),
		NeedsOwn: kind.HasRegions() || kind.HasCages(),
	}
	data.Box[0], data.Box[1] = kind.Box()
	if kind.HasRegions() { // each puzzle draws its own heavy lines over a plain grid
		data.Thin, data.Heavy = data.Thin+data.Heavy, ""
	}
	if kind.Cells() < figure.Side*figure.Side {
		for cell := range kind.Cells() {
			row, column := kind.Position(cell)
			data.Places = append(data.Places, row*figure.Side+column)
		}
	}
	return data
}

// ownPartOf is nil for a layout that its kind describes whole.
func ownPartOf(layout sudoku.Layout) *ownData {
	if !layout.HasRegions() && !layout.HasCages() {
		return nil
	}
	figure, own := geometry.Of(layout), &ownData{Houses: packHouses(layout, isOwn)}
	if layout.HasRegions() {
		own.Heavy = linesPath(figure.Heavy)
	}
	for i, cage := range layout.Cages() {
		drawn := figure.Cages[i]
		own.Cages = append(own.Cages, cageData{cage, path(drawn.Paths...), [2]float64{rounded(drawn.SumAt.X), rounded(drawn.SumAt.Y)}})
	}
	return own
}

// ruleOf tells a player what to do.
func ruleOf(layout sudoku.Layout) string {
	houses := []string{"row", "column"}
	for _, house := range layout.Houses() {
		name := house.Kind.String()
		if house.Kind == sudoku.Diagonal || house.Kind == sudoku.Window {
			name = "shaded " + name
		}
		if !isImplied(house.Kind) && !slices.Contains(houses, name) {
			houses = append(houses, name)
		}
	}
	where, digits := wording.Join(houses, "and"), fmt.Sprint("1 to ", layout.Size())
	if grids := len(layout.Subgrids()); grids > 0 {
		where += fmt.Sprintf(" of all %d grids", grids)
	}
	if layout.Size() > 9 {
		digits = fmt.Sprintf("1 to 9 and A to %c", sudoku.Digit(layout.Size()).Symbol())
	}
	rule := fmt.Sprintf("Fill each %s with the digits %s.", where, digits)
	if layout.HasCages() {
		rule += " Those in a cage differ, and add up to its sum."
	}
	return rule
}

func linesPath(lines []geometry.Line) (text string) {
	for _, line := range lines {
		text += path([]geometry.Point{line.From, line.To})
	}
	return text
}

// path draws runs of upright and level lines.
func path(runs ...[]geometry.Point) string {
	var text strings.Builder
	for _, run := range runs {
		for i, point := range run {
			switch x, y := rounded(point.X), rounded(point.Y); {
			case i == 0:
				fmt.Fprintf(&text, "M%g %g", x, y)
			case x == rounded(run[i-1].X):
				fmt.Fprintf(&text, "V%g", y)
			default:
				fmt.Fprintf(&text, "H%g", x)
			}
		}
	}
	return text.String()
}

func rounded(length float64) float64 { return math.Round(length*100) / 100 }
