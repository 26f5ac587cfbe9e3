package pipeline

import (
	"reflect"
	"testing"

	"ninefold/internal/testenv"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
	"ninefold/sudoku/generate"
	"ninefold/sudoku/solve"
)

func measured(t *testing.T, puzzle string, grading Grading) corpus.Row {
	t.Helper()
	row := corpus.Row{Puzzle: testenv.Grid(t, puzzle)}
	result := solve.Plain(row.Puzzle)
	row.Solutions, row.Solution = result.Count, corpus.Optional[sudoku.Grid]{Value: result.Solution, Valid: result.Count == 1}
	rows := []corpus.Row{row}
	must(t, Measure(t.Context(), rows, AllMeasures, grading))
	return rows[0]
}

func TestACappedCountHasOnlyAGradeThatItSettles(t *testing.T) {
	const puzzle = "020008090000490500093100800000082000000500168000610207008000013906001080051800000"
	for _, trial := range []struct {
		limit, expert int64
		loops         int64
		capped        bool
		grade         sudoku.Grade
	}{
		{13129, 100_000, 13129, false, sudoku.Hard},
		{13128, 100_000, 13128, true, sudoku.Ungraded},
		{11998, 12_000, 11998, true, sudoku.Ungraded},
		{11999, 12_000, 11999, true, sudoku.Expert},
	} {
		grading := DefaultGrading()
		grading.MaxLoops, grading.LoopEdges[2] = trial.limit, trial.expert
		row := measured(t, puzzle, grading)
		if row.Loops != corpus.Some(trial.loops) || row.LoopsCapped != trial.capped || row.Backtracks.Valid == trial.capped || row.LoopGrade != trial.grade {
			t.Errorf("%+v: loops %v, capped %v, backtracks %v, grade %q", trial, row.Loops, row.LoopsCapped, row.Backtracks, row.LoopGrade)
		}
	}
}

func TestOnlyUniquePuzzlesAreGraded(t *testing.T) {
	for puzzle, hasLoops := range map[string]bool{
		"1... .... .... ....": true,  // ambiguous
		"12.. ..3. .... ..4.": true,  // unsolvable
		"11.. .... .... ....": false, // clashing
	} {
		row := measured(t, puzzle, DefaultGrading())
		if row.Loops.Valid != hasLoops || row.LoopGrade != 0 || row.Rating.Valid || row.Technique != "" || row.Effort.Valid {
			t.Errorf("%s: %+v", puzzle, row)
		}
	}
}

func TestMeasuresReadBack(t *testing.T) {
	for measures := range AllMeasures + 1 {
		if parsed, err := ParseMeasures(measures.String()); parsed != measures || err != nil {
			t.Errorf("%s reads as %s, %v", measures, parsed, err)
		}
	}
	for _, text := range []string{"", "loop", "none,loops"} {
		_, err := ParseMeasures(text)
		mustFail(t, err, "loops,technique,effort,canonical")
	}
}

// A setting that went unrecorded would let a run resume, or a repair work, with another recipe.
func TestEverySettingIsRecordedAndReadsBack(t *testing.T) {
	covered := map[string]bool{}
	for _, recipe := range []generate.Spec{
		{RestartAfter: 7, Blanks: new(0), Symmetry: generate.Mirror, LoopGrade: sudoku.Easy, MaxLoops: 1 << 62},
		{Shape: sudoku.Latin6, Method: generate.Permutation, Relabel: true, Blanking: generate.Mask, KeepAmbiguous: true},
		{Method: generate.Uniform, Blanking: generate.Lines, Rounds: 2, LoopEdges: sudoku.Edges{100, 200, 300}},
		{TechniqueGrade: sudoku.Hard, Rating: generate.RatingRange{Low: 30, High: 40}, Technique: "x-wing", TechniqueEdges: sudoku.Edges{12, 30, 100}},
	} {
		recipe, err := recipe.Resolve()
		must(t, err)
		back, err := readSettings(recipeSettings(recipe))
		must(t, err)
		if !reflect.DeepEqual(back, recipe) {
			t.Errorf("%+v reads back as %+v", recipe, back)
		}
		for field, value := range reflect.ValueOf(recipe).Fields() {
			covered[field.Name] = covered[field.Name] || !value.IsZero()
		}
	}
	for field, set := range covered {
		if !set {
			t.Errorf("no recipe above sets %s", field)
		}
	}
}
