package formats

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
	"github.com/xuri/excelize/v2"
)

func parquetOf[T any](t testing.TB, rows []T, options ...parquet.WriterOption) string {
	t.Helper()
	var file bytes.Buffer
	if err := parquet.Write(&file, rows, options...); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func digitsOf(puzzle string) (digits []int32) {
	for _, char := range zeros(puzzle) {
		digits = append(digits, char-'0')
	}
	return digits
}

type puzzleRow struct {
	ID       int64   `parquet:"id"`
	Question *string `parquet:"question,optional"`
	Answer   string  `parquet:"answer"`
	Rating   float64 `parquet:"rating"`
}

func puzzleRows() []puzzleRow {
	return []puzzleRow{{1 << 40, new(a), aSolved, 2.5}, {2, nil, bSolved, 0}, {3, new(b[1:]), bSolved, 0}, {4, new(zeros(c)), "", 11}}
}

func TestParquet(t *testing.T) {
	want := []string{solved(a, aSolved), "!row 2 has no puzzle", "!row 3 has 80 cells", c}
	file := parquetOf(t, puzzleRows(), parquet.MaxRowsPerRowGroup(3), parquet.Compression(&parquet.Snappy))
	expect(t, "strings", file, Options{}, want...)
	expect(t, "in gzip", gzipped(file), Options{}, want...)
	expectExtras(t, parquetOf(t, puzzleRows()[:1]), `f:1 {"id":1099511627776,"rating":2.5}`)

	type lists struct {
		Flat []int32   `parquet:"solution,list"`
		Rows [][]int32 `parquet:"board,list"`
		Tags []string  `parquet:"tags,list"`
	}
	inRows := func(puzzle string) [][]int32 { return slices.Collect(slices.Chunk(digitsOf(puzzle), 9)) }
	file = parquetOf(t, []lists{{digitsOf(aSolved), inRows(a), []string{"x", `"`}}, {nil, inRows(b[1:]), nil}})
	expect(t, "lists", file, Options{}, solved(a, aSolved), "!row 2 has 9 rows, but 8 cells in row 9")
	expectExtras(t, file, `f:1 {"tags":["x","\""]}`, "f:2 ")

	type unrelated struct{ Name, City string }
	expect(t, "no puzzles", parquetOf(t, []unrelated{{"x", "y"}}), Options{}, `!!has no puzzle column among "Name" and "City"`)
	expect(t, "LZ4", parquetOf(t, puzzleRows(), parquet.Compression(&parquet.Lz4Raw)), Options{}, "!!is Parquet compressed with LZ4_RAW")
	expect(t, "cut off", file[:len(file)/2], Options{}, "!!is a Parquet file that is cut off")
}

func TestNegativeNumbersInADictionary(t *testing.T) {
	type row struct {
		Puzzle string `parquet:"puzzle"`
		Score  int32  `parquet:"score,dict"`
	}
	expectExtras(t, parquetOf(t, []row{{a, -1}}), `f:1 {"score":-1}`)
}

func TestCagesInParquet(t *testing.T) {
	type cage struct {
		Sum   int32   `parquet:"sum"`
		Cells []int32 `parquet:"cells,list"`
	}
	type row struct {
		Puzzle string `parquet:"puzzle"`
		Cages  []cage `parquet:"cages,list"`
	}
	file := parquetOf(t, []row{{four, []cage{{5, []int32{0, 1}}, {4, []int32{2}}}}, {four, nil}})
	expect(t, "cages", file, Options{}, four+" rules=killer cages=5:0,1/4:2", four)
}

func TestARunThatClaimsBillionsOfValuesIsRefused(t *testing.T) {
	type row struct {
		Puzzle string `parquet:"puzzle,dict"`
	}
	file := parquetOf(t, slices.Repeat([]row{{a}, {b}, {c}}, 20), parquet.DataPageVersion(1))
	opened, err := parquet.OpenFile(strings.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	page := opened.OffsetIndexes()[0].PageLocations[0]
	end := int(page.Offset) + int(page.CompressedPageSize)
	run := strings.LastIndex(file[:end], "\x02\x0f") + 1 // two bits a value, and a packed run of seven groups
	expect(t, "whole", file, Options{}, slices.Repeat([]string{a, b, c}, 20)...)
	damaged := []byte(file[:run] + "\xfe\xff\xff\xff\x0f" + file[run+5:])
	expect(t, "damaged", string(damaged), Options{}, "!!is a Parquet file that is cut off or damaged (after row 0: a page does not match its checksum")

	// Most writers leave the checksum out, which is the same as one of 0.
	var header format.PageHeader
	protocol := new(thrift.CompactProtocol)
	if err := thrift.NewDecoder(protocol.NewReader(bytes.NewReader(damaged[page.Offset:]))).Decode(&header); err != nil {
		t.Fatal(err)
	}
	sum := binary.AppendVarint(nil, int64(header.CRC))
	zero := append(bytes.Repeat([]byte{0x80}, len(sum)-1), 0)
	expect(t, "without a checksum", string(bytes.Replace(damaged, sum, zero, 1)), Options{}, "!!is a Parquet file that is cut off or damaged (after row 0: a page claims more")
}

func TestParquetInEveryEncoding(t *testing.T) {
	type row struct {
		Puzzle string  `parquet:"puzzle"`
		Done   bool    `parquet:"done"`
		Level  *int64  `parquet:"level,optional"`
		Kind   string  `parquet:"kind,dict"`
		Times  []int16 `parquet:"times,list,plain"`
	}
	var rows []row
	var want []string
	for i := range 300 {
		rows = append(rows, row{[]string{a, b}[i%2], i%3 == 0, nil, fmt.Sprint("k", i%7), slices.Repeat([]int16{int16(i)}, 1+i%3)})
		level := "null"
		if i%5 > 0 {
			rows[i].Level, level = new(int64(-i)), fmt.Sprint(-i)
		}
		want = append(want, fmt.Sprintf(`f:%d {"done":%t,"level":%s,"kind":"k%d","times":%s}`, i+1, i%3 == 0, level, i%7, strings.ReplaceAll(fmt.Sprint(rows[i].Times), " ", ",")))
	}
	for _, codec := range []parquet.WriterOption{parquet.Compression(&parquet.Uncompressed), parquet.Compression(&parquet.Gzip), parquet.Compression(&parquet.Zstd)} {
		for version := 1; version <= 2; version++ {
			expectExtras(t, parquetOf(t, rows, codec, parquet.DataPageVersion(version), parquet.PageBufferSize(256), parquet.MaxRowsPerRowGroup(170)), want...)
		}
	}
}

func TestParquetTimesAndIntervals(t *testing.T) {
	type row struct {
		Puzzle string           `parquet:"puzzle"`
		When   deprecated.Int96 `parquet:"when"`
		Took   [12]byte         `parquet:"took,interval"`
	}
	expectExtras(t, parquetOf(t, []row{{a, deprecated.Int96{1_500_000_000, 0, 2461400}, [12]byte{0: 14, 4: 3, 8: 4500 % 256, 9: 4500 / 256}}}),
		`f:1 {"when":"2026-12-25T00:00:01.5","took":"P14M3DT4.5S"}`)
	type annotated struct {
		Puzzle string  `parquet:"puzzle"`
		Day    int32   `parquet:"day,date"`
		Moment int64   `parquet:"moment,timestamp(millisecond)"`
		Price  int64   `parquet:"price,decimal(2:10)"`
		Debt   [2]byte `parquet:"debt,decimal(1:4)"`
		Small  uint32  `parquet:"small"`
		Large  uint64  `parquet:"large"`
	}
	expectExtras(t, parquetOf(t, []annotated{{a, 365, 1500, 1999, [2]byte{0xff, 0xf1}, 1 << 31, 1 << 63}}),
		`f:1 {"day":"1971-01-01","moment":"1970-01-01T00:00:01.5Z","price":19.99,"debt":-1.5,"small":2147483648,"large":9223372036854775808}`)
}

func TestOpenReadsAContainerInPlace(t *testing.T) {
	path := filepath.Join(t.TempDir(), "set.txt")
	if err := os.WriteFile(path, []byte(parquetOf(t, puzzleRows()[:1])), 0o666); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TMPDIR", filepath.Join(path, "nowhere"))
	reader, err := Open(path, Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	records := make([]Record, 2)
	if count, err := reader.Read(records); count != 1 || err != io.EOF || records[0].Source() != path+":1" {
		t.Errorf("got %d records from %s, and %v", count, records[0].Source(), err)
	}
}

// placed is text of comma-separated rows at a cell of a sheet. Numbers are stored as numbers.
type placed struct{ sheet, cell, rows string }

func workbookOf(t testing.TB, parts ...placed) string {
	t.Helper()
	book := excelize.NewFile()
	for _, part := range parts {
		book.NewSheet(part.sheet)
		left, top, _ := excelize.CellNameToCoordinates(part.cell)
		for r, row := range strings.Split(part.rows, "\n") {
			for c, field := range strings.Split(row, ",") {
				cell, _ := excelize.CoordinatesToCellName(left+c, top+r)
				var number float64
				if _, err := fmt.Sscanf(field+";", "%g;", &number); err == nil && field[0] != '.' {
					book.SetCellValue(part.sheet, cell, number)
				} else if field != "" {
					book.SetCellValue(part.sheet, cell, strings.TrimPrefix(field, "'"))
				}
			}
		}
	}
	file, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestWorkbooks(t *testing.T) {
	const one = "Sheet1"
	grid := func(cell, puzzle string) placed { return placed{one, cell, sheetOf(puzzle, ",", "")} }
	noFirstColumn := eachRow(aSolved, func(_ int, row string) string { return "." + row[1:] })
	noFirstColumn = strings.ReplaceAll(noFirstColumn, "\n", "")
	for name, test := range map[string]struct {
		parts []placed
		want  []string
	}{
		"table": {[]placed{{one, "B2", lines("Spring issue", "", "Nr,Puzzle,Solution", "1,'"+zeros(a)+",'"+aSolved, "2,"+zeros(c), "", "3,"+b+","+bSolved)}},
			[]string{solved(a, aSolved), "!row 6 was rounded by a spreadsheet", b + " # its solution was rounded"}},
		"column":             {[]placed{{one, "A1", lines(a, "'"+aSolved, b)}}, []string{solved(a, aSolved), b}},
		"grids":              {[]placed{{one, "A1", "Easy"}, grid("C3", a), grid("C13", b), grid("C25", c)}, []string{a, b, c}},
		"empty rows":         {[]placed{grid("A1", withEmptyRow(0)), grid("A11", withEmptyRow(4)), grid("A21", withEmptyRow(8))}, []string{withEmptyRow(0), withEmptyRow(4), withEmptyRow(8)}},
		"empty first column": {[]placed{grid("C2", noFirstColumn)}, []string{noFirstColumn}},
		"numbered":           {[]placed{{one, "B1", numbers("%d", 1, 9)}, {one, "A2", "1\n2\n3\n4\n5\n6\n7\n8\n9"}, grid("B2", withEmptyRow(8))}, []string{withEmptyRow(8)}},
		"small":              {[]placed{grid("A1", four), {"More", "B2", sheetOf(six, ",", "")}}, []string{four, six}},
		"lost row":           {[]placed{{one, "A1", withLine(sheetOf(a, ",", ""), 4)}}, []string{"!row 1 starts a grid"}},
		"cover and a bad row": {[]placed{{one, "A1", "Read me\nThese are our puzzles"}, {"Hard", "A1", lines("puzzle", a[1:], b)}},
			[]string{"!f[Hard]: row 2 has 80 cells", b}},
		"a row in each cell": {[]placed{{one, "A1", lines("puzzle", a)}, {"Pasted", "B2", "Monday\n" + eachRow(b, func(_ int, row string) string { return "'" + row })}},
			[]string{a, b}},
		"side by side": {[]placed{grid("A1", a), grid("K1", aSolved), {"More", "A1", lines("puzzle", b)}},
			[]string{"!f[Sheet1]: row 1 starts 9 rows of 19 cells", b}},
		"no puzzles": {[]placed{{one, "A1", "name,age\nx,30"}}, []string{"!!is a workbook with neither"}},
	} {
		got := outcome(workbookOf(t, test.parts...), Options{})
		if !slices.EqualFunc(got, test.want, func(got, want string) bool { return strings.HasPrefix(strings.Replace(got, "!f: ", "!", 1), want) }) {
			t.Errorf("%s gave:\n%swant:\n%s", name, lines(got...), lines(test.want...))
		}
	}
}

func rezipped(t *testing.T, file string, change func(name, content string) string) string {
	archive, err := zip.NewReader(strings.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, part := range archive.File {
		reader, _ := part.Open()
		content, _ := io.ReadAll(reader)
		if changed := change(part.Name, string(content)); changed != "" {
			entry, _ := writer.Create(part.Name)
			io.WriteString(entry, changed)
		}
	}
	writer.Close()
	return out.String()
}

func TestDamagedWorkbooks(t *testing.T) {
	file := workbookOf(t, placed{"Sheet1", "A1", lines(a, b, c)})
	expect(t, "cut off", file[:len(file)-40], Options{}, "!!is an xlsx or zip file that is cut off")
	expect(t, "a sheet breaks off", rezipped(t, file, func(name, content string) string {
		before, _, _ := strings.Cut(content, `<row r="3"`)
		return before
	}), Options{}, "!!is an xlsx or zip file that is cut off or damaged (XML syntax error")
	expect(t, "another zip", rezipped(t, file, func(name, content string) string {
		if strings.Contains(name, "workbook") {
			return ""
		}
		return content
	}), Options{}, "!!is a zip archive, but no xlsx")
}

func TestPackedNothingIsRefused(t *testing.T) {
	records, err := readAll(&endless{text: gzipped(strings.Repeat(" ", 1<<19) + "\n")}, Options{}, 1)
	if len(records) != 0 || err == nil || !strings.Contains(err.Error(), "times its size") {
		t.Errorf("got %d records and %v", len(records), err)
	}
}

func TestAFlippedBitInAContainerEndsWell(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for _, file := range []string{parquetOf(t, puzzleRows(), parquet.Compression(&parquet.Zstd)), workbookOf(t, placed{"Sheet1", "A1", lines(a, c)})} {
		for range 60 {
			damaged := []byte(file)
			damaged[random.IntN(len(damaged))] ^= 1 << random.IntN(8)
			records, _ := readAll(bytes.NewReader(damaged), Options{}, 8)
			for _, record := range records {
				if puzzle := record.Puzzle.String(); record.Err == nil && !slices.Contains([]string{a, c, aSolved, bSolved}, puzzle) {
					t.Errorf("read %s, which was never written", puzzle)
				}
			}
		}
	}
}

func TestASheetThatIsPassedOverIsNamed(t *testing.T) {
	file := workbookOf(t, placed{"Cover", "A1", "Our puzzles"}, placed{"Hard", "A1", lines("puzzle", a)})
	reader := NewReader("f", strings.NewReader(file), Options{})
	defer reader.Close()
	count, err := reader.Read(make([]Record, 2))
	if want := []string{`no puzzle was found in its sheet "Cover"`}; count != 1 || err != io.EOF || !slices.Equal(reader.Warnings(), want) {
		t.Errorf("got %d records, %v and %q", count, err, reader.Warnings())
	}
}
