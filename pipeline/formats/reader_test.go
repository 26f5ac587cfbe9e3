package formats

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/width"

	"ninefold/internal/testenv"
)

// textLayouts all hold the puzzles a and b.
var textLayouts = []string{
	lines(a, b),
	lines("1 "+a+" 2.5", "2 "+b+" 3.0"),
	"Grid 01\n" + boxed(a) + "Grid 02\n" + blanked(boxed(b), " "),
	lines("id;puzzle", "1;"+a, `"2";`+b),
	sheetOf(a, ",", "") + "\n" + sheetOf(b, ",", ""),
	lines(`{"puzzle":"`+a+`"}`, `{"puzzle":"`+b+`"}`),
	"[" + nestedArray(a, "0", ",\n") + ",\n" + nestedArray(b, "null", ",\n") + "]",
	lines(`<?xml version="1.0" encoding="UTF-16"?>`, "<opensudoku>", `<game data="`+zeros(a)+`"/>`, `<game data="`+zeros(b)+`"/>`, "</opensudoku>"),
}

func TestAnyLayoutInAnyWrapping(t *testing.T) {
	encoded := func(to encoding.Encoding) func(string) string {
		return func(text string) string {
			bytes, _ := to.NewEncoder().String(text)
			return bytes
		}
	}
	for name, wrap := range map[string]func(string) string{
		"BOM":             encoded(unicode.UTF8BOM),
		"UTF-16":          encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":        encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"UTF-16 unmarked": encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"UTF-32":          encoded(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)),
		"CR":              func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
		"CR CR LF":        func(text string) string { return strings.ReplaceAll(text, "\n", "\r\r\n") },
		"gzip":            gzipped,
		"gzip in members": func(text string) string { return gzipped(text[:100]) + gzipped(text[100:]) },
		"full-width digits": func(text string) string {
			if strings.ContainsAny(text[:1], "[<") {
				return text
			}
			return regexp.MustCompile(`\d`).ReplaceAllStringFunc(text, width.Widen.String)
		},
	} {
		for _, layout := range textLayouts {
			expect(t, name, wrap(layout), Options{}, a, b)
		}
	}
}

func TestFaultsOfAWholeFile(t *testing.T) {
	packed := gzipped(lines(a, b, c))
	for name, test := range map[string][]string{
		"empty":               {"", "!!is empty"},
		"only space":          {"\ufeff \n\n", "!!is empty"},
		"empty gzip":          {gzipped(""), "!!is empty"},
		"only comments":       {"# nothing yet\n", "!!holds no puzzle"},
		"binary":              {strings.Repeat("\x05\x81\x03\x00", 90), "!!is a binary file"},
		"xz":                  {"\xfd7zXZ\x00\x00\x04", "!!is a XZ file"},
		"text like a picture": {"BMW puzzles\n" + a, a},
		"PDF":                 {"%PDF-1.7\n", "!!is a PDF"},
		"cut-off gzip":        {packed[:len(packed)-6], a, b, c, "!!is a gzip file that was cut off"},
		"gzip's header":       {packed[:5], "!!is a gzip file that was cut off"},
		"gzip's sum":          {packed[:len(packed)-8] + "12345678", a, b, c, "!!is a damaged gzip file"},
		"gzip, 3 deep":        {gzipped(gzipped(packed)), "!!is gzip inside gzip"},
		"long line":           {lines(a, strings.Repeat("1", 3<<20)), a, "!!line 2 is longer than the limit"},
		"long JSON text":      {`{"puzzle": "` + strings.Repeat("1", 5<<20), "!!has a value longer than the limit"},
	} {
		expect(t, name, test[0], Options{}, test[1:]...)
	}
}

func TestALineCutShortByAFaultIsNoPuzzle(t *testing.T) {
	broken := errors.New("the disk is gone")
	records, err := readAll(io.MultiReader(strings.NewReader(lines(four)+a[:16]), iotest.ErrReader(broken)), Options{}, 4)
	if len(records) != 1 || !errors.Is(err, broken) {
		t.Errorf("got %d records and %v", len(records), err)
	}
}

func TestBatchesAndReadSizesChangeNothing(t *testing.T) {
	content := strings.Repeat(a+"\r\n"+aSolved+"\r"+b[1:]+"\n"+c+"\r\n", 700)
	spell := func(source io.Reader, batch int) (all []string) {
		records, err := readAll(source, Options{}, batch)
		if len(records) != 2100 || err != nil {
			t.Fatalf("batches of %d gave %d records and %v", batch, len(records), err)
		}
		for _, record := range records {
			all = append(all, record.Source()+record.Puzzle.String()+record.Solution.String())
		}
		return all
	}
	want := spell(strings.NewReader(content), 5000)
	for _, batch := range []int{1, 2, 64, 65, 1000} {
		if !slices.Equal(spell(iotest.OneByteReader(strings.NewReader(content)), batch), want) {
			t.Errorf("batches of %d gave other records", batch)
		}
	}
}

// endless repeats some text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(into []byte) (int, error) {
	for count := 0; count < len(into); {
		copied := copy(into[count:], e.text[e.at:])
		count, e.at = count+copied, (e.at+copied)%len(e.text)
	}
	return len(into), nil
}

func TestEveryLayoutStreams(t *testing.T) {
	for start, repeated := range map[string]string{
		"": lines(a), "# grids\n": boxed(a), "id,puzzle\n": lines("1," + a), "\n": sheetOf(a, ",", "") + "\n",
		`{"puzzles": [`: `{"puzzle":` + flatArray(a, "0") + "},", "<opensudoku>": `<game data="` + a + `"/>`,
	} {
		reader := NewReader("f", io.MultiReader(strings.NewReader(start), &endless{text: repeated}), Options{})
		records := make([]Record, 300)
		if count, err := reader.Read(records); count != 300 || err != nil || records[299].Puzzle.String() != a {
			t.Errorf("%s%s gave %d records and %v", start, repeated, count, err)
		}
		reader.Close()
	}
}

func TestCleanLinesAllocateNothing(t *testing.T) {
	reader := NewReader("f", &endless{text: lines(a, zeros(b))}, Options{})
	defer reader.Close()
	records := make([]Record, 1000)
	if allocations := testing.AllocsPerRun(20, func() { reader.Read(records) }); allocations > 0 {
		t.Errorf("%v allocations for a batch", allocations)
	}
}

func TestReferenceInputs(t *testing.T) {
	checkReference(t, testenv.Reference(t, "inputs"))
	checkReference(t, testenv.Reference(t, "more-inputs"))
}

func checkReference(t *testing.T, folder string) {
	var expected map[string]struct {
		Puzzles []string
		Error   string
	}
	listing, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	if err != nil || json.Unmarshal(listing, &expected) != nil || len(expected) == 0 {
		t.Fatalf("expected.json cannot be read: %v", err)
	}
	for name, want := range expected {
		content, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		records, err := readAll(strings.NewReader(string(content)), Options{}, 2)
		var puzzles []string
		rejected := ""
		for _, record := range records {
			if record.Err != nil {
				rejected += record.Err.Error()
			} else {
				puzzles = append(puzzles, record.Givens().String())
			}
		}
		gist, _, _ := strings.Cut(want.Error, ";")
		if err != nil || !slices.Equal(puzzles, want.Puzzles) || (rejected == "") != (gist == "") || !strings.Contains(rejected, gist) {
			t.Errorf("%s gave %v, %q, %v", name, puzzles, rejected, err)
		}
	}
}

func BenchmarkRead(bench *testing.B) {
	for _, layout := range []struct{ name, start, repeated string }{
		{"clean", "", lines(a, b, c)},
		{"numbered", "", lines("123456789012 " + zeros(a) + "  2.5")},
		{"rated", "", lines(a + " ED=7.1/1.2/1.2")},
		{"csv", "id,puzzle,solution,clues,difficulty\n", lines("1234," + a + "," + aSolved + ",27,2.2")},
		{"quoted-csv", "id,puzzle,solution\n", lines(`"1234","` + a + `","` + aSolved + `"`)},
		{"jsonl", "", lines(`{"id":1234,"puzzle":"` + a + `","solution":"` + aSolved + `"}`)},
		{"grid", "", "Grid 01\n" + plainGrid(a)},
		{"boxed", "", boxed(a) + "\n"},
		{"sheet", "", sheetOf(a, ",", "") + "\n"},
		{"spaced", "", lines(spread(zeros(a), " "))},
		{"json-lists", "", lines(`{"board":` + nestedArray(a, "0", ",") + "}")},
	} {
		bench.Run(layout.name, func(bench *testing.B) {
			reader := NewReader("f", io.MultiReader(strings.NewReader(layout.start), &endless{text: layout.repeated}), Options{})
			defer reader.Close()
			records := make([]Record, 500)
			bench.ReportAllocs()
			for left := bench.N; left > 0; left -= len(records) {
				if _, err := reader.Read(records[:min(left, len(records))]); err != nil || records[0].Err != nil {
					bench.Fatal(err, records[0].Err)
				}
			}
		})
	}
}

func TestTextThatIsNotUnicode(t *testing.T) {
	row := "\xcf\xf0\xe8\xe2\xe5\xf2," + a
	for name, want := range map[string]string{"": `{"name":"Ïðèâåò"} 1`, "windows-1251": `{"name":"Привет"} 0`} {
		reader, records := NewReader("f", strings.NewReader(lines("name,puzzle", row, row)), Options{Encoding: name}), make([]Record, 3)
		reader.Read(records)
		if got := fmt.Sprint(records[1].Extra, " ", strings.Count(strings.Join(reader.Warnings(), ""), "--encoding")); got != want {
			t.Errorf("the encoding %q gave %s, want %s", name, got, want)
		}
		reader.Close()
	}
}
