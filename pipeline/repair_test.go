package pipeline

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
)

var quiet = Verification{Workers: 2, Start: func(int64) {}, Progress: func(int) {}, Notice: func(string) {}}

// faultsOf joins all that verification finds.
func faultsOf(t testing.TB, verification Verification, dir string) error {
	_, faults, err := verification.Verify(t.Context(), dir)
	return errors.Join(append(faults, err)...)
}

func mustRepair(t testing.TB, dir string, want int) {
	t.Helper()
	run, err := quiet.Repair(t.Context(), dir)
	must(t, err)
	made, err := complete(t.Context(), run)
	must(t, err)
	if made != want {
		t.Fatalf("the repair made %d rows, want %d", made, want)
	}
	must(t, faultsOf(t, quiet, dir))
}

func copyFile(t testing.TB, from, to string) {
	t.Helper()
	content, err := os.ReadFile(from)
	must(t, err)
	must(t, os.WriteFile(to, content, 0o666))
}

func editManifest(t testing.TB, dir, old, new string) {
	t.Helper()
	path := filepath.Join(dir, "manifest.json")
	content, err := os.ReadFile(path)
	must(t, err)
	if !bytes.Contains(content, []byte(old)) {
		t.Fatalf("the manifest has no %s", old)
	}
	must(t, os.WriteFile(path, bytes.Replace(content, []byte(old), []byte(new), 1), 0o666))
}

func TestVerifyNamesDamageAndRepairMendsIt(t *testing.T) {
	other := smallOrder(t)
	other.Seed = 2
	mustMake(t, other, 450)
	part := corpus.PartPath
	loseManifest := func(dir string) { must(t, os.Remove(filepath.Join(dir, "manifest.json"))) }
	for name, trial := range map[string]struct {
		harm   func(dir string)
		named  []string
		remade int
		aside  int
	}{
		"removed": {func(dir string) { os.Remove(part(dir, 1)); os.Remove(part(dir, 4)) },
			[]string{"part-00001.parquet is missing", "part-00004.parquet is missing"}, 150, 0},
		"all removed": {func(dir string) { os.RemoveAll(filepath.Join(dir, "puzzles")) }, []string{"part-00000.parquet is missing"}, 450, 0},
		"cut":         {func(dir string) { os.Truncate(part(dir, 2), 999) }, []string{"part-00002.parquet is damaged"}, 100, 1},
		"swapped": {func(dir string) {
			os.Rename(part(dir, 0), part(dir, 9))
			os.Rename(part(dir, 3), part(dir, 0))
			os.Rename(part(dir, 9), part(dir, 3))
		}, []string{"part-00000.parquet is misplaced", "part-00003.parquet is misplaced"}, 200, 2},
		"foreign": {func(dir string) { copyFile(t, part(other.Dir, 0), part(dir, 0)) },
			[]string{"part-00000.parquet is from another corpus: --seed is 2 there and 1 here"}, 100, 1},
		"stray": {func(dir string) {
			copyFile(t, part(dir, 0), part(dir, 5))
			copyFile(t, part(dir, 0), part(dir, 0)+" copy.parquet")
		},
			[]string{"part-00005.parquet is not part", "copy.parquet is not part"}, 0, 2},
		"no manifest":             {loseManifest, []string{"manifest.json is missing"}, 0, 0},
		"no manifest or last":     {func(dir string) { loseManifest(dir); os.Remove(part(dir, 4)) }, []string{"manifest.json"}, 50, 0},
		"no manifest and foreign": {func(dir string) { loseManifest(dir); copyFile(t, part(other.Dir, 0), part(dir, 0)) }, []string{"manifest.json"}, 100, 1},
		"manifest cut":            {func(dir string) { os.Truncate(filepath.Join(dir, "manifest.json"), 500) }, []string{"manifest.json is damaged"}, 0, 1},
		"manifest's seed":         {func(dir string) { editManifest(t, dir, `"seed": 1`, `"seed": 3`) }, []string{"--seed"}, 0, 1},
		"manifest's rows":         {func(dir string) { editManifest(t, dir, `"rows": 450`, `"rows": 400`) }, []string{"manifest.json is damaged"}, 0, 1},
		"manifest's digest":       {func(dir string) { editManifest(t, dir, `"digest": "`, `"digest": "0`) }, []string{"part-00000.parquet has another digest"}, 100, 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			order := smallOrder(t)
			mustMake(t, order, 450)
			trial.harm(order.Dir)
			mustFail(t, faultsOf(t, quiet, order.Dir), trial.named...)
			mustRepair(t, order.Dir, trial.remade)
			mustHold(t, order)
			if aside, _ := filepath.Glob(filepath.Join(order.Dir, "*.stray")); len(aside) != trial.aside {
				t.Errorf("set aside %v", aside)
			}
		})
	}
}

func TestRepairFinishesAnUnfinishedCorpus(t *testing.T) {
	order := smallOrder(t)
	shard := order
	shard.Shard = Shard{1, 2}
	mustMake(t, shard, 200)
	mustFail(t, faultsOf(t, quiet, order.Dir), "unfinished")
	mustRepair(t, order.Dir, 250)
	mustHold(t, order)
}

func TestGenerateRemakesDamagedPartsButLeavesForeignOnes(t *testing.T) {
	order, other := smallOrder(t), smallOrder(t)
	other.Seed = 2
	mustMake(t, order, 450)
	mustMake(t, other, 450)
	must(t, os.Truncate(corpus.PartPath(order.Dir, 1), 100))
	mustMake(t, order, 100)
	mustHold(t, order)
	copyFile(t, corpus.PartPath(other.Dir, 1), corpus.PartPath(order.Dir, 1))
	_, err := carryOut(t.Context(), order)
	mustFail(t, err, "part-00001.parquet is from another corpus")
}

// forge writes a corpus whose digests are right, whatever its rows and origin say.
func forge(t testing.TB, sequence Sequence, change func(*corpus.Origin, []corpus.Row)) string {
	t.Helper()
	origin, err := sequence.Origin()
	must(t, err)
	rows, err := sequence.Rows(t.Context(), 0, 20)
	must(t, err)
	origin.PartRows = 10
	change(&origin, rows)
	dir := filepath.Join(t.TempDir(), "corpus")
	writer, err := corpus.Create(dir, corpus.Fresh, origin)
	must(t, err)
	defer writer.Close()
	must(t, writer.Write(rows))
	must(t, writer.Finish())
	return dir
}

func TestVerifyProvesRowsThatMatchTheirDigest(t *testing.T) {
	sequence := quickest
	sequence.Measures = AllMeasures
	deep := quiet
	deep.Deep = true
	for want, trial := range map[string]struct {
		verification Verification
		harm         func(row, neighbour *corpus.Row)
	}{
		"has several solutions, but is recorded with one": {quiet, func(row, _ *corpus.Row) { row.Puzzle = sudoku.Grid{} }},
		"does not solve":           {quiet, func(row, neighbour *corpus.Row) { row.Solution = neighbour.Solution }},
		"solution is missing":      {quiet, func(row, _ *corpus.Row) { row.Solution.Valid = false }},
		"the recipe asks":          {quiet, func(row, _ *corpus.Row) { row.Puzzle, row.Solutions = sudoku.Grid{}, 2 }},
		"loops is recorded as 5,":  {deep, func(row, _ *corpus.Row) { row.Loops.Value = 5 }},
		"rating is recorded as 0.": {deep, func(row, _ *corpus.Row) { row.Rating = corpus.Some(0.5) }},
		"effort is recorded as nu": {deep, func(row, _ *corpus.Row) { row.Effort.Valid = false }},
		"canonical is recorded":    {deep, func(row, neighbour *corpus.Row) { row.Canonical = neighbour.Canonical }},
	} {
		dir := forge(t, sequence, func(_ *corpus.Origin, rows []corpus.Row) { trial.harm(&rows[13], &rows[14]) })
		mustFail(t, faultsOf(t, trial.verification, dir), "part-00001.parquet: row 13: ", want)
		run, err := trial.verification.Repair(t.Context(), dir)
		must(t, err)
		_, err = complete(t.Context(), run)
		must(t, err)
		mustHold(t, Order{Sequence: sequence, Dir: dir, Count: 20})
	}
}

func TestAnotherRevisionIsReadButNotAddedTo(t *testing.T) {
	sequence := quickest
	sequence.Measures = Loops | Effort
	dir := forge(t, sequence, func(origin *corpus.Origin, rows []corpus.Row) {
		origin.Revisions["effort"]--
		rows[0].Effort.Value++
	})
	var notices []string
	deep := quiet
	deep.Deep, deep.Notice = true, func(text string) { notices = append(notices, text) }
	must(t, faultsOf(t, deep, dir))
	if len(notices) != 1 {
		t.Fatalf("notices: %q", notices)
	}
	mustFail(t, errors.New(notices[0]), "effort is skipped")

	order := Order{Sequence: sequence, Dir: dir, Count: 20, PartRows: 10}
	mustMake(t, order, 0)
	order.Count = 30
	_, err := carryOut(t.Context(), order)
	mustFail(t, err, "effort revision")
	must(t, os.Remove(corpus.PartPath(dir, 1)))
	_, err = quiet.Repair(t.Context(), dir)
	mustFail(t, err, "effort revision", "part-00001.parquet is missing")
}

func TestAnImportedCorpusGetsItsManifestBackButNoParts(t *testing.T) {
	imported := func(origin *corpus.Origin, _ []corpus.Row) { origin.MadeBy, origin.Seed = "grade", nil }
	dir := forge(t, quickest, imported)
	want := readAll(t, dir)
	must(t, os.Remove(filepath.Join(dir, "manifest.json")))
	mustRepair(t, dir, 0)
	if !slices.Equal(readAll(t, dir), want) {
		t.Error("other rows after the repair")
	}
	_, err := carryOut(t.Context(), Order{Sequence: quickest, Dir: dir, Count: 20})
	mustFail(t, err, "made by grade")

	must(t, os.Remove(corpus.PartPath(dir, 1)))
	_, err = quiet.Repair(t.Context(), dir)
	mustFail(t, err, "part-00001.parquet is missing", "cannot be made again")
	must(t, os.Remove(filepath.Join(dir, "manifest.json")))
	_, err = quiet.Repair(t.Context(), dir)
	mustFail(t, err, "the parts after puzzles/part-00000.parquet")
}

func TestANewerFormatIsRefusedByName(t *testing.T) {
	order := smallOrder(t)
	mustMake(t, order, 450)
	editManifest(t, order.Dir, `"format_version": 1`, `"format_version": 3`)
	editManifest(t, order.Dir, `"rows": 450`, `"rows": ["anything"]`)
	_, runErr := carryOut(t.Context(), order)
	_, repairErr := quiet.Repair(t.Context(), order.Dir)
	for _, err := range []error{faultsOf(t, quiet, order.Dir), runErr, repairErr} {
		mustFail(t, err, "format version 3", "newer Ninefold")
	}
}
