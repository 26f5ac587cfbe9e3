// Package phrase holds every fixed word of a book, so that a config can replace it.
package phrase

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Phrase is a text with {placeholders}, under the key that a config sets it by.
type Phrase struct{ Key, Text string }

// Set is the phrases of one book, by key.
type Set map[string]string

// Values fills placeholders, by their names without braces.
type Values map[string]any

var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[a-z]+\}`) })

// NewSet holds the given phrases.
func NewSet(phrases []Phrase) Set {
	set := Set{}
	for _, phrase := range phrases {
		set[phrase.Key] = phrase.Text
	}
	return set
}

// WithoutBoxes rewords the English for a book of Latin squares alone. It keeps what a config has replaced.
func (s Set) WithoutBoxes() Set {
	reword := strings.NewReplacer("row, column or box", "row or column", "row, column and box", "row and column",
		"top, columns from the left, and boxes in reading order", "top, and columns from the left")
	set := maps.Clone(s)
	for _, english := range All() {
		if set[english.Key] == english.Text {
			set[english.Key] = reword.Replace(english.Text)
		}
	}
	return set
}

// Check refuses a replacement with a placeholder that nothing would fill.
func (p Phrase) Check(replacement string) error {
	known := slices.Compact(slices.Sorted(slices.Values(placeholder().FindAllString(p.Text, -1))))
	for _, name := range placeholder().FindAllString(replacement, -1) {
		if len(known) == 0 {
			return fmt.Errorf("%s stands for nothing here: this phrase takes no placeholder", name)
		}
		if !slices.Contains(known, name) {
			return fmt.Errorf("%s stands for nothing here: this phrase takes %s", name, strings.Join(known, ", "))
		}
	}
	return nil
}

// Text is a phrase without placeholders.
func (s Set) Text(key string) string {
	text, known := s[key]
	if !known {
		panic("no phrase " + key)
	}
	return text
}

// Fill is a phrase with its placeholders filled. Braces within a value stay as they are.
func (s Set) Fill(key string, values Values) string {
	return placeholder().ReplaceAllStringFunc(s.Text(key), func(name string) string {
		return fmt.Sprint(values[name[1:len(name)-1]])
	})
}
