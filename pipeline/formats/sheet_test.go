package formats

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const bare = ",,,,,,,,\n"

func emptySheet(puzzle string) string { return sheetOf(puzzle, ",", "") }

// readWithWarnings gives the puzzles of a file, and whether anything in it was rejected or warned of.
func readWithWarnings(content string) (puzzles []string, rejected, warned bool) {
	reader, records := NewReader("f", strings.NewReader(content), Options{}), make([]Record, 50)
	defer reader.Close()
	count, err := reader.Read(records)
	for _, record := range records[:count] {
		if rejected = rejected || record.Err != nil; record.Err == nil {
			puzzles = append(puzzles, record.Givens().String())
		}
	}
	return puzzles, rejected || err != io.EOF, len(reader.Warnings()) > 0
}

func TestSpacingDoesNotMakeUpForALostRow(t *testing.T) {
	numbered := func(puzzle, between string) string {
		return eachRow(puzzle, func(i int, row string) string {
			return strings.Repeat(between, map[int]int{3: 1}[i]) + fmt.Sprint(i+1, ",", blanked(spread(row, ","), ""))
		})
	}
	doubled := func(text string, line int) string {
		row := strings.Split(text, "\n")[line-1]
		return withLine(text, line, row, row)
	}
	spacedBands := func(puzzle string) string {
		return withLine(withLine(emptySheet(puzzle), 7, ",,,,,,,,", strings.Split(emptySheet(puzzle), "\n")[6]), 4, ",,,,,,,,", strings.Split(emptySheet(puzzle), "\n")[3])
	}
	open := eachRow(a[:27]+strings.Repeat(".", 9)+a[36:], func(_ int, row string) string { return row[:8] + "." })
	open = strings.ReplaceAll(open, "\n", "") // it has several solutions, and nothing in its last column
	margin := func(text string) string {
		return "," + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n,") + "\n"
	}
	slipped := func(emptyRow int) string { return withEmptyRow(emptyRow)[:40] + "77" + withEmptyRow(emptyRow)[42:] }
	run(t,
		reads("a slip, and an empty first row", emptySheet(slipped(0)), slipped(0)),
		reads("a slip, and an empty last row", emptySheet(slipped(8)), slipped(8)),
		reads("rows that are labelled r1 to r9", eachRow(withEmptyRow(4), func(i int, row string) string { return fmt.Sprint("r", i+1, ",", blanked(spread(row, ","), "")) }), withEmptyRow(4)),
		reads("blanks are written", withLine(sheetOf(a, ",", "0"), 9)+bare, "!line 1 starts a grid of 8 rows"),
		reads("a cell is lost among written blanks", withLine(sheetOf(a, ",", "0"), 2, "8,0,1,0,0,0,0,0"), "!line 2 has 8 fields"),
		reads("the first row is doubled", doubled(numbered(a, ""), 1), "!line 1 is a single row", a),
		reads("the last row is doubled", doubled(numbered(a, ""), 9), a, "!line 10 is a single row"),
		reads("numbers show that one band is spaced", numbered(a, bare), a),
		reads("neighbours show the columns", margin(emptySheet(b)+bare+emptySheet(open)), b, open),
		reads("a neighbour spaces its bands", spacedBands(b)+bare+withLine(spacedBands(strings.Repeat(".", 9)+a[9:]), 6), b, "!line"),
		reads("a ruled line above zeros", "---------\n"+withLine(plainGrid(zeros(a)), 9), "!line 2 starts a grid of 8 rows"),
		reads("a rule of 25 above dashes", framed(blanked(withEmptyRow(0), "-"), strings.Repeat("=", 25), "|"), withEmptyRow(0)),
		reads("a lost rule between bands", inBands(a, "-----\n")+withLine(inBands(b, "-----\n"), 8)+inBands(c, "-----\n"), a, b, c),
	)
	for content, want := range map[string]bool{withLine(emptySheet(a), 9) + bare: true, withLine(emptySheet(b), 2) + bare: true, emptySheet(withEmptyRow(8)): false, bare + emptySheet("6"+a[1:]): false} {
		if puzzles, rejected, warned := readWithWarnings(content); len(puzzles) != 1 || rejected || warned != want {
			t.Errorf("%sgave %v, rejected: %t, warned: %t", content, puzzles, rejected, warned)
		}
	}
}

// However a sheet is laid out it is read, and a lost or doubled row never gives another puzzle without a word.
func TestSheetsInManyStyles(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	pool := []string{a, b, c, withEmptyRow(0), withEmptyRow(4), withEmptyRow(8)}
	for range 400 {
		left, blank, bands, title, gap := strings.Repeat(",", random.IntN(3)), []string{"", "", "0"}[random.IntN(3)], random.IntN(5) == 0, random.IntN(3), random.IntN(3)
		spacing := left + strings.TrimSpace(bare)
		all, cellRows, want := slices.Repeat([]string{spacing}, random.IntN(2)), []int{}, []string{}
		for range 1 + random.IntN(3) {
			want = append(want, pool[random.IntN(len(pool))])
			all = append(all, []string{"Puzzle" + spacing, spacing}[:title]...)
			for i, row := range rowsOf(want[len(want)-1]) {
				if bands && i > 0 && i%3 == 0 {
					all = append(all, spacing)
				}
				if all = append(all, left+blanked(spread(row, ","), blank)); strings.Trim(row, ".") != "" {
					cellRows = append(cellRows, len(all)-1)
				}
			}
			all = append(all, slices.Repeat([]string{spacing}, gap)...)
		}
		if got, rejected, warned := readWithWarnings(lines(all...)); !slices.Equal(got, want) || rejected || warned {
			t.Fatalf("%sgave %v, rejected: %t, warned: %t", lines(all...), got, rejected, warned)
		}
		// The rows of a nearly full grid are not damaged: it keeps its one solution without any of them.
		if at := cellRows[random.IntN(len(cellRows))]; !slices.ContainsFunc(want, func(puzzle string) bool { return strings.Count(puzzle, ".") < 20 }) {
			damaged := lines(slices.Replace(all, at, at+1, slices.Repeat(all[at:at+1], 2*random.IntN(2))...)...)
			got, rejected, warned := readWithWarnings(damaged)
			if !warned && (!rejected || slices.ContainsFunc(got, func(puzzle string) bool { return !slices.Contains(want, puzzle) })) {
				t.Fatalf("%sgave %v", damaged, got)
			}
		}
	}
}

func TestRowsOfTwoGridsAreNotJoinedInSilence(t *testing.T) {
	content := "one," + plainGrid(a) + "\ntwo," + plainGrid(four) + "\nthree,2..3..5..\n....\n\nfour,12..\n....\n....\n4.3.\n"
	if puzzles, rejected, warned := readWithWarnings(content); !rejected && !warned {
		t.Errorf("got %v and no word", puzzles)
	}
}
