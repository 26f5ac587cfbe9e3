package cli

import (
	"fmt"
	"slices"
	"time"

	"ninefold/cli/internal/intake"
	"ninefold/internal/setting"
	"ninefold/report/book"
	"ninefold/sudoku/rate"
)

type bookFlags struct {
	design    book.Design
	selection book.Selection
	input     inputFlags
	exclude   []string
	gradeBy   string
	out       string
	force     bool

	printPhrases bool
	chapterFiles []string
	inputs       []*intake.Input // of FILE and of the chapters
}

func newBookFlags() *bookFlags {
	return &bookFlags{design: book.DefaultDesign(time.Now().Year()), selection: book.DefaultSelection(), gradeBy: "technique"}
}

func (f *bookFlags) options() []*option {
	d, s := &f.design, &f.selection
	return slices.Concat(
		[]*option{outOption(&f.out, "write the book into `DIR`; needed for all but --print-phrases"), forceOption(&f.force), workersOption(&s.Workers)},
		under("Puzzles", f.puzzleOptions()...),
		under("Generating",
			recipeOption(&s.Recipe, "symmetry").withDefault(string(s.Recipe.Symmetry)), recipeOption(&s.Recipe, "method"),
			recipeOption(&s.Recipe, "blanks").withDefault("a range in an easy chapter, else as many as can go"), recipeOption(&s.Recipe, "cage-sizes"),
		),
		under("Words",
			textOption(&d.Title, "title", "the book's `TITLE`").withDefault("Sudoku, or a name for its kind of puzzles"),
			textOption(&d.Subtitle, "subtitle", "`TEXT`: a line below the title"),
			textOption(&d.Author, "author", "`NAME`: the author or publisher"),
			numberOption(&d.Year, "year", "the `YEAR` of the copyright", 1900, 9999).withDefault("this year"),
			numberOption(&d.Volume, "volume", "show that this is volume `N` of a series", 1, 9999).withDefault(""),
			firstNumberOption(&d.FirstNumber).withDefault("1"),
			textOption(&d.Language, "language", "`TAG`: the book's language; en, de, fr, es, it, pt, ja and zh are built in, and the last two need --font").
				completing("en", "de", "fr", "es", "it", "pt", "ja", "zh"),
			switchOption(&f.printPhrases, "print-phrases", "print the table of phrases to translate, and make no book"),
			textOption(&d.Font, "font", "set all words in this TrueType `FAMILY`: one of its files, a list of them, its folder, or its installed name"),
		),
		under("Pages", f.pageOptions()...),
		under("Cover and printer", f.coverOptions()...),
		f.input.fileOptions(),
		under("Grading", gradingOptions(&s.Grading)...),
	)
}

func (f *bookFlags) puzzleOptions() []*option {
	s := &f.selection
	return []*option{
		textOption(&s.Mix, "mix", "`LIST`: the chapters and their counts, such as easy=60,hard=40; a grade may follow a size and rules, as in 4x4-easy=10,jigsaw-hard=5"),
		numberOption(&s.Count, "count", "make `N` puzzles, in the proportions of --mix or the config's chapters; from FILE without --mix, take at most N", 1, 1e6).
			withDefault("the sum of --mix, all of FILE, a year of --daily, or else 60"),
		textOption(&s.Daily, "daily", "make a puzzle for each day from this `DATE` on, such as 2027-01-01"),
		textOption(&s.Week, "week", "`LIST`: with --daily, seven grades from Monday on").withDefault("easy,easy,medium,medium,hard,hard,expert"),
		seedOption(&s.Seed),
		listOption(&f.exclude, "exclude", "repeat no puzzle of this `FILE` or earlier book's folder, even in disguise; may be repeated"),
		choiceOption(&f.gradeBy, "grade-by", "grade the chapters by this `MEASURE`: technique, typical-loops or loops; the last two follow people's times only weakly",
			"technique", "typical-loops", "loops"),
		valueOption(&s.MaxRating, "max-rating", "keep out puzzles above this `RATING`", rate.ParseRating).withDefault(s.MaxRating.String()),
		valueOption(&s.MaxChains, "max-chains", "keep out puzzles that need more than `N` chains, which are steps rated 6.5 or more", func(text string) (*int, error) {
			chains, err := setting.ParseCount(text, 0, 1e6)
			return new(int(chains)), err
		}).withDefault("3, or 0 for large print and children"),
		recipeOption(&s.Recipe, "size"), recipeOption(&s.Recipe, "rules"),
	}
}

func (f *bookFlags) pageOptions() []*option {
	d := &f.design
	return []*option{
		textOption(&d.Trim, "trim", "the page's `SIZE`: A4, A5, Letter, inches as in 6x9, or millimetres as in 130x200mm").
			completing("5x8", "5.5x8.5", "6x9", "7x10", "8x10", "8.5x11", "A4", "A5", "Letter"),
		perPageOption(&d.PerPage),
		numberOption(&d.AnswersPerPage, "answers-per-page", "`N` answers on a page, up to 12", 1, 12).withDefault("6, or as many as fit"),
		symbolsOption(&d.Symbols),
		switchOption(&d.Hints, "hints", "add a section that names the hardest technique that each puzzle needs, and where"),
		switchOption(&d.LargePrint, "large-print", "one puzzle on a page, and no text below 16 pt"),
		switchOption(&d.Children, "children", "large friendly type, simpler words, and pictures in 4 × 4 grids"),
		choiceOption(&d.Binding, "binding", "`KIND`: paperback, or none for loose pages without front matter, padding or cover", "paperback", "none"),
		switchOption(&d.Handout, "handout", "loose pages for a class, each with the rules and a line for the name; only the teacher's pages have answers"),
	}
}

func (f *bookFlags) coverOptions() []*option {
	d := &f.design
	return []*option{
		choiceOption(&d.Printer, "printer", "meet the rules of this `PRINTER`: kdp, ingramspark or lulu", "kdp", "ingramspark", "lulu").withDefault("kdp"),
		choiceOption(&d.Paper, "paper", "`PAPER`: white or cream, which sets the spine's width", "white", "cream"),
		textOption(&d.Spine, "spine", "the spine's `WIDTH`, such as 0.41in or 10.4mm").withDefault("by the printer's formula"),
		choiceOption(&d.CoverDesign, "cover-design", "`DESIGN`: classic, elegant, modern, mosaic, playful, or image for --cover-image with no words on it",
			"classic", "elegant", "modern", "mosaic", "playful", "image").withDefault("classic, or playful for children"),
		textOption(&d.CoverColor, "cover-color", "the cover's `COLOR` as six hexadecimal digits"),
		textOption(&d.CoverImage, "cover-image", "a JPEG or PNG `FILE` for the front, or for the whole cover if it is that wide"),
		textOption(&d.BackText, "back-text", "the `TEXT` of the back cover"),
		textOption(&d.ISBN, "isbn", "the book's `ISBN`, for the barcode and the copyright page"),
	}
}

func symbolsOption(target *string) *option {
	return textOption(target, "symbols", "the `SYMBOLS` in the grids: digits, letters, shapes, or your own character for each digit").
		withDefault("digits").completing("digits", "letters", "shapes")
}

func perPageOption(target *int) *option {
	counts := []string{"1", "2", "4", "6"}
	return valueOption(target, "per-page", "`N` puzzles on a page: 1, 2, 4 or 6; a samurai always has its own", func(text string) (int, error) {
		if !slices.Contains(counts, text) {
			return 0, fmt.Errorf("%q is not offered: use 1, 2, 4 or 6", text)
		}
		return int(text[0] - '0'), nil
	}).withDefault("2, or 1 where that is too tight").completing(counts...)
}
