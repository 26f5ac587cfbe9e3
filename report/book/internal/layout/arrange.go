package layout

import (
	"cmp"
	"fmt"
	"math"

	"ninefold/report/book/internal/page"
	"ninefold/sudoku"
)

const (
	millimetre = page.Inch / 25.4

	smallestPencilCell = 5 * millimetre  // as on squared paper
	largestPuzzleCell  = 1.2 * page.Inch // so that a 4 × 4 grid does not swell to fill a page
	largestAnswerCell  = 0.75 * page.Inch

	usualPerPage        = 2
	usualAnswersPerPage = 6
)

// MostPerPage and MostAnswersPerPage bound what a design may ask for.
const (
	MostPerPage        = 6
	MostAnswersPerPage = 12
)

// arrangement is how grids share a page. Each has a caption above it, and may have one below.
type arrangement struct {
	count         int
	columns, rows int
	side          float64
	above, below  float64
}

// gridKind is what puzzles and answers each ask of a page.
type gridKind struct {
	noun, flag   string
	above, below float64
	across, down float64 // the least gaps between grids
	smallestCell float64
}

// arrange settles the puzzles' and the answers' pages.
func (p *plan) arrange() (puzzles, answers arrangement, err error) {
	readable := p.least / largestAnswerDigit
	puzzleKind := gridKind{"puzzles", "--per-page", p.body + 5, 0, p.body * 1.9, p.body * 1.9, max(smallestPencilCell, p.least/puzzleDigit)}
	answerKind := gridKind{"answers", "--answers-per-page", p.small + 4, 0, max(15, p.small*1.7), 15, readable}
	usual := usualPerPage
	if p.LargePrint {
		usual = 1
	}
	puzzles, err = p.arrangeKind(puzzleKind, p.PerPage, usual)
	narrowest := min(puzzles.side, largestPuzzleCell*float64(p.chapters[0].Shape.Size()))
	if err == nil && p.captionWidth() > narrowest {
		puzzleKind.below = p.small + 4 // the pointers get a line of their own
		puzzles, err = p.arrangeKind(puzzleKind, p.PerPage, usual)
	}
	if err != nil {
		return puzzles, answers, err
	}
	answers, err = p.arrangeKind(answerKind, p.AnswersPerPage, usualAnswersPerPage)
	return puzzles, answers, err
}

// arrangeKind holds to a count that was asked for. Without one it takes the usual count, or the next that fits.
func (p *plan) arrangeKind(kind gridKind, asked, usual int) (arrangement, error) {
	shape, area := largestShape(p.chapters), p.textArea(1)
	wanted := kind.largest(cmp.Or(asked, usual), area)
	remedy := "use a larger --trim"
	for _, count := range []int{wanted.count, 9, 6, 4, 2, 1} {
		option := kind.largest(count, area)
		if count > wanted.count || cellSide(shape, option.side) < kind.smallestCell {
			continue
		}
		if asked == 0 || count == asked {
			return option, nil
		}
		remedy = fmt.Sprintf("use %s %d or a larger --trim", kind.flag, count)
		break
	}
	if asked == 0 {
		wanted = kind.largest(1, area)
	}
	// Rounded apart, so that a near miss does not read as the same size.
	have, need := math.Floor(cellSide(shape, wanted.side)/millimetre*10)/10, math.Ceil(kind.smallestCell/millimetre*10-1e-9)/10
	return wanted, fmt.Errorf("%s at %d a page on %s would have cells of %.1f mm, too small for %s: they need %.1f mm, so %s",
		kind.noun, wanted.count, p.Trim.Name, max(0, have), p.purpose(kind), need, remedy)
}

func (p *plan) purpose(kind gridKind) string {
	if kind.smallestCell == smallestPencilCell {
		return "a pencil"
	}
	return fmt.Sprintf("digits of %g pt", p.least)
}

// largest finds the columns and rows that give a number of grids the most room.
func (k gridKind) largest(count int, area page.Rect) (best arrangement) {
	for columns := 1; columns <= count; columns++ {
		rows := (count + columns - 1) / columns
		across := (area.W+k.across)/float64(columns) - k.across
		down := (area.H+k.down)/float64(rows) - k.down - k.above - k.below
		if side := min(across, down); columns == 1 || side > best.side {
			best = arrangement{count, columns, rows, side, k.above, k.below}
		}
	}
	return best
}

// square is the place of a page's nth grid. Spare room goes between the grids, up to
// a point, and the rest around them, with a little less above than below.
func (a arrangement) square(n int, area page.Rect, shape sudoku.Shape, largestCell float64) page.Rect {
	spread := func(room, size float64, count, index int, before float64) float64 {
		spare, gap := room-size*float64(count), 0.0
		if count > 1 {
			gap = min(spare/float64(count-1), max(a.side*0.2, 28))
		}
		return (spare-gap*float64(count-1))*before + (size+gap)*float64(index)
	}
	slot := page.Rect{
		X: area.X + spread(area.W, a.side, a.columns, n%a.columns, 0.5),
		Y: area.Y + spread(area.H, a.above+a.side+a.below, a.rows, n/a.columns, 0.42) + a.above,
		W: a.side, H: a.side,
	}
	return slot.Inset(max(0, a.side-largestCell*float64(shape.Size())) / 2)
}
