package cells

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ninefold/pipeline/formats/internal/text"
	"ninefold/sudoku"
)

// Stated is what a record says of its layout. Any of it may be left zero.
type Stated struct {
	Size           int
	Rules          string
	Regions, Cages []byte

	beside bool // it stands on the line of its cells, so that line is no ruled one
}

// RulesOf reads the name of some rules, as in "jigsaw" or "Killer Sudoku".
func RulesOf(field []byte) string {
	if len(field) == 0 || string(field) == "sudoku" {
		return string(field)
	}
	words := slices.DeleteFunc(strings.Fields(strings.Trim(strings.ToLower(string(text.Fold(field))), ".")), func(word string) bool {
		return slices.Contains([]string{"sudoku", "classic", "standard", "normal", "regular", "rules", "apply", "square"}, word)
	})
	return cmp.Or(strings.Join(words, " "), "sudoku")
}

// State holds for what is read until the next call.
func (p *Parser) State(stated Stated) {
	p.stated, p.conflict = stated, nil
	own := cmp.Or(stated.Rules, "sudoku")
	if own == "sudoku" && len(stated.Regions) > 0 {
		own = "jigsaw"
	} else if own == "sudoku" && len(stated.Cages) > len("[]") {
		own = "killer"
	}
	// Files call any grid a Sudoku, so that name gives way to the other side's.
	p.size, p.rules = cmp.Or(p.asked.Size, stated.Size), cmp.Or(p.asked.Rules, "sudoku")
	if own != "sudoku" && own != p.rules {
		switch _, unknown := sudoku.KindOf(9, own); {
		case unknown != nil && p.asked.Rules == "":
			p.conflict = fmt.Errorf("has the rules %s, which Ninefold does not know: --rules says what to read it as", Excerpt([]byte(own)))
		case unknown == nil && p.rules != "sudoku":
			p.conflict = fmt.Errorf("has the rules %s, not those of --rules %s", own, p.rules)
		case unknown == nil:
			p.rules = own
		}
	}
	p.clean = p.conflict == nil && (p.size == 0 || p.size == 9) && (p.rules == "sudoku" || p.rules == "latin")
}

// Boxed reports whether grids are read as having boxes.
func (p *Parser) Boxed() bool { return p.rules != "latin" && p.rules != "jigsaw" }

func (p *Parser) layout(size int, rules string) (layout sudoku.Layout, err error) {
	kind, err := sudoku.KindOf(size, rules)
	switch {
	case p.conflict != nil:
		return layout, p.conflict
	case err != nil:
		return layout, fmt.Errorf("is a %d × %[1]d grid, but %w", size, err)
	case kind.HasRegions() && len(p.stated.Regions) == 0:
		return layout, fmt.Errorf("has no regions, which a %s needs", kind)
	case scientific(p.stated.Regions) || len(p.stated.Regions) > 30 && rounded(p.stated.Regions):
		return layout, ErrRounded
	case kind.HasCages() && len(p.stated.Cages) == 0:
		return layout, fmt.Errorf("has no cages, which a %s needs", kind)
	case len(p.stated.Regions) > 0 && (len(p.stated.Cages) <= len("[]") || kind.HasCages()):
		layout, err = kind.WithRegions(regionLabels(p.stated.Regions))
	case len(p.stated.Cages) > len("[]") || kind.HasCages():
		layout, err = withCages(kind, p.stated.Cages)
	default:
		layout, _ = kind.Layout()
	}
	if err != nil {
		return layout, fmt.Errorf("has a wrong layout: %w", err)
	}
	return layout, nil
}

// regionLabels gives each cell one character, also where a list has a number or a name for each.
func regionLabels(text []byte) (labels string) {
	if !bytes.ContainsAny(text, "[,") {
		return string(text)
	}
	known := map[string]rune{}
	for _, name := range word.FindAllString(string(text), 1000) {
		known[name] = cmp.Or(known[name], 'a'+rune(min(len(known), 25)))
		labels += string(known[name])
	}
	return labels
}

var shortCage = regexp.MustCompile(`(\d+):([\d,]+)/?`)

// withCages reads JSON, Python's spelling of it, and the short form of AppendSettings.
func withCages(kind sudoku.Kind, text []byte) (sudoku.Layout, error) {
	var cages []sudoku.Cage
	list := bytes.ReplaceAll(text, []byte("'"), []byte(`"`))
	if text[0] != '[' {
		list = fmt.Appendf(nil, "[%s]", bytes.TrimSuffix(shortCage.ReplaceAll(text, []byte(`{"sum":$1,"cells":[$2]},`)), []byte(",")))
	}
	if json.Unmarshal(list, &cages) != nil {
		return sudoku.Layout{}, fmt.Errorf(`its cages are %s, not a list such as [{"sum":15,"cells":[0,9]}]`, Excerpt(text))
	}
	return kind.WithCages(cages)
}

// AppendSettings adds the words that state a layout in plain text, such as "rules=killer cages=15:0,9/17:1,10,19".
func AppendSettings(text []byte, layout sudoku.Layout) []byte {
	text = append(append(text, "rules="...), layout.Rules()...)
	if layout.HasRegions() {
		return append(append(text, " regions="...), layout.Regions()...)
	} else if !layout.HasCages() {
		return text
	}
	var cages []string
	for _, cage := range layout.Cages() {
		cages = append(cages, fmt.Sprint(cage.Sum, ":", strings.ReplaceAll(strings.Trim(fmt.Sprint(cage.Cells), "[]"), " ", ",")))
	}
	return append(append(text, " cages="...), cmp.Or(strings.Join(cages, "/"), "[]")...)
}

// Settings matches the words of AppendSettings.
var Settings = regexp.MustCompile(`(?:^|\s)rules=(\w+)(?:\s+regions=(\S+))?(?:\s+cages=(\S+))?`)

// CutSettings takes the words of AppendSettings out of a line, if it has them.
func CutSettings(line []byte) (rest []byte, stated Stated, found bool) {
	if !bytes.Contains(line, []byte("rules=")) || !Settings.Match(line) {
		return line, stated, false
	}
	match := Settings.FindSubmatch(bytes.Clone(line))
	return bytes.TrimSpace(bytes.Replace(line, match[0], nil, 1)), Stated{0, RulesOf(match[1]), match[2], match[3], len(match[0]) < len(line)}, true
}

// Numbers makes a grid from a format that states a layout, and has a number for each cell.
func (p *Parser) Numbers(stated Stated, numbers []int) (Grid, error) {
	own := NewParser(p.asked.Size, p.asked.Rules, "1")
	own.State(stated)
	symbols := make([]Symbol, len(numbers))
	for cell, number := range numbers {
		if symbols[cell] = numberSymbol(number); number < 0 || number > stated.Size {
			return Grid{}, fmt.Errorf("has %d as cell %d, but its size is %d", number, cell+1, stated.Size)
		}
	}
	return own.Grid(symbols)
}
