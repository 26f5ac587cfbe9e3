// Package page is the model between the layout and the files: marks at fixed places,
// in points from the top left corner. Whatever draws it has no decision left to make.
package page

import "ninefold/report/book/internal/typeface"

// Inch is an inch in points.
const Inch = 72.0

// Document is a run of pages of one size.
type Document struct {
	Title, Author, Language string
	Year                    int
	Width, Height           float64
	Bound                   bool // pages face each other, and the first is a right-hand one
	Pages                   []Page
}

// Page is painted in the order of its fields.
type Page struct {
	Fills  []Fill
	Lines  []Line
	Frames []Frame
	Texts  []Text
}

// Colour is sRGB, and a grey of the black ink alone when its parts are equal.
type Colour struct{ R, G, B uint8 }

// The two ends of the grey scale.
var (
	Black = Colour{}
	White = Colour{255, 255, 255}
)

// Grey is a share of black ink, in percent.
func Grey(percent int) Colour { return White.Toward(Black, percent) }

// Toward mixes in a percentage of another colour.
func (c Colour) Toward(other Colour, percent int) Colour {
	mix := func(from, to uint8) uint8 { return uint8((int(from)*(100-percent) + int(to)*percent) / 100) }
	return Colour{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B)}
}

// Rect is an area by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Inset moves every edge inward.
func (r Rect) Inset(by float64) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Fill is a solid area.
type Fill struct {
	Rect
	Colour Colour
}

// Pen is how a line is drawn.
type Pen struct {
	Width  float64
	Colour Colour
}

// Line is straight, with ends cut square at its two points.
type Line struct {
	X1, Y1, X2, Y2 float64
	Pen
}

// Frame is an outline with mitred corners, centred on the edges of its Rect.
type Frame struct {
	Rect
	Pen
}

// Text is a run in one font that starts at X on the baseline Y.
type Text struct {
	typeface.Run
	X, Y     float64
	Size     float64
	Colour   Colour
	Downward bool // turned a quarter clockwise about its start, as on a spine
}

// Fill adds a solid area.
func (p *Page) Fill(area Rect, colour Colour) { p.Fills = append(p.Fills, Fill{area, colour}) }

// Line adds a line.
func (p *Page) Line(x1, y1, x2, y2 float64, pen Pen) {
	p.Lines = append(p.Lines, Line{x1, y1, x2, y2, pen})
}

// Frame adds an outline whose ink stays inside the area.
func (p *Page) Frame(area Rect, pen Pen) {
	p.Frames = append(p.Frames, Frame{area.Inset(pen.Width / 2), pen})
}
