package book

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ninefold/internal/wording"
	"ninefold/report/book/internal/draw"
	"ninefold/report/book/internal/isbn"
	"ninefold/report/book/internal/layout"
	"ninefold/report/book/internal/page"
	"ninefold/report/book/internal/picture"
	"ninefold/report/book/internal/press"
	"ninefold/report/book/internal/typeface"
)

// Design is how a book looks. Its fields are written as the flags of the same names are.
type Design struct {
	Title, Subtitle, Author string
	Year                    int
	Language                string
	Phrases                 map[string]string // replacements, by the keys of PhraseKeys

	Trim       string
	Paper      string // white or cream
	Binding    string // paperback, or none for loose pages without front matter or cover
	CoverColor string // such as #1d3557
	Font       string // a TrueType family: a file of it, several files, its folder or its name; or empty

	PerPage        int // 0 for 2, or 1 in large print or where 2 do not fit
	AnswersPerPage int // 0 for 6, or as many as fit
	LargePrint     bool
	Hints          bool

	// The zero value of each of these leaves its feature out, or takes the usual one.

	UsualTitle          bool // name the book after its puzzles and in its language, whatever Title says
	Volume, FirstNumber int
	ISBN                string
	Pages               []Page
	Encoding            string // of the Pages, if they are not Unicode

	Symbols  string // digits, letters, shapes, or a character for each digit
	Children bool
	Handout  bool // of loose pages

	Printer     string // kdp, ingramspark or lulu
	Spine       string // such as 0.41in or 10.4mm
	CoverDesign string // classic, elegant, modern, mosaic, playful, or image for the CoverImage alone
	CoverImage  string // the path of a JPEG or PNG file
	BackText    string
}

// DefaultDesign is a 6 × 9 inch paperback of a year.
func DefaultDesign(year int) Design {
	return Design{Title: "Sudoku", Year: year, Language: "en", Trim: "6x9", Paper: "white", Binding: "paperback", CoverColor: "#1d3d5c"}
}

// resolveDesign checks all that can be checked without puzzles. Its errors name flags.
func (j *Job) resolveDesign(d Design) error {
	j.design = &layout.Design{Year: d.Year, Bound: d.Binding == "paperback", Handout: d.Handout && d.Binding == "none", UsualTitle: d.UsualTitle,
		Volume: d.Volume, FirstNumber: d.FirstNumber, CoverDesign: d.CoverDesign,
		PerPage: d.PerPage, AnswersPerPage: d.AnswersPerPage, LargePrint: d.LargePrint, Children: d.Children, Hints: d.Hints}
	for _, resolve := range []func(Design) error{j.resolveFormat, j.resolveWords, j.resolvePages, j.resolveCover} {
		if err := resolve(d); err != nil {
			return err
		}
	}
	return nil
}

func (j *Job) resolveFormat(d Design) (err error) {
	design := j.design
	switch {
	case !design.Bound && d.Binding != "none":
		return fmt.Errorf("--binding: %q is unknown: use paperback or none", d.Binding)
	case d.PerPage < 0 || d.PerPage > layout.MostPerPage || d.AnswersPerPage < 0 || d.AnswersPerPage > layout.MostAnswersPerPage:
		return fmt.Errorf("a page holds 1 to %d puzzles (--per-page), or 1 to %d answers (--answers-per-page)", layout.MostPerPage, layout.MostAnswersPerPage)
	case d.LargePrint && d.PerPage > 1:
		return fmt.Errorf("--large-print means one puzzle a page, but --per-page is %d: use --per-page 1, or leave out --large-print", d.PerPage)
	case d.Volume < 0 || d.FirstNumber < 0:
		return errors.New("--volume and --first-number count from 1")
	}
	if design.Trim, err = press.ParseTrim(d.Trim); err != nil {
		return fmt.Errorf("--trim: %w", err)
	}
	if design.Paper, err = press.ParsePaper(d.Paper); err != nil {
		return fmt.Errorf("--paper: %w", err)
	}
	if design.Printer, err = press.ParsePrinter(d.Printer); err != nil {
		return fmt.Errorf("--printer: %w", err)
	}
	design.Fonts, err = loadFonts(d.Font)
	design.Fonts.Friendly = d.Children
	for _, font := range design.Fonts.Own() {
		j.inputs = append(j.inputs, font.Path)
	}
	return err
}

func (j *Job) resolveCover(d Design) (err error) {
	design := j.design
	switch {
	case d.CoverDesign != "" && !slices.Contains(layout.CoverDesigns(), d.CoverDesign):
		return fmt.Errorf("--cover-design: %q is unknown: use %s", d.CoverDesign, wording.OneOf(layout.CoverDesigns()))
	case d.CoverDesign == layout.ImageAlone && d.CoverImage == "":
		return errors.New("--cover-design image needs an image: give one with --cover-image")
	case !design.Bound && d.CoverImage+d.ISBN+d.Spine+d.BackText != "":
		return errors.New("loose pages have no cover, so --cover-image, --back-text, --spine and --isbn have no place: leave them out, or use --binding paperback")
	}
	if design.CoverColour, err = parseColour(d.CoverColor); err != nil {
		return fmt.Errorf("--cover-color: %w", err)
	}
	if d.Spine != "" {
		if design.Spine, err = press.ParseLength(d.Spine, 0.02, 3.5); err != nil {
			return fmt.Errorf("--spine: %w", err)
		}
	}
	if d.ISBN != "" {
		if design.ISBN, err = isbn.Parse(d.ISBN); err != nil {
			return fmt.Errorf("--isbn: %w", err)
		}
	}
	if d.CoverImage == "" {
		return nil
	}
	space := picture.RGB
	if design.Printer.PDFX {
		space = picture.CMYK
	}
	if design.CoverImage, err = picture.Load(d.CoverImage, space); err != nil {
		return fmt.Errorf("--cover-image %s: %w", d.CoverImage, err)
	}
	j.inputs = append(j.inputs, d.CoverImage)
	return nil
}

func parseColour(text string) (page.Colour, error) {
	digits := strings.TrimPrefix(text, "#")
	value, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return page.Colour{}, fmt.Errorf("%q is not a colour: write six hexadecimal digits, such as 7a2e2e", text)
	}
	return page.Colour{R: uint8(value >> 16), G: uint8(value >> 8), B: uint8(value)}, nil
}

func loadFonts(name string) (fonts typeface.Family, err error) {
	if name == "" {
		return fonts, nil
	}
	fonts, err = typeface.Load(name)
	for _, font := range fonts.Own() {
		err = cmp.Or(err, draw.TryFont(font))
	}
	if err != nil {
		err = fmt.Errorf("--font %s: %w", name, err)
	}
	return fonts, err
}
