// Package setting lets a library declare a named setting once, for flags, configs and
// manifests alike, and speak of it in messages without knowing how it was given.
package setting

import (
	"fmt"
	"strconv"
	"strings"

	"ninefold/internal/wording"
)

// Setting is one named value, bound to the variable that holds it.
type Setting struct {
	Name    string
	Usage   string // the word in `backquotes` stands for the value
	Heading string
	Default string   // in words
	Choices []string // to offer; Parse may take others
	Switch  bool
	Parse   func(text string) error // stores in the variable

	// These describe the variable as it was when the Setting was made.
	Value  any   // a string, int64 or bool that Parse reads back from its text; nil if there is none to record
	Unused error // if it is set, though the other settings leave no use for it
}

// The headings that tell what a recipe's settings are for.
const (
	Filling  = "Filling the grid"
	Blanking = "Blanking"
	Grades   = "Grades" // these turn measures into grades, and every corpus records them
)

// Of binds a variable that is recorded as it prints, unless it is zero.
func Of[T comparable](target *T, name, usage string, parse func(text string) (T, error)) Setting {
	s := Setting{Name: name, Usage: usage, Parse: func(text string) error {
		value, err := parse(text)
		if err == nil {
			*target = value
		}
		return err
	}}
	if *target != *new(T) {
		s.Value = fmt.Sprint(*target)
	}
	return s
}

// Number binds a whole number within bounds.
func Number[T ~int | ~int64](target *T, name, usage string, least, most int64) Setting {
	s := Of(target, name, usage, func(text string) (T, error) {
		number, err := ParseCount(text, least, most)
		return T(number), err
	})
	if *target != 0 {
		s.Value = int64(*target)
	}
	return s
}

// Switch binds a variable that is on or off.
func Switch(target *bool, name, usage string) Setting {
	s := Of(target, name, usage, ParseSwitch)
	s.Switch, s.Value = true, *target
	return s
}

// ParseSwitch reads true or false.
func ParseSwitch(text string) (bool, error) {
	on, err := strconv.ParseBool(text)
	if err != nil {
		return false, fmt.Errorf("%q is neither true nor false", text)
	}
	return on, nil
}

// Choice binds one of some names, which it adds to the usage.
func Choice[T ~string](target *T, name, usage string, choices []T) Setting {
	names := Names(choices)
	return Of(target, name, usage+": "+wording.OneOf(names), func(text string) (T, error) {
		choice, err := ParseChoice(text, names)
		return T(choice), err
	}).Offering(names...)
}

// ParseChoice finds one of some names, in any case.
func ParseChoice(text string, choices []string) (string, error) {
	for _, choice := range choices {
		if strings.EqualFold(choice, strings.TrimSpace(text)) {
			return choice, nil
		}
	}
	return "", fmt.Errorf("%q is unknown: use %s", text, wording.OneOf(choices))
}

// Names prints each of some values.
func Names[T any](values []T) (names []string) {
	for _, value := range values {
		names = append(names, fmt.Sprint(value))
	}
	return names
}

// WithDefault sets the words for the default.
func (s Setting) WithDefault(words string) Setting {
	s.Default = words
	return s
}

// Offering sets the Choices.
func (s Setting) Offering(choices ...string) Setting {
	s.Choices = choices
	return s
}

// Recorded sets the Value, if there is one to record.
func (s Setting) Recorded(when bool, value any) Setting {
	if s.Value = nil; when {
		s.Value = value
	}
	return s
}

// Under puts settings below a heading.
func Under(heading string, settings ...Setting) []Setting {
	for i := range settings {
		settings[i].Heading = heading
	}
	return settings
}

// Find returns the setting with a name.
func Find(settings []Setting, name string) (_ Setting, found bool) {
	for _, s := range settings {
		if s.Name == name {
			return s, true
		}
	}
	return Setting{}, false
}
