package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ninefold/internal/setting"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/report/book"
	"ninefold/sudoku/generate"
)

// fromConfig reports whether a setting has its value from the config, and so gives way to a typed flag.
func fromConfig(call *invocation, key, value string) bool {
	return call.config != nil && slices.ContainsFunc(call.config.entries, func(entry *configEntry) bool {
		return entry.key == key && strings.Join(entry.values, ",") == value
	})
}

// complete sets what follows from the options, and reads the config's tables.
func (f *bookFlags) complete(call *invocation) (err error) {
	d, s := &f.design, &f.selection
	if s.GradeBy, err = pipeline.ParseMeasures(f.gradeBy); err != nil {
		return err
	}
	readAs(&f.input, s.Recipe, call.given)
	d.UsualTitle, d.Encoding = !call.given("title"), f.input.Encoding
	if d.Handout && !call.given("binding") {
		d.Binding = "none"
	} else if d.Handout && d.Binding != "none" && !fromConfig(call, "handout", "true") {
		return usageErrorf("--handout is for loose pages, but --binding is %s: leave out one or the other", d.Binding)
	}
	for _, name := range []string{"symmetry", "method", "blanks", "cage-sizes"} {
		if call.given(name) && len(call.operands) > 0 {
			return usageErrorf("--%s is for generating, but the puzzles come from %s: leave out one or the other", name, call.operands[0])
		}
	}
	for key, path := range map[string]*string{"cover-image": &d.CoverImage, "font": &d.Font} {
		if fromConfig(call, key, *path) {
			*path = besideConfig(call, *path)
		}
	}
	// A typed --mix or --daily takes the place of the config's own way to choose puzzles.
	typedMix, typedDaily := call.given("mix") && !fromConfig(call, "mix", s.Mix), call.given("daily") && !fromConfig(call, "daily", s.Daily)
	if typedDaily && !typedMix {
		s.Mix = ""
	} else if typedMix && !typedDaily {
		s.Daily, s.Week = "", ""
	}
	if (typedMix || typedDaily) && fromConfig(call, "count", fmt.Sprint(s.Count)) {
		s.Count = 0
	}
	if !typedMix && !typedDaily && !f.printPhrases {
		if err := f.readChapters(call); err != nil {
			return err
		}
	}
	if err := f.readPages(call); err != nil {
		return err
	}
	return f.readPhrases(call)
}

// readAs makes files hold the kind of a recipe, as far as that was asked for.
func readAs(input *inputFlags, recipe generate.Spec, given func(name string) bool) {
	if given("rules") {
		input.Rules = recipe.PuzzleKind().Rules()
	}
	if given("size") {
		input.Size = recipe.PuzzleKind().Size()
	}
}

// besideConfig starts a config's path from the config's own folder, unless only the current one has the file.
func besideConfig(call *invocation, path string) string {
	beside := filepath.Join(filepath.Dir(call.configName), path)
	if _, err := os.Stat(beside); err != nil || path == "" || filepath.IsAbs(path) {
		return path
	}
	return beside
}

func (f *bookFlags) readPhrases(call *invocation) error {
	f.design.Phrases = map[string]string{}
	var phrases []*option
	for _, key := range book.PhraseKeys() {
		phrases = append(phrases, parsedOption(key, "", func(text string) error {
			f.design.Phrases[key] = text
			return nil
		}))
	}
	for _, table := range call.tables("phrases") {
		if err := table.apply(phrases); err != nil {
			return err
		}
	}
	return nil
}

func (f *bookFlags) readPages(call *invocation) error {
	for _, table := range call.tables("page") {
		page := book.Page{Place: fmt.Sprintf("%s:%d", table.file, table.line)}
		if err := table.apply([]*option{choiceOption(&page.At, "at", "", "front", "back"), textOption(&page.File, "file", "")}); err != nil {
			return err
		}
		page.File = besideConfig(call, page.File)
		f.design.Pages = append(f.design.Pages, page)
	}
	return nil
}

func (f *bookFlags) readChapters(call *invocation) error {
	for number, table := range call.tables("chapter") {
		chapter := book.Chapter{Recipe: f.selection.Recipe, Folder: filepath.Dir(call.configName), Place: fmt.Sprintf("%s:%d: chapter %d", table.file, table.line, number+1)}
		var from []string
		input := f.input
		options := slices.Concat([]*option{
			textOption(&chapter.Title, "title", ""), textOption(&chapter.Text, "text", ""), numberOption(&chapter.Count, "count", "", 1, 1e6),
			listOption(&from, "from", ""), textOption(&chapter.Caption, "caption", ""), perPageOption(&chapter.PerPage), symbolsOption(&chapter.Symbols),
			switchOption(&chapter.Candidates, "candidates", ""), switchOption(&chapter.Lesson, "lesson", ""),
		}, input.fileOptions(), slices.DeleteFunc(recipeOptions(&chapter.Recipe), func(o *option) bool { return o.heading == setting.Grades }))
		if err := table.apply(options); err != nil {
			return err
		}
		given := func(name string) bool { return findOption(options, name).given }
		if !given("symmetry") && (given("pattern") || given("blank") && chapter.Recipe.Blanking != generate.Unique) {
			chapter.Recipe.Symmetry = "" // the book's cannot apply
		}
		if !given("cage-sizes") && !chapter.Recipe.PuzzleKind().HasCages() {
			chapter.Recipe.CageSizes = generate.Range{}
		}
		if from != nil {
			readAs(&input, chapter.Recipe, given)
			if err := f.connectChapter(call, &chapter, from, input, options); err != nil {
				return usageErrorf("%s: %w", chapter.Place, err)
			}
		}
		f.selection.Chapters = append(f.selection.Chapters, chapter)
	}
	return nil
}

func (f *bookFlags) connectChapter(call *invocation, chapter *book.Chapter, from []string, input inputFlags, options []*option) (err error) {
	for _, o := range options {
		if o.given && (o.heading == setting.Filling || o.heading == setting.Blanking || o.name == "cage-sizes" || o.name == "mix") {
			return fmt.Errorf("%s is for generating, but the puzzles come from %s: leave out one or the other", o.name, from[0])
		}
	}
	for i := range from {
		from[i] = besideConfig(call, from[i])
	}
	for _, path := range expandPatterns(from) {
		if _, err := os.Stat(path); err != nil && path != "-" {
			return fmt.Errorf("from: there is no file %s: check the name and its folder", path)
		}
	}
	f.chapterFiles = append(f.chapterFiles, from...)
	chapter.From, err = f.source(call, from, input)
	if findOption(options, "rules").given {
		chapter.From = withRules(chapter.From, input.Rules)
	}
	return err
}

// withRules leaves out the puzzles that have other rules, as those of a corpus may.
func withRules(source book.Source, rules string) book.Source {
	return func(deliver func([]corpus.Row) error) error {
		return source(func(rows []corpus.Row) error {
			return deliver(slices.DeleteFunc(rows, func(row corpus.Row) bool { return row.Kind().Rules() != rules }))
		})
	}
}
