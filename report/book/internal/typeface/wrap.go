package typeface

import (
	"iter"
	"strings"

	"github.com/rivo/uniseg"
)

// words yields the pieces between the places where Unicode lets a line break, each with its trailing space.
// A slash is no such place here, since a break after it reads as a fault in a title.
func words(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for state := -1; text != ""; {
			var word, piece string
			for text != "" && (word == "" || strings.HasSuffix(word, "/")) {
				piece, text, _, state = uniseg.FirstLineSegmentInString(text, state)
				word += piece
			}
			if !yield(word) {
				return
			}
		}
	}
}

func trimEnd(line string) string { return strings.TrimRight(line, " \n") }

// WidestWord is the least width, in ems, at which Wrap splits no word.
func (f Family) WidestWord(face Face, text string) (widest float64) {
	for word := range words(text) {
		widest = max(widest, f.Width(face, trimEnd(word)))
	}
	return widest
}

// Wrap breaks text into lines no wider than width ems. It keeps the text's own
// line ends, and splits a word only when that is wider than a line.
func (f Family) Wrap(face Face, text string, width float64) []string {
	var lines []string
	fits := func(line string) bool { return f.Width(face, trimEnd(line)) <= width }
	for paragraph := range strings.Lines(text) {
		line := ""
		add := func(piece string) {
			if line != "" && !fits(line+piece) {
				lines, line = append(lines, trimEnd(line)), ""
			}
			line += piece
		}
		for word := range words(paragraph) {
			if fits(word) {
				add(word)
				continue
			}
			for letters := uniseg.NewGraphemes(word); letters.Next(); {
				add(letters.Str())
			}
		}
		lines = append(lines, trimEnd(line))
	}
	return lines
}

// Balance wraps to as many lines as Wrap does, but of more even length, as a heading should be.
func (f Family) Balance(face Face, text string, width float64) []string {
	best := f.Wrap(face, text, width)
	if len(best) < 2 {
		return best
	}
	narrowest := min(f.WidestWord(face, text), width)
	for range 8 {
		middle := (narrowest + width) / 2
		if lines := f.Wrap(face, text, middle); len(lines) == len(best) {
			best, width = lines, middle
		} else {
			narrowest = middle
		}
	}
	return best
}
