// Package typeface measures and wraps text, and chooses a font for each character.
package typeface

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifitalic"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Face is a role in the design, which a built-in font fills.
type Face uint8

// The faces.
const (
	Sans Face = iota
	SansBold
	Serif
	SerifItalic
)

var builtIn = sync.OnceValue(func() (fonts [4]*Font) {
	files := [...][]byte{liberationsansregular.TTF, liberationsansbold.TTF, liberationserifregular.TTF, liberationserifitalic.TTF}
	for face, file := range files {
		var err error
		if fonts[face], err = Parse(file); err != nil {
			panic(err)
		}
	}
	return fonts
})

// BuiltIn is the Liberation font of a face.
func (f Face) BuiltIn() *Font { return builtIn()[f] }

// Font is a TrueType font. It is safe for concurrent use.
type Font struct {
	Name string // letters, digits and hyphens only, so that it needs no escaping
	File []byte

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
	return &Font{Name: name, File: file, parsed: parsed, glyphs: map[rune]Glyph{}}, nil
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
