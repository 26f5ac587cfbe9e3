package generate

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"ninefold/internal/setting"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

func (s *Spec) gradingSettings() []setting.Setting {
	// The first release knew no typical loops, and its recipes must be recorded as it did.
	typical := edgesSetting(&s.TypicalLoopEdges, "typical-loop-edges", defaultTypicalLoopEdges, "typical loop counts", counts)
	typical = typical.Recorded(s.TypicalLoopGrade != sudoku.Ungraded || s.TypicalLoopEdges != defaultTypicalLoopEdges, typical.Value)
	return []setting.Setting{
		edgesSetting(&s.LoopEdges, "loop-edges", defaultLoopEdges, "loop counts", counts),
		edgesSetting(&s.TechniqueEdges, "technique-edges", rate.DefaultEdges(), "ratings", tenths),
		setting.Number(&s.MaxLoops, "max-loops", "stop counting a puzzle's loops at `N`", 1, math.MaxInt64).WithDefault(fmt.Sprint(defaultMaxLoops)),
		typical,
	}
}

// scale is how the edges of one measure are written.
type scale struct {
	parse  func(text string) (int64, error)
	format func(edge int64) any
}

var (
	counts = scale{
		func(text string) (int64, error) { return setting.ParseCount(text, 1, math.MaxInt64) },
		func(edge int64) any { return edge }}
	tenths = scale{
		func(text string) (int64, error) {
			tenths, err := setting.ParseCount(text+"e1", 1, 1000)
			if err != nil {
				return 0, fmt.Errorf("%q is not a rating: write it like 2.6", text)
			}
			return tenths, nil
		},
		func(edge int64) any { return rate.Rating(edge) }}
)

func edgesSetting(target *sudoku.Edges, name string, defaults sudoku.Edges, values string, scale scale) setting.Setting {
	written := func(edges sudoku.Edges) string {
		return fmt.Sprintf("%v,%v,%v", scale.format(edges[0]), scale.format(edges[1]), scale.format(edges[2]))
	}
	usage := "the lowest " + values + " `A,B,C` that are medium, hard and expert"
	return setting.Of(target, name, usage, func(text string) (edges sudoku.Edges, err error) {
		parts := strings.Split(text, ",")
		if len(parts) != len(edges) {
			return edges, fmt.Errorf("%q is not three %s: give the lowest that are medium, hard and expert", text, values)
		}
		for i, part := range parts {
			if edges[i], err = scale.parse(strings.TrimSpace(part)); err != nil {
				return edges, err
			}
			if i > 0 && edges[i] <= edges[i-1] {
				return edges, fmt.Errorf("%q does not rise: each edge must be above the one before", text)
			}
		}
		return edges, nil
	}).WithDefault(written(cmp.Or(*target, defaults))).Recorded(*target != sudoku.Edges{}, written(*target))
}
