package cli

import (
	"math"
	"strconv"

	"ninefold/internal/setting"
)

// parsedOption hands its text to a function. A config's array or table arrives
// as it would be typed: "a,b" or "a=1,b=2".
func parsedOption(name, usage string, parse func(text string) error) *option {
	return &option{name: name, usage: usage, parse: parse}
}

// valueOption stores what a parser makes of its text.
func valueOption[T any](target *T, name, usage string, parse func(text string) (T, error)) *option {
	return parsedOption(name, usage, func(text string) (err error) {
		*target, err = parse(text)
		return err
	})
}

// textOption takes any text. Here and below, the target's present value is the default.
func textOption(target *string, name, usage string) *option {
	return valueOption(target, name, usage, func(text string) (string, error) { return text, nil }).withDefault(*target)
}

// listOption may be given several times.
func listOption(target *[]string, name, usage string) *option {
	o := parsedOption(name, usage, func(text string) error {
		*target = append(*target, text)
		return nil
	})
	o.repeats = true
	return o
}

// switchOption is a flag without a value. --name=false turns off what a config turned on.
func switchOption(target *bool, name, usage string) *option {
	o := valueOption(target, name, usage, setting.ParseSwitch)
	o.isSwitch = true
	return o
}

// choiceOption takes one of some names, in any case.
func choiceOption[T ~string](target *T, name, usage string, choices ...string) *option {
	return valueOption(target, name, usage, func(text string) (T, error) {
		choice, err := setting.ParseChoice(text, choices)
		return T(choice), err
	}).withDefault(string(*target)).completing(choices...)
}

// countOption takes a whole number from 1 up.
func countOption[T integer](target *T, name, usage string) *option {
	return numberOption(target, name, usage, 1, math.MaxInt64)
}

// numberOption takes a whole number within bounds. A default of 0 is not shown.
func numberOption[T integer](target *T, name, usage string, least, most int64) *option {
	o := valueOption(target, name, usage, func(text string) (T, error) {
		number, err := setting.ParseCount(text, least, most)
		return T(number), err
	})
	if *target != 0 {
		o.defaultText = strconv.FormatInt(int64(*target), 10)
	}
	return o
}
