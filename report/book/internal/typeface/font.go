// Package typeface measures and wraps text, and chooses a font for each character.
package typeface

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Font is a TrueType font. It is safe for concurrent use.
type Font struct {
	Name string // letters, digits and hyphens only, so that it needs no escaping
	File []byte
	Path string // where it was read; empty for a built-in font
	Face Face   // whether it is bold or italic

	parsed *sfnt.Font
	mutex  sync.Mutex
	buffer sfnt.Buffer
	glyphs map[rune]Glyph
}

// Glyph holds a character's measures in ems. The ink's Top and Bottom are heights over the baseline.
type Glyph struct {
	Advance                  float64
	Left, Right, Top, Bottom float64
	index                    sfnt.GlyphIndex
}

// Parse reads a font that a PDF may embed.
func Parse(file []byte) (*Font, error) {
	switch string(file[:min(4, len(file))]) {
	case "OTTO":
		return nil, errors.New("it has PostScript outlines: use the font's TrueType (.ttf) edition")
	case "ttcf":
		return nil, errors.New("it is a collection of fonts: use a single TrueType (.ttf) font")
	}
	parsed, err := sfnt.Parse(file)
	if err != nil {
		return nil, fmt.Errorf("it is not a TrueType font (%v): use a .ttf file", err)
	}
	if forbidsEmbedding(file) {
		return nil, errors.New("its licence flags forbid embedding a part of it in a document: use another font")
	}
	name, _ := parsed.Name(nil, sfnt.NameIDPostScript) // a font without a name is still usable
	name = strings.Map(func(char rune) rune {
		if char == '-' || char >= '0' && char <= '9' || char >= 'A' && char <= 'Z' || char >= 'a' && char <= 'z' {
			return char
		}
		return -1
	}, name)
	return &Font{Name: cmp.Or(name, "Font"), File: file, Face: faceOf(file), parsed: parsed, glyphs: map[rune]Glyph{}}, nil
}

// Table is one table of a font file, as a part of that file, or nil.
func Table(file []byte, tag string) []byte {
	if len(file) < 12 {
		return nil
	}
	records := file[12:]
	for count := binary.BigEndian.Uint16(file[4:]); count > 0 && len(records) >= 16; count, records = count-1, records[16:] {
		start, length := int(binary.BigEndian.Uint32(records[8:])), int(binary.BigEndian.Uint32(records[12:]))
		if string(records[:4]) == tag && start+length <= len(file) {
			return file[start : start+length]
		}
	}
	return nil
}

// faceOf reads the font's macStyle, whose two lowest bits are those of a Face.
func faceOf(file []byte) Face {
	if table := Table(file, "head"); len(table) > 45 {
		return Face(table[45]) & (Bold | Italic)
	}
	return Sans
}

// forbidsEmbedding reads the font's fsType.
func forbidsEmbedding(file []byte) bool {
	const restricted, noSubsetsOrOutlines = 0x0002, 0x0300
	table := Table(file, "OS/2")
	if len(table) < 10 {
		return false
	}
	flags := binary.BigEndian.Uint16(table[8:])
	return flags == restricted || flags&noSubsetsOrOutlines != 0
}

// em is the size at which sfnt is asked: a thousand units, as a PDF counts widths.
const em = fixed.Int26_6(1000)

// Has reports whether the font can draw a character.
func (f *Font) Has(char rune) bool { return f.Glyph(char).index != 0 }

// Glyph measures a character. It is all zero for one that the font lacks.
func (f *Font) Glyph(char rune) Glyph {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	glyph, known := f.glyphs[char]
	if !known {
		glyph = f.measure(char)
		f.glyphs[char] = glyph
	}
	return glyph
}

func (f *Font) measure(char rune) Glyph {
	index, err := f.parsed.GlyphIndex(&f.buffer, char)
	if err != nil || index == 0 {
		return Glyph{}
	}
	ink, advance, err := f.parsed.GlyphBounds(&f.buffer, index, em, font.HintingNone)
	if err != nil {
		return Glyph{}
	}
	return Glyph{ems(advance), ems(ink.Min.X), ems(ink.Max.X), -ems(ink.Min.Y), -ems(ink.Max.Y), index}
}

// Outline hands over the segments of a character's shape, in ems from the start of its baseline, with y downward.
func (f *Font) Outline(char rune, segment func(op sfnt.SegmentOp, points [3][2]float64)) {
	const fine = 16 // times em, so that large letters stay smooth
	index := f.Glyph(char).index
	f.mutex.Lock()
	defer f.mutex.Unlock()
	segments, _ := f.parsed.LoadGlyph(&f.buffer, index, fine*em, nil) // Glyph has loaded it before
	for _, next := range segments {
		var points [3][2]float64
		for i, point := range next.Args {
			points[i] = [2]float64{ems(point.X) / fine, ems(point.Y) / fine}
		}
		segment(next.Op, points)
	}
}

// Extent is the box of all the font's glyphs, and the reach of its lines above and below the baseline, in thousandths of an em.
func (f *Font) Extent() (box [4]int, ascent, descent int) {
	bounds, _ := f.parsed.Bounds(nil, em, font.HintingNone) // both come from tables that Parse has read
	metrics, _ := f.parsed.Metrics(nil, em, font.HintingNone)
	return [4]int{int(bounds.Min.X), -int(bounds.Max.Y), int(bounds.Max.X), -int(bounds.Min.Y)}, int(metrics.Ascent), int(metrics.Descent)
}

// kern is the change to the space between two neighbours, in ems.
func (f *Font) kern(left, right rune) float64 {
	if left == ' ' || right == ' ' {
		return 0
	}
	first, second := f.Glyph(left).index, f.Glyph(right).index
	f.mutex.Lock()
	defer f.mutex.Unlock()
	change, err := f.parsed.Kern(&f.buffer, first, second, em, font.HintingNone)
	if err != nil {
		return 0
	}
	return ems(change)
}

func ems(length fixed.Int26_6) float64 { return float64(length) / float64(em) }
