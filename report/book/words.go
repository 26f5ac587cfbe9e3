package book

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"ninefold/internal/wording"
	"ninefold/pipeline"
	"ninefold/report/book/internal/phrase"
	"ninefold/report/book/internal/typeface"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

// PhraseKeys lists the keys of Design.Phrases.
func PhraseKeys() (keys []string) {
	for _, english := range phrase.All() {
		keys = append(keys, english.Key)
	}
	return keys
}

// WritePhrases writes the phrases of the design's language, with its replacements, as a config's table.
func (d Design) WritePhrases(to io.Writer) error {
	_, phrases, _, err := d.builtInPhrases()
	if err == nil {
		err = d.replacePhrases(phrases)
	}
	if err != nil {
		return err
	}
	return phrases.WriteTable(to)
}

// builtInPhrases are English where the design's language has none of its own.
func (d Design) builtInPhrases() (tag language.Tag, phrases phrase.Set, known bool, err error) {
	if tag, err = language.Parse(d.Language); err != nil {
		return tag, nil, false, fmt.Errorf("--language: %q is not a language tag: use one such as en, de or pt-BR", d.Language)
	}
	phrases, translated := phrase.NewSet(phrase.All()), phrase.Translated(tag)
	maps.Copy(phrases, translated)
	base, _ := tag.Base()
	return tag, phrases, translated != nil || base.String() == "en", nil
}

func (d Design) replacePhrases(phrases phrase.Set) error {
	for _, english := range phrase.All() { // which has each phrase before its cases
		if text, replaced := d.Phrases[english.Key]; replaced {
			if err := english.Check(text); err != nil {
				return fmt.Errorf("the phrase %s: %w", english.Key, err)
			}
			phrases.Replace(english.Key, typeface.Clean(text))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(d.Phrases)) {
		if _, known := phrases[key]; !known {
			return fmt.Errorf("there is no phrase %q", key)
		}
	}
	return nil
}

func (j *Job) resolveWords(d Design) error {
	tag, phrases, known, err := d.builtInPhrases()
	if err != nil {
		return err
	}
	design := j.design
	design.Language, design.Phrases = tag.String(), phrases
	design.Fonts.Upright = strings.ContainsFunc(phrases.Text("contents"), typeface.Wide)
	for _, key := range PhraseKeys() {
		if _, replaced := d.Phrases[key]; !replaced && design.Fonts.Check(phrases[key]) != nil {
			return fmt.Errorf("--language %s needs a font of your own: %w", d.Language, design.Fonts.Check(phrases[key]))
		}
	}
	// The chapters' promises about techniques hold only for the usual grades.
	if s := &j.selection; s.GradeBy != pipeline.Technique || s.Grading.TechniqueEdges != rate.DefaultEdges() {
		for grade := sudoku.Easy; grade <= sudoku.Expert; grade++ {
			phrases.Replace("about-"+grade.String(), "")
		}
	}
	if err := d.replacePhrases(phrases); err != nil {
		return err
	}
	design.Title, design.Subtitle, design.Author = typeface.Clean(d.Title), typeface.Clean(d.Subtitle), typeface.Clean(d.Author)
	texts := [][2]string{{"--title", design.Title}, {"--subtitle", design.Subtitle}, {"--author", design.Author}, {"--back-text", typeface.Clean(d.BackText)}}
	for _, key := range PhraseKeys() {
		texts = append(texts, [2]string{"the phrase " + key, phrases[key]})
	}
	for _, named := range texts {
		if err := printable(design.Fonts, named[1]); err != nil {
			return fmt.Errorf("%s: %w", named[0], err)
		}
	}
	if d.BackText != "" {
		phrases.Replace("cover-blurb", typeface.Clean(d.BackText))
	}
	if design.Title == "" && design.Bound && !d.UsualTitle {
		return errors.New("--title is empty, but a printer needs one: give the book a title")
	}
	if !known {
		j.noticeEnglish(d)
	}
	return nil
}

func (j *Job) noticeEnglish(d Design) {
	var keys []string
	for _, english := range phrase.All() {
		if _, replaced := d.Phrases[english.Key]; !replaced && j.design.Phrases[english.Key] == english.Text && english.HasWords() {
			keys = append(keys, english.Key)
		}
	}
	if count := len(keys); count > 0 {
		const mostNamed = 30
		if count > mostNamed {
			keys = append(keys[:mostNamed], "…")
		}
		j.notices = append(j.notices, fmt.Sprintf("there are no phrases built in for --language %s, so %s in English: %s. --print-phrases prints the table to translate",
			d.Language, wording.Counted(int64(count), "stays", "stay"), strings.Join(keys, ", ")))
	}
}

// maxTextBytes is far more than any page holds. It spares the layout from wrapping a whole file.
const maxTextBytes = 8000

// printable checks clean text.
func printable(fonts typeface.Family, text string) error {
	if len(text) > maxTextBytes {
		return errors.New("it is longer than a page: shorten it")
	}
	return fonts.Check(text)
}
