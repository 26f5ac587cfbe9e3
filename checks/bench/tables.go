package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"ninefold/internal/wording"
)

// threeFigures keeps small numbers short and large ones whole.
func threeFigures(value float64) string {
	if value >= 99.95 {
		return wording.Count(int64(value + 0.5))
	}
	return fmt.Sprintf("%#.3g", value)
}

func (c comparison) row() string {
	name, theirs := c.against()
	ratios := c.ratios()
	return fmt.Sprintf("| %s | %s | %s | %s | **%s** | %s–%s |\n", c.work, threeFigures(median(c.ours.seconds)*1e6), name, threeFigures(median(theirs)*1e6),
		threeFigures(median(ratios)), threeFigures(slices.Min(ratios)), threeFigures(slices.Max(ratios)))
}

func tables(sections []section) string {
	var text strings.Builder
	for _, s := range sections {
		fmt.Fprintf(&text, "### %s\n\n| Work | Ninefold, µs | Against | Its µs | Ratio | Range |\n|---|--:|---|--:|--:|--:|\n", s.heading)
		for _, c := range s.comparisons {
			text.WriteString(c.row())
		}
		text.WriteString("\n")
	}
	return text.String()
}

// withRows puts each row in the place of the one for the same work, under the same heading.
func withRows(page string, sections []section) (string, error) {
	lines := slices.Collect(strings.Lines(page))
	for _, s := range sections {
		heading := slices.Index(lines, "### "+s.heading+"\n")
		for _, c := range s.comparisons {
			below := lines[heading+1:]
			at := slices.IndexFunc(below, func(line string) bool { return line[0] == '#' || strings.HasPrefix(line, "| "+c.work+" |") })
			if heading < 0 || at < 0 || below[at][0] == '#' {
				return "", fmt.Errorf("the page has no row %q under %q", c.work, s.heading)
			}
			below[at] = c.row()
		}
	}
	return strings.Join(lines, ""), nil
}

func updatePage(path string, sections []section) error {
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	page, err := withRows(string(old), sections)
	if err != nil {
		return err
	}
	return os.WriteFile(path, []byte(page), 0o644)
}
