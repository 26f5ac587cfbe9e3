package formats

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestJSON(t *testing.T) {
	q := func(text string) string { return `"` + text + `"` }
	nested := func(puzzle string) string { return nestedArray(puzzle, "0", ",\n") }
	record := func(puzzle, solution string) string {
		return `{"puzzle": ` + q(puzzle) + `, "solution": ` + q(solution) + "}"
	}
	keyed := func(puzzle string) string {
		text := `{"id": 7`
		for i, char := range zeros(puzzle) {
			text += fmt.Sprintf(`, "c%d": %c`, i, char)
		}
		return text + "}"
	}
	var byColumn []string
	for i := range 81 {
		byColumn = append(byColumn, fmt.Sprintf(`{"row": %d, "col": %d, "value": %c}`, i%9, i/9, zeros(a)[i%9*9+i/9]))
	}
	both := []string{solved(a, aSolved), solved(b, bSolved)}
	run(t,
		reads("string", q(a), a),
		reads("strings", "["+q(a)+",\n"+q(b)+"]", a, b),
		reads("flat", flatArray(a, "null"), a),
		reads("flat, a line each", lines(flatArray(a, "-1"), flatArray(b, "0")), a, b),
		reads("nested", nested(a), a),
		reads("nine grids", "["+strings.Repeat(nested(a)+",", 8)+nested(b)+"]", a, a, a, a, a, a, a, a, b),
		reads("nine flat grids", "["+strings.Repeat(flatArray(a, "0")+",", 8)+flatArray(b, "0")+"]", a, a, a, a, a, a, a, a, b),
		reads("characters", `{"board": [["`+strings.Join(strings.Split(strings.TrimSpace(sheetOf(a, `","`, ".")), "\n"), `"],["`)+`"]]}`, a),
		reads("rows as strings", `{"grid": ["`+strings.Join(rowsOf(a), `", "`)+`"]}`, a),
		reads("records", "[\n"+record(a, aSolved)+",\n"+record(b, bSolved)+"\n]", both...),
		reads("JSON Lines", lines("// set", record(a, aSolved), "", record(b, bSolved)), both...),
		reads("one after another", strings.ReplaceAll(record(a, aSolved)+record(b, bSolved), ",", ",\n"), both...),
		reads("wrapped", `{"sudoku": "A set", "sizes": [9, 9], "puzzles": [`+record(a, aSolved)+","+record(b, bSolved)+"]}", both...),
		reads("deep", `{"newboard": {"grids": [{"value": `+nested(a)+`, "solution": `+nested(aSolved)+`}], "results": 1}}`, solved(a, aSolved)),
		reads("by level", `{"easy": [`+q(a)+`], "hard": [`+q(b)+","+q(c)+"]}", a, b, c),
		reads("by name", `{"first": `+q(a)+`, "second": `+q(b)+"}", a, b),
		reads("by column", `{"puzzles": [`+q(a)+","+q(b)+`], "solutions": [`+q(aSolved)+","+q(bSolved)+"]}", both...),
		reads("pandas", `{"puzzle": {"0": `+q(a)+`, "1": `+q(b)+`}, "solution": {"0": `+q(aSolved)+`, "1": `+q(bSolved)+"}}", both...),
		reads("pandas, with other names", `{"énigme": {"0": `+q(a)+`, "1": `+q(b)+`}, "réponse": {"0": `+q(aSolved)+`, "1": `+q(bSolved)+"}}", both...),
		reads("pandas, with a bad row", `{"x": {"0": `+q(a)+`, "1": `+q(b[:13])+"}}", a, "!line 1 has 13 cells"),
		reads("a column of other lists", `{"puzzle": [`+q(a)+strings.Repeat(","+q(a), 8)+`], "tags": [[1,2,3]`+strings.Repeat(",[1,2,3]", 8)+"]}", slices.Repeat([]string{a}, 9)...),
		reads("a list that is no column", `{"puzzles": [`+q(a)+`], "bonus": [`+q(b)+","+q(c)+"]}", a, b, c),
		reads("grids in strings, a line each", lines(fmt.Sprintf("%q", plainGrid(four)), fmt.Sprintf("%q", plainGrid(otherFour))), four, otherFour),
		reads("pandas, split", `{"columns": ["id", "puzzle", "solution"], "data": [[1,`+q(a)+","+q(aSolved)+"],[2,"+q(b)+","+q(bSolved)+"]]}", both...),
		reads("small", "["+nested(four)+","+flatArray(six, "0")+","+q(otherFour)+"]", four, six, otherFour),
		reads("cells as objects", `{"cells": [{"value": `+spread(zeros(a), `, "notes": []}, {"value": `)+"}]}", a),
		reads("a player's digits", `[{"val": 6, "isGiven": false}, {"val": `+spread(zeros(a[1:]), `}, {"val": `)+"}]", a),
		reads("cells by column", "["+strings.Join(byColumn, ",")+"]", a),
		reads("only the givens", "["+strings.Join(slices.DeleteFunc(slices.Clone(byColumn), func(cell string) bool { return strings.HasSuffix(cell, " 0}") }), ",")+"]", a),
		reads("rows with commas", `{"rows": ["`+strings.ReplaceAll(strings.TrimSpace(sheetOf(withEmptyRow(2), ",", "")), "\n", `", "`)+`"]}`, withEmptyRow(2)),
		reads("a size, but not of f-puzzles", `{"size": 9, "grid": `+nested(a)+`, "notes": {}}`, a),
		reads("rows of a table with lists", "[[1,"+flatArray(a, "0")+",2.5],[2,"+flatArray(b, "-1")+",3.5]]", a, b),
		reads("ratings are no grid", `{"ratings": [2.5`+strings.Repeat(", 3.1", 26)+`], "set": [`+q(a)+"]}", a),
		reads("keys that are sorted as text", "{"+strings.Join(slices.Sorted(strings.SplitSeq(strings.Trim(keyed(a), "{}"), ", ")), ",")+"}", a),
		reads("a key for each cell", "["+keyed(a)+","+keyed(b)+"]", a, b),

		reads("bad lines", lines(`{"puzzle": "`+a[:20], record(a, aSolved), `{"id": 3}`, `{"puzzle": null}`, record(b[1:], bSolved), "oops", record(b, bSolved)),
			"!line 1 is not valid JSON", both[0], "!line 3 has no puzzle under", "!line 4 has no puzzle", "!line 5 has 80 cells", "!line 6 is not valid JSON", both[1]),
		reads("bad items", "["+q(a)+",\n"+q("oops")+",\n"+flatArray(b[1:], "0")+",\n4.3e78,\n"+q(c)+"]", a, "!line 2 holds no puzzle", "!line 3 has 80 cells", "!line 4 was rounded", c),
		reads("ragged rows", strings.Replace(nested(a), ", 0],\n[", "],\n[0, ", 1), "!line 1 has 9 rows, but 8 cells in row 1"),
		reads("four rows", "["+flatArray(a[:9], "0")+strings.Repeat(","+flatArray(a[9:18], "0"), 3)+"]", "!line 1 has 4 rows of 9 cells"),
		reads("ten", strings.Replace(flatArray(a, "0"), "4", "10", 1), "!line 1 has '10' as cell 7"),
		reads("candidates", strings.NewReplacer("0", "[1,2]", "4", "[4]").Replace(nested(a)), "!line 1 h"),
		reads("two puzzles in a record", lines(`{"x":`+q(a)+`,"y":`+q(b)+"}", record(a, aSolved)), `!line 1 has puzzles under "x" and "y"`, both[0]),
		reads("cut off", "[\n"+record(a, aSolved)+",\n"+record(b, bSolved)[:120], both[0], "!!line 3 is not valid JSON: it is cut off"),
		reads("after a comment", "// a set\n"+strings.ReplaceAll("["+flatArray(a, "0")+"]", ",", ",\n"), a),
		reads("too few cells", `{"puzzle": [1, 2, 3]}`, "!line 1 has 3 cells"),
		reads("no puzzles", `{"name": "x"}`, "!!holds no puzzle"),
		reads("too deep", strings.Repeat("[", 100_000), "!!nests deeper than the limit"),
	)
	expectExtras(t, "[\n"+`{"id": 7, "tags": ["<x>", null], "puzzle": `+q(a)+`, "solution": null, "rating": 2.50}`+"]", `f:2 {"id":7,"tags":["<x>",null],"rating":2.50}`)
}

func TestALongJSONListKeepsItsOrder(t *testing.T) {
	const count = 1500
	item := `{"puzzle": ` + flatArray(b, "0") + "},\n"
	document := `{"first": [{"puzzle": "` + a + `"}], "rest": [` + strings.Repeat(item, count) + `{"puzzle": "` + c + `"}], "last": "` + a + `"}`
	expect(t, "long", document, Options{}, slices.Concat([]string{a}, slices.Repeat([]string{b}, count), []string{c, a})...)
}

func TestLongColumnsOfJSONWaitOnDisk(t *testing.T) {
	const count = 10_500
	var puzzles, solutions, want []string
	for i := range count {
		puzzles, solutions = append(puzzles, fmt.Sprintf(`"%d":"%s"`, i, []string{a, b}[i%2])), append(solutions, fmt.Sprintf(`"%d":"%s"`, i, []string{aSolved, bSolved}[i%2]))
		want = append(want, []string{solved(a, aSolved), solved(b, bSolved)}[i%2])
	}
	document := `{"solution":{` + strings.Join(solutions, ",") + `},"puzzle":{` + strings.Join(puzzles, ",") + "}}"
	expect(t, "pandas", document, Options{}, want...)
	expect(t, "by name", `{"set":{`+strings.Join(puzzles, ",")+"}}", Options{}, slices.Repeat([]string{a, b}, count/2)...)
	expect(t, "a list", `{"data":[`+strings.Repeat(`[1,"`+a+`"],`, count)+`[2,"`+b+`"]]}`, Options{}, append(slices.Repeat([]string{a}, count), b)...)
	for _, name := range []string{"TMPDIR", "TMP"} {
		t.Setenv(name, filepath.Join(t.TempDir(), "nowhere"))
	}
	expect(t, "no room", document, Options{}, "!!needs a temporary copy")
}

func TestOpenSudoku(t *testing.T) {
	game := func(puzzle string) string { return `<game data="` + zeros(puzzle) + `"/>` }
	saved := "version: 1&#10;"
	for i, char := range a {
		if char == '.' {
			saved += fmt.Sprintf("%c|1,2,|1|", aSolved[i])
		} else {
			saved += fmt.Sprintf("%c|-|0|", char)
		}
	}
	run(t,
		reads("pack", lines("<opensudoku>", "<name>"+c+"</name>", game(a), "<!-- "+game(c)+" -->", game(b[1:]), game(b), "</opensudoku>"), a, "!line 5 has 80 cells", b),
		reads("saved game", `<?xml version="1.0" encoding="ISO-8859-1"?><opensudoku version="2"><folder name="K`+"\xe4"+`se"><game data="`+saved+`"/></folder></opensudoku>`, a),
		reads("more fields", `<opensudoku version="3"><game cells_data="`+strings.NewReplacer(": 1", ": 5", "|1,2,|", "|0|6|0|", "|-|", "|0|0|0|").Replace(saved)+`"/></opensudoku>`, a),
		reads("cut off", lines("<opensudoku>", game(a))+game(b)[:50], a, "!!line 3 is not valid XML"),
		reads("other XML", `<?xml version="1.0"?><a/>`, "!!holds no puzzle"),
	)
	expectExtras(t, lines("<opensudoku>", `<folder name="Easy &amp; fun">`, `<game note="x" data="`+zeros(a)+`"/>`, "</folder>", game(b), "</opensudoku>"),
		`f:3 {"folder":"Easy & fun","note":"x"}`, "f:5 ")
}
