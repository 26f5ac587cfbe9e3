package play

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"ninefold/pipeline/corpus"
)

const longestLabel = 160

// FromRow labels an imported puzzle with its name and author, and with its file and line.
// A page gets handed on, so the folder stays out, and so do other columns, which may give the answer away.
func FromRow(row *corpus.Row) Puzzle {
	var columns map[string]any
	_ = json.Unmarshal([]byte(row.Extra), &columns) // most rows have no extra columns
	var parts []string
	for _, wanted := range []string{"name", "title", "label", "author"} {
		for _, key := range slices.Sorted(maps.Keys(columns)) {
			if text, _ := columns[key].(string); text != "" && strings.EqualFold(key, wanted) {
				parts = append(parts, text)
			}
		}
	}
	if row.Source != "" && !strings.HasPrefix(row.Source, "argument:") && !strings.HasPrefix(row.Source, "stdin:") {
		parts = append(parts, filepath.Base(row.Source))
	}
	label := []rune(strings.Join(parts, " · "))
	if len(label) > longestLabel {
		label = append(label[:longestLabel-1], '…')
	}
	return Puzzle{Grid: row.Puzzle, Label: string(label)}
}
