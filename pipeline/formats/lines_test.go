package formats

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func soloOf(puzzle string) (id string) {
	run := 0
	for i, char := range puzzle + "!" {
		switch {
		case char == '.':
			run++
			continue
		case run > 0:
			id += string(rune('a' + run - 1))
		case i > 0 && char != '!':
			id += "_"
		}
		id, run = id+string(char), 0
	}
	return strings.TrimSuffix(id, "!")
}

func TestOnePuzzleALine(t *testing.T) {
	run(t,
		reads("blanks", lines(a, zeros(b), blanked(c, "_"), blanked(a, "*"), blanked(b, "-"), blanked(c, "X"), blanked(a, "x")), a, b, c, a, b, c, a),
		reads("comments and a count", lines("# from a forum, 2026", "#"+c, "3", a, "", "  "+b+"  ", "// end"), a, b),
		reads("numbers before", lines("1 "+a, "2. "+b, "3)\t"+c, "123456789012 "+zeros(a), "1234123412341234 "+b, strings.Repeat("12", 18)+" "+c), a, b, c, a, b, c),
		reads("hashes before", lines("9f86d081884c7d659a2feaa0c55ad015a3bf4f1b "+a+" 2.5", strings.Repeat("7", 64)+" "+b), a, b),
		reads("words after", lines(a+" ED=7.1/1.2/1.2", b+"#Easy", c+";1234;someone;22;", a+" # like "+b), a, b, c, a),
		reads("solution after", lines(a+":1:"+aSolved, b+" "+bSolved, cSolved+" "+c), solved(a, aSolved), solved(b, bSolved), solved(c, cSolved)),
		reads("wrong solution after", lines(a+" "+bSolved), solved(a, bSolved)),
		reads("damaged solution after", lines(a+" "+aSolved[1:], b+" 2.47539E+80"), a+" # its solution has 80 cells", b+" # its solution was rounded"),
		reads("answers below", lines(a, aSolved, b, bSolved, bSolved), solved(a, aSolved), solved(b, bSolved), bSolved),
		reads("another grid below", lines(a, bSolved, bSolved), a, bSolved, bSolved),
		reads("one solution of many below", lines("6"+strings.Repeat(".", 80), aSolved), "6"+strings.Repeat(".", 80), aSolved),
		reads("announced answer", lines("Puzzle: "+a, "Solution: "+bSolved, "Puzzle:", b, "Solution:", bSolved), solved(a, bSolved), solved(b, bSolved)),
		reads("groups", lines(strings.Join(rowsOf(a), " "), strings.Join(rowsOf(b), "/"), spread(zeros(c), " "), "17 "+strings.Join(groupsOf(a, 3), "|")+" easy"), a, b, c, a),
		reads("titles", lines("My puzzles of 25.12.2026", "=====", a, "", "Harder ones", b, strings.Repeat("-", 80), "Puzzle 3", c), a, b, c),
		reads("slashes for blanks", lines(blanked(a, "/"), "////////////", blanked(c, "/")), a, c),
		reads("other comments", lines("% set 1, gentle", a, "% set 2", b, "-- the last", c), a, b, c),
		reads("HoDoKu's placed digits", lines(":0000:x:+6+1"+a[2:]+":::", ":0100:5:"+b+":512:"), a, b),
		reads("a game that Solo saved", lines("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection", "PARAMS  :3:2x2", "CPARAMS :5:3x3db", "DESC    :60:"+soloOf(a), "MOVE    :6:R0,0,6"), a),
		reads("names", lines("Morning", a, "Noon", b, "Night", c), a, b, c),
		reads("post", lines("Hello all, I am stuck on this one", "[code]"+a+"[/code]", "Any hints? I tried r4c7 = 3.", "Thanks"), a),
		reads("Markdown table", lines("| no | puzzle |", "|---|---|", "| 1 | `"+a+"` |", "| 2 | `"+b+"` |"), a, b),
		reads("links", lines("https://example.org/s?id=77&bd="+zeros(a)+"&x=1", "http://example.org/#"+b, "see <https://example.org/p/"+c+">"), a, b, c),
		reads("Solo", lines("3x3:"+soloOf(a), "3x3db:"+soloOf(b), "2x3:"+soloOf(six), "2x2:"+soloOf(four), "https://example.org/solo.html#3x3:"+soloOf(c)), a, b, six, four, c),
		reads("empty and full", lines(strings.Repeat("0", 81), bSolved, strings.Repeat(".", 81)), strings.Repeat(".", 81), bSolved, strings.Repeat(".", 81)),
		reads("clashing givens", lines("11"+strings.Repeat("0", 79)), "11"+strings.Repeat(".", 79)),
		reads("word processor", lines(blanked(strings.ReplaceAll(a, "...", "…"), "·"), "\u00a0"+b+"\u200b", "\ufeff"+c, "\x1a"), a, b, c),
	)
}

func TestABadLineIsNamedAndShiftsNothing(t *testing.T) {
	for bad, message := range map[string]string{
		b[1:]:                         "has 80 cells, 81 are needed",
		b + "1":                       "has 82 cells",
		b + c[:80]:                    "has 161 cells",
		b[:9]:                         "has 9 cells",
		b[:25]:                        "has 25 cells",
		b[:36]:                        "has 36 cells",
		"7 " + b[1:]:                  "has 80 cells",
		b[1:] + " 7":                  "has 80 cells",
		b[1:] + " " + bSolved:         "has 80 cells",
		b[:30] + " " + bSolved:        "has 30 cells",
		b[:36] + " " + b[36:]:         "has 81 cells in uneven groups",
		"1234123412341234 " + b[1:]:   "has 80 cells",
		"1 " + spread(b, " "):         "has 82 cells",
		b[:11] + "O" + b[12:]:         "has 'O' as cell 12",
		blanked(b[1:], "?"):           "has 80 cells",
		b[:40] + blanked(b[40:], "o"): "has 'o'",
		b + " " + c:                   "holds 2 puzzles",
		"4.05E+79":                    "was rounded by a spreadsheet",
		"4,05E+79":                    "was rounded by a spreadsheet",
		zeros(a)[6:]:                  "has 75 cells, 81 are needed: if a spreadsheet dropped",
		zeros(c)[:79] + ".0":          "was rounded",
		cSolved[:15] + zeros(strings.Repeat(".", 66)): "was rounded",
		strings.Repeat("12345678.", 81):               "holds pencil marks",
		strings.Repeat("12 345 6 ", 27):               "holds pencil marks",
		"https://example.org/?s=" + b[1:]:             "has 80 cells",
		"3x3:" + soloOf(b[1:]):                        "has 80 cells",
		"3x2:" + soloOf(six):                          "is a Solo id with boxes of 3x2",
		"3x3#123456789":                               "is a random seed",
		flatArray(b[1:], "0"):                         "has 80 cells",
	} {
		expect(t, "in the middle", lines(a, bad, c), Options{}, a, "!line 2 "+message, c)
		expect(t, "first", lines(bad, a, c), Options{}, "!line 1 "+message, a, c)
		expect(t, "last", lines(a, c, bad), Options{}, a, c, "!line 3 "+message)
	}
	run(t,
		reads("words", lines(a, "not a puzzle", "12345", c), a, "!line 2 holds no puzzle", "!line 3 has 5 cells", c),
		reads("words under a header", lines("puzzle", "oops", a, c), "!line 2 holds no puzzle", a, c),
		reads("only bad lines", lines(a[1:], b[2:]), "!line 1 has 80", "!line 2 has 79"),
	)
}

func TestSizeIsToldFromTheCells(t *testing.T) {
	vague, fragment := "1"+strings.Repeat(".", 15), ".......1....2..."
	run(t,
		reads("4 × 4", lines(four, fourSolved, vague, "2... .1.. ..1. ..32", otherFour), solved(four, fourSolved), vague, four, otherFour),
		reads("four of them are no grid", lines(four, otherFour, four, otherFour), four, otherFour, four, otherFour),
		reads("6 × 6", lines(six+" "+sixSolved, "12 "+zeros(six)+" easy"), solved(six, sixSolved), six),
		reads("mixed", lines(four, six, a), four, six, a),
		reads("damaged among small", lines(four, four[1:], "5"+four[1:], four), four, "!line 2 has 15 cells", "!line 3 has 16 cells, but r1c1 holds 5", four),
		reads("a 9 × 9 cut to 16", lines(fragment, a), "!line 1 has 16 cells, but the file's other puzzles are larger", a),
		reads("a 9 × 9 cut to 36", lines(a, fragment+fragment+"...."), a, "!line 2 has 36 cells, but the file's other"),
		reads("four rows of a grid", lines(rowsOf(a)[:4]...), "!line 1 starts a grid of 4 rows, 9 are needed"),
	)
	expect(t, "--size 4", lines(fragment, a), Options{Size: 4}, fragment, "!line 2 has 81 cells, 16 are needed for --size 4")
	expect(t, "--size 9", lines(four, a), Options{Size: 9}, "!line 1 has 16 cells, 81 are needed for --size 9", a)
	records, _ := readAll(strings.NewReader(lines(a, six, plainGrid(four))), Options{Rules: "latin", Size: 0}, 9)
	if len(records) != 3 || !records[0].Puzzle.Shape.Latin() || !records[1].Puzzle.Shape.Latin() || !records[2].Puzzle.Shape.Latin() {
		t.Errorf("--rules latin gave %v", records)
	}
}

func TestTheRestOfALineIsKept(t *testing.T) {
	expectExtras(t, lines("# set", "ab12 "+a+"  2.5", b+" ED=1.2/1.2", c+":1:"+cSolved, a),
		`f:2 {"before":"ab12","after":"2.5"}`, `f:3 {"after":"ED=1.2/1.2"}`, `f:4 {"after":"1"}`, "f:5 ")
	expectExtras(t, lines(`"`+flatArray(a, "0")+`",`), "f:1 ")
}

func TestTypedPuzzles(t *testing.T) {
	for _, typed := range []string{a, zeros(a), strings.Join(rowsOf(a), " "), boxed(a), "3x3:" + soloOf(a),
		"https://example.org/?s=" + zeros(a), nestedArray(a, "0", ",\n"), strings.Join(rowsOf(a), "/")} {
		if grid, err := ParsePuzzle(typed, Options{}); err != nil || grid.String() != a || !LooksTyped(typed) {
			t.Errorf("%s gave %s, %v, looks typed: %v", typed, grid, err, LooksTyped(typed))
		}
	}
	for typed, want := range map[string]string{a[1:]: "has 80 cells", "q" + a[1:]: "'q' as cell 1", lines(a, b): "2 puzzles", four[1:]: "15 cells"} {
		if _, err := ParsePuzzle(typed, Options{}); err == nil || !strings.Contains(err.Error(), want) || !LooksTyped(typed) {
			t.Errorf("%s gave %v, want %q", typed, err, want)
		}
	}
	for _, name := range []string{"puzzles.txt", "../../2026-12-25_08-20-27/set.csv", "set-20261225-082027.txt"} {
		if LooksTyped(name) {
			t.Errorf("%s looks like a puzzle", name)
		}
	}
}

func TestWhatStandsInAPuzzlesPlaceIsNoTitleOrComment(t *testing.T) {
	run(t,
		reads("letters for blanks", lines(a[:9]+blanked(a[9:], "o"), b, c), "!line 1", b, c),
		reads("after an empty line", lines(a, "", b[:9]+blanked(b[9:], "o"), "", c), a, "!line 3", c),
		reads("spreadsheet errors", lines("#VALUE!", a, "#N/A", "# a remark", b), `!line 1 holds no puzzle, but "#VALUE!"`, a, "!line 3", b),
		reads("under the next label", lines("Puzzle 1: "+a, "Level: easy", "Puzzle 2: "+b[:17], "Puzzle 3: to come", "Puzzle 4: "+c),
			a, "!line 3 has 17 cells", `!line 4 holds no puzzle, but "to come"`, c),
		reads("in a table", lines("puzzle,level", a+",1", "#REF!,2", b+",3"), a, `!line 3 holds no puzzle, but "#REF!"`, b),
	)
}

func TestAListIsReadWholeOrNotAtAll(t *testing.T) {
	quoted := func(puzzle string) string { return "['" + blanked(spread(puzzle, "', '"), "") + "']" }
	run(t,
		reads("among other things", lines("7 "+flatArray(a, "None")+" 2.5", "Puzzle 2: "+nestedArray(b, "-1", ", ")+",", quoted(c)+" # hard"), a, b, c),
		reads("with its solution", lines("1 "+nestedArray(a, "null", ",")+" "+nestedArray(aSolved, "", ",")), solved(a, aSolved)),
		reads("in a remark", lines(a+" [[1, 2], [3, 4, 5], [6], [7, 8, 9, 1]]"), a),
		reads("a number before 80 cells", lines(a, "1 "+flatArray(b[1:], "0"), "2. "+spread(zeros(b[1:]), " "), "3 "+quoted(b[1:])), a, "!line 2 has 80", "!line 3 has", "!line 4 has 80"),
		reads("a row too many", lines(a, `["`+strings.Join(rowsOf(b), `", "`)+`", "1"]`, c), a, "!line 2 has 82 cells", c),
		reads("cut short before its solution", lines(a, flatArray(b[:40], "0")+" "+flatArray(bSolved, "")), a, "!line 2 has 40 cells"),
		reads("ratings are no rows", strings.Repeat("1\t"+spread(a+"1", " ")+" ED=7.1/1.2/1.2\n", 9), slices.Repeat([]string{"!line"}, 9)...),
	)
}

func TestTheSolutionOfACutPuzzleIsNotTakenForIt(t *testing.T) {
	grouped := func(cells string) string { return strings.Join(groupsOf(cells, 9), " ") }
	run(t,
		reads("in groups", lines("3 "+grouped(b[:13])+" "+grouped(bSolved)), "!line 1 has"),
		reads("in a row of JSON", `[[1, "`+b[:13]+`", "`+bSolved+`"]]`, "!line 1 has 13 cells"),
		reads("as a list in a row of JSON", "[[1, "+flatArray(b[:9], "0")+", "+flatArray(bSolved, "0")+"]]", "!line 1 has 9 cells"),
		reads("small", `[["`+four[1:]+`", "`+fourSolved+`"]]`, "!line 1 has 15 cells"),
		reads("after an answer", lines(flatArray(a, "0")+" "+flatArray(aSolved, "0"), flatArray(b[:30], "0")+" "+flatArray(bSolved, "0")),
			solved(a, aSolved), "!line 2 has 30 cells"),
		reads("nor lost from the next line", lines(flatArray(a, "0"), flatArray(b[:30], "0"), flatArray(cSolved, "0")), a, "!line 2 has 30 cells", cSolved),
		reads("an id or a time is no piece", lines("0000000001 "+aSolved, "2000-01-01 "+bSolved, "2000-01-01 10:00:00 "+cSolved), aSolved, bSolved, cSolved),
		reads("nor in JSON", `[["0000000001", "`+aSolved+`"]]`, aSolved),
	)
}

func TestAnExtraCellThatShiftsTheRowsIsNamed(t *testing.T) {
	shifted, clashing := groupsOf(c[:4]+"."+c[4:], 9), "11"+strings.Repeat(".", 79)
	run(t,
		reads("in groups", lines(a, strings.Join(shifted, " ")+" easy"), a, "!line 2 has cells left over"),
		reads("in a string", fmt.Sprintf("[%q, %q]", a, lines(shifted...)), a, "!line 1 has cells left over"),
		reads("a rating is no cell", lines(strings.Join(rowsOf(c), " ")+" 3"), c),
		reads("a clash alone is read", fmt.Sprintf("[%q, %q]", boxed(clashing), plainGrid(clashing)), clashing, clashing),
	)
}
