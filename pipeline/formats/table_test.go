package formats

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func numbers(format string, from, count int) string {
	var names []string
	for i := range count {
		names = append(names, fmt.Sprintf(format, from+i))
	}
	return strings.Join(names, ",")
}

func TestTables(t *testing.T) {
	both := []string{solved(a, aSolved), solved(b, bSolved)}
	byText, cellsByText := slices.Sorted(strings.SplitSeq(numbers("%d", 0, 81), ",")), []string{}
	for _, name := range byText {
		cell, _ := strconv.Atoi(name)
		cellsByText = append(cellsByText, zeros(a)[cell:cell+1])
	}
	run(t,
		reads("quizzes", lines("quizzes,solutions", zeros(a)+","+aSolved, zeros(b)+","+bSolved), both...),
		reads("solution first", lines("ANSWER; Question ;rating", aSolved+";"+a+";2,5", bSolved+";"+b+";2,5"), both...),
		reads("clues is a count", lines("id,puzzle,solution,clues,difficulty", "1,"+a+","+aSolved+",27,2.2", "2,"+b+","+bSolved+",23,0.0"), both...),
		reads("puzzle is a number", lines("Puzzle\tGrid\tSolved", "1\t"+a+"\t"+aSolved, "2\t"+b+"\t"+bSolved), both...),
		reads("no header", lines("1,"+aSolved+","+a, "2,"+bSolved+","+b), both...),
		reads("unknown names", lines("x,y", a+","+aSolved, b+","+bSolved), both...),
		reads("pandas without names", lines(",0,1", "0,"+a+","+aSolved, "1,"+b+","+bSolved), both...),
		reads("R", lines(`"puzzle","solution"`, `"1","`+a+`","`+aSolved+`"`, `"2","`+b+`","`+bSolved+`"`), both...),
		reads("pipes", lines("id|puzzle|solution", "1|"+a+"|"+aSolved, "2|"+b+"|"+bSolved), both...),
		reads("titles", lines("sep=;", "Sudoku;;", "Exported;25.12.2026;", ";;", "Nr;Rätsel;Lösung", "1;"+a+";"+aSolved, ";;", "", "2;"+b+";"+bSolved, ";;"), both...),
		reads("joined files", lines("puzzle,solution", a+","+aSolved, "\ufeffpuzzle,solution", "# part 2", "#"+c+","+cSolved, b+","+bSolved), both...),
		reads("kept as text", lines("puzzle,n", `="`+zeros(a)+`",1`, "'"+zeros(b)+",2", ` "`+c+`" ,3`), a, b, c),
		reads("lists", lines("n,puzzle", `1,"`+nestedArray(a, "0", ", ")+`"`, `2,"`+strings.ReplaceAll(nestedArray(b, "0", "\n "), ",", "")+`"`, `3,"`+spread(zeros(c), ",")+`"`), a, b, c),
		reads("drawings", lines("n,puzzle", `1,"`+boxed(a)+`"`, `2,"`+plainGrid(b)+`"`, `3,"`+withLine(plainGrid(b), 2, "1.2")+`"`), a, b, "!line 26 holds a grid whose line 2 has 3 cells"),
		reads("full grids with names", lines("name,puzzle", "x,"+a, "y,"+aSolved), a, aSolved),
		reads("small", lines("puzzle,solution", four+","+fourSolved, six+","+sixSolved), solved(four, fourSolved), solved(six, sixSolved)),
		reads("81 columns", lines(numbers("%d", 0, 81), spread(zeros(a), ","), blanked(spread(b, ","), "")), a, b),
		reads("81 columns sorted as text", lines(strings.Join(byText, ","), strings.Join(cellsByText, ",")), a),
		reads("81 columns and an index", lines(","+numbers("c%d", 1, 81)+",level", "0,"+spread(zeros(a), ",")+",1", "1,"+spread(zeros(b), ",")+",2"), a, b),
		reads("81 columns, no header", lines(blanked(spread(a, ","), ""), blanked(spread(b, ","), "")), a, b),
		reads("a number and 81 columns", lines("0,"+blanked(spread(c, ","), ""), "1,"+blanked(spread(a, ","), "")), c, a),
		reads("81 columns and a separator", lines(blanked(spread(c, ","), "")+",", blanked(spread(a, ","), "")+","), c, a),
		reads("a number and 81 cells with spaces", lines("1 "+spread(zeros(c), " "), "2 "+spread(zeros(a), " ")), c, a),
		reads("NumPy's 81 columns", strings.Repeat(spread(zeros(a), ".000000000000000000e+00,")+".000000000000000000e+00\n", 2), a, a),
		reads("162 columns", lines(numbers("p%d", 0, 81)+","+numbers("s%d", 0, 81), spread(zeros(a)+aSolved, ","), spread(zeros(b)+bSolved, ",")), both...),
	)
}

func TestDamagedTables(t *testing.T) {
	run(t,
		reads("first record", lines("id,puzzle", "1,oops", "2,", "3,"+a[1:], "4,"+b), "!line 2 holds no puzzle", "!line 3 has no puzzle", "!line 4 has 80 cells", b),
		reads("first record, no header", lines("1,oops,"+aSolved, "2,"+b+","+bSolved, "3,"+c+","+cSolved), "!line 1 holds no puzzle", solved(b, bSolved), solved(c, cSolved)),
		reads("all rounded", lines("quizzes;solutions", "4,30021E+78;8,64371E+80"), "!line 2 was rounded by a spreadsheet"),
		reads("puzzles lost", lines("puzzle,x", ","+aSolved, ","+bSolved), "!line 2 has no puzzle", "!line 3 has no puzzle"),
		reads("solution rounded", lines("puzzle,solution", a+",6.12978E+80", b+",", c+","+cSolved[:15]+strings.Repeat("0", 66)), a+" # its solution was rounded", b, c+" # its solution was rounded"),
		reads("lost field", lines("id,puzzle,solution", a+","+aSolved, "2,"+b+","+bSolved, "3,"+c+","+cSolved), "!line 2 has 2 fields", solved(b, bSolved), solved(c, cSolved)),
		reads("two stray quotes", lines("puzzle,name", a+`,"Big one`, b+",plain", c+`,Small 6"`), a, b, c),
		reads("two stray quotes before the puzzles", lines("name,puzzle", `"Big one,`+a, `Small 6",`+b, "plain,"+c), a, b, c),
		reads("a puzzle in a remark", lines("puzzle,remark", a+`,"harder, like`, b+`"`, c+",none"), a, c),
		reads("quote never closed", lines("name,puzzle", `"five,`+a, `5" grid,`+b, `"x",`+c), a, b, c),
		reads("two puzzle columns", lines("x,y", a+","+b), `!!has puzzles in "x" and "y": choose one with --column`),
		reads("one name twice", lines("puzzle,puzzle", a+","+b), "!!has puzzles in"),
		reads("a name like a comment", lines("name,puzzle", "#b,"+a[1:], "c,"+c), "!line 2 has 80 cells", c),
		reads("no puzzles", lines("name,age", "x,1"), "!!holds no puzzle"),
		reads("header alone", lines("puzzle,solution"), "!!holds no puzzle: its table has a header"),
		reads("a title among 81 columns", lines("1,"+blanked(spread(a, ","), ""), "Part two"+strings.Repeat(",", 81), "2,"+blanked(spread(b, ","), "")), a, "!line 2 has no puzzle", b),
		reads("80 columns", lines(numbers("c%d", 0, 81), spread(zeros(a), ","), spread(zeros(b[1:]), ",")), a, "!line 3 has 80 fields, 81 are needed"),
	)
}

func TestColumnAndFormatSettleADoubt(t *testing.T) {
	table := lines("x,Y,puzzle", a+","+b+","+c)
	expect(t, "name", table, Options{Column: "y"}, b)
	expect(t, "position", table, Options{Column: "1"}, a)
	expect(t, "unknown", table, Options{Column: "z"}, `!!has no column "z": its columns are "x", "Y" and "puzzle"`)
	expect(t, "solutions", lines("puzzle,solution", a+","+aSolved), Options{Column: "solution"}, aSolved)
	expect(t, "spaces", lines(a+" "+b, b+" "+c), Options{Column: "2"}, b, c)
	expect(t, "a file without columns", lines(a, b), Options{Column: "y"}, a, b)
	expect(t, "one column", lines("mine", a), Options{Column: "mine"}, a)
	expect(t, "key", `{"x":"`+a+`","y":"`+b+`"}`, Options{Column: "y"}, b)
	expect(t, "no such key", lines(`{"x":"`+a+`"}`, `{"y":"`+b+`"}`), Options{Column: "y"}, `!line 1 has no key "y"`, b)
	expect(t, "csv", lines("puzzle", a), Options{Format: "csv"}, a)
	expect(t, "lines", lines("Title", a, rowsOf(b)[0]), Options{Format: "lines"}, a, "!line 3 has 9 cells")
	expect(t, "not Parquet", a, Options{Format: "parquet"}, "!!is not in the format parquet")
	expect(t, "not JSON", a, Options{Format: "json"}, "!!line 1 is not valid JSON")
	expect(t, "unknown format", a, Options{Format: "sdk"}, "!!unknown input format")
}

func TestTheAnswersColumn(t *testing.T) {
	model := Options{AnswerColumn: "model"}
	table := lines("model,grid,solution", b+","+a+","+aSolved, "I cannot tell,"+b+","+bSolved, "7,"+c+","+cSolved)
	expect(t, "table", table, model, solved(a, b), b+" # its solution holds no puzzle", c+" # its solution has 1 cell")
	expect(t, "JSON", lines(`{"x":"`+a+`","model":`+flatArray(aSolved, "0")+"}", `{"x":"`+b+`"}`), model, solved(a, aSolved), b)
	expect(t, "by position", lines(a+" "+b), Options{AnswerColumn: "2"}, solved(a, b))
	for _, content := range []string{table, lines(a), plainGrid(a), sheetOf(a, ",", ""), `{"puzzle":"` + a + `"}`, `["` + a + `"]`} {
		records, err := readAll(strings.NewReader(content), Options{AnswerColumn: "mine"}, 3)
		if err == nil || !strings.Contains(err.Error(), `"mine"`) || len(records) > 0 {
			t.Errorf("%s gave %d records and %v", content, len(records), err)
		}
	}
}

func TestAnEmptySolutionIsToldFromNone(t *testing.T) {
	for content, want := range map[string]string{
		lines("puzzle,solution", a+",", b+","+bSolved, c+",n/a", a+",12"):                                            "[true false true false]",
		lines("puzzle,level", a+",", b+",2"):                                                                         "[false false]",
		lines(`{"puzzle":"`+a+`","answer":null}`, `{"puzzle":"`+b+`","answer":"`+bSolved+`"}`, `{"puzzle":"`+c+`"}`): "[true false true]",
	} {
		records, _ := readAll(strings.NewReader(content), Options{}, 3)
		var got []bool
		for _, record := range records {
			got = append(got, record.SolutionEmpty)
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%sgave %v, want %s", content, got, want)
		}
	}
}

func TestOtherColumnsAreKept(t *testing.T) {
	expectExtras(t, lines("name,puzzle,solution,name,", "\"K\xe4se, \"\"alt\"\"\n<b>\","+a+","+aSolved+",=1+1,", ","+b+",,x,,y"),
		`f:2 {"name":"Käse, \"alt\"\n<b>","name (column 4)":"=1+1"}`, `f:4 {"name":"","name (column 4)":"x","column 6":"y"}`)
	expectExtras(t, lines("7,"+a+",easy"), `f:1 {"column 1":"7","column 3":"easy"}`)
}

func TestSheets(t *testing.T) {
	sheet := func(puzzle string) string { return sheetOf(puzzle, ",", "") }
	trimmed := eachRow(a, func(_ int, row string) string { return strings.TrimRight(blanked(spread(row, ","), ""), ",") })
	numbered := func(puzzle string, first int) string {
		return "," + numbers("%d", first, 9) + "\n" + eachRow(puzzle, func(i int, row string) string { return fmt.Sprint(first+i, ",", blanked(spread(row, ","), "")) })
	}
	bands := func(puzzle, gap string) string {
		rows := strings.SplitAfter(sheet(puzzle), "\n")
		return strings.Join(rows[:3], "") + gap + strings.Join(rows[3:6], "") + gap + strings.Join(rows[6:], "")
	}
	unsound := a[:9] + ".8......." + "..3......" + a[27:]
	vague := func(row int) string { return withEmptyRow(row)[:36] + strings.Repeat(".", 36) + withEmptyRow(row)[72:] }
	run(t,
		reads("blanks", sheetOf(a, ";", "0")+"\n"+sheetOf(b, ";", "X")+"\n"+sheetOf(c, ";", " "), a, b, c),
		reads("tabs", sheetOf(a, "\t", "")+sheetOf(withEmptyRow(4), "\t", ""), a, withEmptyRow(4)),
		reads("spaced bands, no space between grids, and several solutions", bands(a, bare)+bands(unsound, bare), a, unsound),
		reads("no trailing separators", trimmed+"\n"+trimmed, a, a),
		reads("one more separator", strings.ReplaceAll(sheet(a), "\n", ",\n"), a),
		reads("floats", strings.NewReplacer(",", ".0,", "\n", ".0\n").Replace(sheetOf(a, ",", "0")), a),
		reads("NumPy", strings.NewReplacer(" ", ".000000e+00 ", "\n", ".000000e+00\n").Replace(sheetOf(a, " ", "0")), a),
		reads("an exponent", strings.Replace(sheet(a), "4", "4E+00", 1), a),
		reads("a word in a cell", withLine(sheet(a), 2, "8,,,n/a,,,,,"), `!line 2 has "n/a" in column 4`),
		reads("numbered", numbered(a, 1)+numbered(withEmptyRow(8), 1)+"\n"+numbered(b, 0), a, withEmptyRow(8), b),
		reads("header only", numbers("%d", 1, 9)+"\n"+sheet(a)+"\n"+numbers("%d", 0, 9)+"\n"+sheet(withEmptyRow(8)), a, withEmptyRow(8)),
		reads("letters", ",A,B,C,D,E,F,G,H,I\n"+eachRow(a, func(i int, row string) string { return string(rune('A'+i)) + "," + blanked(spread(row, ","), "") }), a),
		reads("titles", "Puzzle 1,,,,,,,,\n"+bare+sheet(a)+"Puzzle,2\n"+sheet(b)+bare+bare, a, b),
		reads("lines between bands", bands(a, "\n")+"\n"+bands(b, "\n"), a, b),
		reads("empty rows at the edges", sheet(withEmptyRow(0))+sheet(withEmptyRow(8))+sheet(vague(0)), withEmptyRow(0), withEmptyRow(8), vague(0)),
		reads("spacer rows", strings.Repeat(sheet(a)+bare, 9), a, a, a, a, a, a, a, a, a),
		reads("spacer rows and empty rows", sheet(a)+bare+sheet(withEmptyRow(0))+bare+sheet(withEmptyRow(4)), a, withEmptyRow(0), withEmptyRow(4)),
		reads("spacer rows between bands", bands(a, bare), a),
		reads("a margin above two that have several solutions", bare+sheet(vague(1))+sheet(vague(2)), vague(1), vague(2)),
		reads("numbers and margins make no large grid", bare+numbered(vague(1), 1)+bare, vague(1)),
		reads("margin", strings.ReplaceAll(bare+sheet(a), "\n", "\n,,"), a),
		reads("small", sheet(four)+"\n"+sheet(six)+"\n"+sheet(otherFour)+sheet(four), four, six, otherFour, four),
		reads("answer", sheet(a)+"\n"+sheet(aSolved), solved(a, aSolved)),

		reads("lost row", withLine(sheet(a), 4)+"\n"+sheet(b), "!line 1 starts a grid of 8 rows", b),
		reads("lost row among spacers", sheet(b)+bare+withLine(sheet(a), 4)+bare+sheet(c), b, "!line 11 starts a grid", c),
		reads("lost row, back to back", withLine(sheet(a), 4)+sheet(b), "!line 1 starts 17 rows"),
		reads("four rows", lines(strings.Split(sheet(a), "\n")[:4]...), "!line 1 starts a grid of 4 rows"),
		reads("ten columns", withLine(sheet(a), 2, "8,,,1,,,,,,3"), "!line 1 starts a grid of 10 columns"),
		reads("two digits", withLine(sheet(a), 2, "8,,,12,,,,,")+"\n"+sheet(b), "!line 2 has '12' as cell 4", b),
	)
}

func TestSpacingAboveATitleIsNoLostRow(t *testing.T) {
	const spacing = ",,,,,,,,\n"
	titled := func(rows string) string { return "Puzzle" + spacing + rows }
	last := titled(sheetOf(b, ",", ""))
	run(t,
		reads("lost row", titled(withLine(sheetOf(a, ",", ""), 5))+spacing+last, "!line 2 starts a grid of 8 rows", b),
		reads("a row of blanks", titled(sheetOf(withEmptyRow(8), ",", ""))+last, withEmptyRow(8), b),
	)
}
