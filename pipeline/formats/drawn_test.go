package formats

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"ninefold/internal/testenv"
)

func inBands(puzzle, between string) string {
	return eachRow(puzzle, func(i int, row string) string {
		if i == 3 || i == 6 {
			return between + row
		}
		return row
	})
}

func cellByCell(puzzle string) string {
	rule := strings.Repeat("┼───", 9) + "┼"
	return rule + "\n" + eachRow(puzzle, func(_ int, row string) string {
		return "║ " + spread(blanked(row, " "), " │ ") + " ║\n" + rule
	})
}

func pencilMarks(puzzle string) string {
	return eachRow(puzzle, func(_ int, row string) string { return blanked(spread(row, " "), "159") })
}

func TestDrawnGrids(t *testing.T) {
	spaced := func(puzzle string) string { return blanked(boxed(puzzle), " ") }
	numbered := "    1 2 3   4 5 6   7 8 9\n"
	labelled := func(puzzle string, label func(int) string) string {
		return numbered + eachRow(puzzle, func(i int, row string) string {
			return label(i) + " | " + spread(row[:3], " ") + " | " + spread(row[3:6], " ") + " | " + spread(row[6:], " ") + " |"
		})
	}
	digit, letter := func(i int) string { return fmt.Sprint(i + 1) }, func(i int) string { return string(rune('A' + i)) }
	open := func(puzzle string) string {
		return eachRow(puzzle, func(_ int, row string) string {
			return strings.TrimRight(" "+spread(row[:3], " ")+" | "+spread(row[3:6], " ")+" | "+spread(row[6:], " "), " ")
		})
	}
	run(t,
		reads("titled", "Grid 01\n"+plainGrid(zeros(a))+"Grid 02\n"+plainGrid(zeros(b)), a, b),
		reads("numbers for titles", "1\n"+plainGrid(a)+"100\n"+plainGrid(b)+"\n2026\n\n"+plainGrid(c)+"25.12.2026\n"+plainGrid(a), a, b, c, a),
		reads("back to back", plainGrid(a)+plainGrid(b)+plainGrid(c), a, b, c),
		reads("other blanks", plainGrid(blanked(withEmptyRow(2), "_"))+"\n"+plainGrid(blanked(b, "X"))+"\n"+sheetOf(c, " ", "-"), withEmptyRow(2), b, c),
		reads("lines between bands", inBands(a, "\n")+"\n"+inBands(b, "\n")+"\n\n"+inBands(c, "\n"), a, b, c),
		reads("rules between bands", inBands(a, "---------\n")+"\n"+inBands(b, "---+---+---\n"), a, b),
		reads("rules between grids", inBands(a, "\n")+"=========\n"+inBands(b, "\n"), a, b),
		reads("double spaced", strings.ReplaceAll(boxed(a)+boxed(b), "\n", "\n\n"), a, b),
		reads("a stray line", withLine(plainGrid(a), 3, " ", rowsOf(a)[2])+"\n"+plainGrid(b), a, b),
		reads("SadMan", lines("#Asomeone", "#B25.12.2026", "[Puzzle]")+plainGrid(a)+"[State]\n"+plainGrid("6"+a[1:])+"[PencilMarks]\n1,2;3\n", a),
		reads("SadMan with solution", "[Puzzle]\n"+plainGrid(a)+"[Solution]\n"+plainGrid(aSolved), solved(a, aSolved)),
		reads("Simple Sudoku", framed(a, "*-----------*", "|")+"\nI1205\nE40003\n", a),
		reads("HoDoKu", framed(a, ".-------.-------.-------.", "|")+framed(b, ":-------+-------+-------:", "!"), a, b),
		reads("stars", framed(withEmptyRow(4), strings.Repeat("*", 25), "*"), withEmptyRow(4)),
		reads("box drawing", framed(a, "╠═══════╬═══════╬═══════╣", "║"), a),
		reads("spaces", spaced(a)+"\n"+spaced(withEmptyRow(0))+spaced(b), a, withEmptyRow(0), b),
		reads("spaces, cell by cell", cellByCell(a)+cellByCell(withEmptyRow(8)), a, withEmptyRow(8)),
		reads("spaces, doubled uprights", strings.ReplaceAll(cellByCell(a), "║", "||"), a),
		reads("spaces, compact", blanked(eachRow(a, func(_ int, row string) string { return "|" + strings.Join(groupsOf(row, 3), "|") + "|" }), " "), a),
		reads("spaces, open sides", open(blanked(c, " ")), c),
		reads("roomy frame", strings.ReplaceAll(boxed(a), "+\n|", "+\n|       |       |       |\n|"), a),
		reads("labels", labelled(a, digit)+"\n"+labelled(b, letter)+"\n"+labelled(blanked(c, " "), digit), a, b, c),
		reads("answers", boxed(a)+"\n"+boxed(aSolved)+"\n"+boxed(b), solved(a, aSolved), b),
		reads("post", "Posted 25 Dec 2026, 8:20\nHere is #12:\n[code]\n"+withLine(boxed(a), 2, "| . . . | . . . | 4 . . |  rated 7.1")+"[/code]\n"+b+"\nHave fun", a, b),
		reads("quoted", "> "+strings.ReplaceAll(boxed(a), "\n", "\n> "), a),
		reads("NumPy", strings.ReplaceAll(nestedArray(a, "0", "\n "), ",", "")+"\n", a),
		reads("Python", "board = [\n"+eachRow(a, func(_ int, row string) string { return "    " + flatArray(row, "0") + "," })+"]\n", a),
		reads("a list a line", eachRow(a, func(_ int, row string) string { return flatArray(row, "0") }), a),
		reads("small", plainGrid(four)+"\n"+plainGrid(six)+"\n"+plainGrid(a)+"\n"+plainGrid(otherFour), four, six, a, otherFour),
		reads("small, framed", framed(four, "+-----+-----+", "|")+"\n"+framed(six, "+-------+-------+", "|"), four, six),
		reads("small, spaces", blanked(framed(four, "+-----+-----+", "|")+"\n"+framed(six, "+-------+-------+", "|"), " "), four, six),
	)
}

func TestADamagedGridIsOneRejectedRecord(t *testing.T) {
	between := func(damaged string) string { return plainGrid(a) + "\n" + damaged + "\n" + plainGrid(c) }
	row := rowsOf(b)[4]
	run(t,
		reads("short row", between(withLine(plainGrid(b), 5, row[1:])), a, "!line 15 has 8 cells", c),
		reads("short first row", between(withLine(plainGrid(b), 1, row[1:])), a, "!line 11 has 8 cells", c),
		reads("a cell on the wrong row", between(withLine(withLine(plainGrid(b), 5, row[1:]), 6, "."+row)), a, "!line 15 has 8 cells", c),
		reads("letter", between(withLine(plainGrid(b), 5, "...1O4...")), a, "!line 15 has 'O'", c),
		reads("lost row", between(withLine(plainGrid(b), 5)), a, "!line 11 starts a grid of 8 rows", c),
		reads("extra row", between(withLine(plainGrid(b), 5, row, row)), a, "!line 11 starts a grid of 10 rows", c),
		reads("two rows joined", between(withLine(withLine(plainGrid(b), 5, row+row), 6)), a, "!line 11 starts a grid of 8 rows", c),
		reads("lost row under Markdown's empty header", "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n"+
			withLine(eachRow(a, func(_ int, row string) string { return "|" + blanked(spread(row, "|"), " ") + "|" }), 5), "!line 3 starts a grid of 8 rows"),
		reads("lost row before its answer", withLine(plainGrid(a), 2)+"Solution:\n"+plainGrid(aSolved)+"\n"+plainGrid(b), "!line 1 starts a grid of 8 rows", b),
		reads("lost band", boxed(a)+lines(strings.Split(boxed(b), "\n")[:9]...)+boxed(c), a, "!line 15 starts a grid of 6 rows", c),
		reads("lost row under titles", "Grid 01\n"+withLine(plainGrid(a), 2)+"Grid 02\n"+plainGrid(b), "!line 2 starts a grid of 8 rows", b),
		reads("lost row, back to back", withLine(plainGrid(a), 2)+plainGrid(b), "!line 1 starts 17 rows"),
		reads("short row, back to back", withLine(plainGrid(a), 2, "8..1")+plainGrid(b), "!line 2 has 4 cells", b),
		reads("each lacks a row", strings.Repeat(withLine(plainGrid(a), 2)+"\n", 9), slices.Repeat([]string{"!line"}, 9)...),
		reads("numbers in place of a row", "123456789\n"+withLine(plainGrid(a), 2), "!line 2 starts a grid of 8 rows"),
		reads("cut off", plainGrid(a)+"\n"+rowsOf(b)[0]+"\n", a, "!line 11 is a single row"),
		reads("side by side", eachRow(a, func(_ int, row string) string { return row + "   " + row }), "!line 1 starts 9 rows of 18 cells"),
		reads("spaces that slipped", withLine(blanked(boxed(a), " "), 2, "|       |       |4      |"), "!line 2 starts a grid whose digits do not line up"),
		reads("spaces squeezed", withLine(blanked(boxed(a), " "), 3, "| 8 | 1 | |"), "!line 3 is wider or narrower"),
		reads("spaces without a frame", blanked(plainGrid(c), " "), "!line", "!line", "!line", "!line"),
		reads("letters for digits", between(strings.NewReplacer("4", "w", "5", "r", "8", "t", "9", "s", "1", "u").Replace(plainGrid(bSolved))), a, "!line 19 ends nine lines that look like a grid", c),
		reads("6 × 6 with tall boxes", eachRow(six, func(_ int, row string) string { return strings.Join(groupsOf(row, 2), "|") }), "!line 1 starts a 6 × 6 whose boxes"),
		reads("pencil marks", pencilMarks(a), "!line 1 holds pencil marks"),
		reads("pencil marks in one row", "u6 1 2 9 7 8 4 35 35\n"+lines(strings.Split(sheetOf(aSolved, " ", ""), "\n")[1:9]...), "!line 1 holds pencil marks"),
		reads("pencil marks in a post", "Stuck:\n"+boxed(a)+"\n"+blanked(boxed(a), "1259*"), a, "!line 17 holds pencil marks"),
	)
}

func TestAnyBlankAndAnyLabel(t *testing.T) {
	for _, blank := range strings.Split("? + - * # o ~ = @ □ B", " ") {
		spaced, empty := sheetOf(b, " ", blank), blanked(withEmptyRow(3), blank)
		run(t,
			reads("drawn with "+blank, plainGrid(a)+"\n"+spaced+"--\n"+blanked(inBands(c, "\n"), blank)+"\n"+blanked(plainGrid(withEmptyRow(3)), blank), a, b, c, withEmptyRow(3)),
			reads("on a line with "+blank, lines(blanked(a, blank), "7 "+blanked(b, blank)+" good", blanked(c, blank)+" "+cSolved), a, b, solved(c, cSolved)),
			reads("in a sheet with "+blank, sheetOf(a, ",", blank), a),
			reads("in JSON with "+blank, `["`+spread(strings.ReplaceAll(empty, blank, "."), `","`)+`"]`, withEmptyRow(3)),
		)
	}
	for _, format := range []string{"cells[%d] = %s;", "Row %d: %s", "Zeile %d %s", "%d. %s", "%d) %s", "r%d %s // a row", "line_0%d=%s", `<row n="%d">%s</row>`, `grid.add(%d, "%s");`, "Ряд %d: %s"} {
		labelled := func(puzzle string) string {
			return eachRow(puzzle, func(i int, row string) string { return fmt.Sprintf(format, i+1, row) })
		}
		run(t,
			reads(format, "Monday 2026\n"+labelled(zeros(a))+"\nTuesday\n"+sheetOf(b, " ", "0")+"\n"+labelled(c), a, b, c),
			reads(format+" with a lost row", withLine(labelled(zeros(a)), 4)+"\n"+plainGrid(b), "!line 1 starts", b),
			reads(format+" with a lost cell", withLine(labelled(zeros(a)), 4, fmt.Sprintf(format, 4, "02030170"))+"\n"+plainGrid(b), "!line", b),
		)
	}
	cellsOf := func(puzzle, between string) string {
		return eachRow(puzzle, func(_ int, row string) string { return "<" + blanked(spread(row, between), "") + ">" })
	}
	run(t,
		reads("a label on the first row", "board = "+nestedArray(a, "0", ",\n    ")+"\nsolve(board)\n", a),
		reads("words for blanks", "Mine:\n"+nestedArray(a, "None", ",\n")+"\n\n"+sheetOf(b, " ", "-1")+"\n"+strings.NewReplacer(" ", ". ", "\n", ".]\n").Replace(sheetOf(c, " ", "0")), a, b, c),
		reads("two blanks mixed", withLine(plainGrid(a), 2, blanked(rowsOf(a)[1], "?")), "!line 2 has '?'"),
		reads("an empty row with the number 0", eachRow(zeros(withEmptyRow(0)), func(i int, row string) string { return fmt.Sprint(i, ":", row) }), withEmptyRow(0)),
		reads("ruled with the blank", framed(blanked(a, "_"), strings.Repeat("_", 25), "|")+"\n"+framed(blanked(b, "_"), strings.Repeat("_", 21), "|"), a, b),
		reads("LaTeX that hides its line ends", strings.NewReplacer("<", "|", ">", "|.%").Replace(cellsOf(a, "|")), a),
		reads("a frame of hashes is no comment", plainGrid(a)+"\n"+framed(b, strings.Repeat("#", 25), "#"), a, "!line"),
		reads("moves below", plainGrid(a)+"\nI0104\nE79007\nI0205\nI0306\n", a),
		reads("LaTeX", "\\begin{sudoku}\n"+strings.NewReplacer("<", "|", ">", "|.").Replace(cellsOf(withEmptyRow(0), "|"))+"\\end{sudoku}\n", withEmptyRow(0)),
		reads("a LaTeX table", strings.NewReplacer("<", "", ">", ` \\ \hline`).Replace(cellsOf(a, " & ")), a),
		reads("a LaTeX table with ruled lines", strings.NewReplacer("<", "", ">", " \\\\\n\\hline").Replace(cellsOf(a, " & ")), a),
		reads("a cell a line under a number", "0\n"+spread(zeros(a), "\n")+"\n", "!line 1 has 82 cells"),
		reads("HTML", "<html><h1>No. 1000</h1><table>\n"+strings.NewReplacer("<", "<tr><td>", ">", "</td></tr>", "|", "&nbsp;</td>\n<td class=x>").Replace(cellsOf(a, "|"))+
			`</table><a href="/?s=`+b+`">next</a><pre>`+boxed(c)+"</pre>", a, b, c),
		reads("XML", `<?xml version="1.0"?><grid><cell value="`+spread(zeros(a), `"/><cell value="`)+`"/></grid>`, a),
		reads("other elements", `<div class="grid"><div>`+blanked(spread(a, "</div><div>"), "")+"</div></div>", a),
		reads("a cell a line under a title", "Puzzle 1\n"+spread(zeros(a), ",\n")+"\n"+b, a, b),
		reads("a cell a line", blanked(spread(a+b, "\n"), "")+"\n", a, b),
		reads("a cell a line, with zeros", spread(zeros(a), "\n")+"\n\n"+spread(zeros(b[1:]), "\n")+"\n", a, "!line 83 has 80 cells"),
		reads("a list over lines", lines("puzzle", `"[`+spread(zeros(a[:37]), " "), " "+spread(zeros(a[37:74]), " "), " "+spread(zeros(a[74:]), " ")+`]"`), a),
	)
}

func TestEveryStyleOfQQWing(t *testing.T) {
	qqwing := testenv.Tool(t, "qqwing")
	for _, style := range []string{"--one-line", "--compact", "--readable", "--csv"} {
		for _, more := range []string{"", "--solution", "--solution --stats --timer --count-solutions --instructions --history"} {
			command := exec.Command(qqwing, append(strings.Fields(more), "--solve", "--puzzle", style)...)
			command.Stdin = strings.NewReader(lines(a, b, c))
			printed, err := command.Output()
			if err != nil {
				t.Fatal(err)
			}
			expect(t, style+" "+more, string(printed), Options{}, solved(a, aSolved), solved(b, bSolved), solved(c, cSolved))
		}
	}
}
