package cli

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"

	"ninefold/cli/internal/class"
	"ninefold/internal/wording"
	"ninefold/sudoku"
)

// The options that several commands take, so that they read and behave alike.

const maxWorkers = 4096

// workersOption also sets its default: the cores that this process may use.
func workersOption(target *int) *option {
	*target = runtime.GOMAXPROCS(0)
	return numberOption(target, "workers", "work on `N` cores", 1, maxWorkers).withDefault("all that are available")
}

// seedOption also draws the seed of a run that is given none. That one stays below
// 2^53, so that it survives every reader of JSON.
func seedOption[T ~int64 | ~uint64](target *T) *option {
	*target = T(rand.Int64N(1 << 53))
	return numberOption(target, "seed", "`NUMBER`: the same seed gives the same puzzles", 0, math.MaxInt64).withDefault("a fresh one")
}

// outOption names where a command writes. The usage says what, with `DIR` or `FILE` in it.
func outOption(target *string, usage string) *option {
	return valueOption(target, "out", usage, func(path string) (string, error) {
		if path == "" {
			return "", errors.New("the name is empty")
		}
		return path, nil
	}).withDefault(*target)
}

func forceOption(target *bool) *option {
	return switchOption(target, "force", "replace earlier work in --out; only files that Ninefold wrote are removed")
}

// sizeOption is --size for a command that chooses among existing puzzles, and so is rulesOption.
func sizeOption(target *int, usage string) *option {
	var sizes []string
	for size := range sudoku.MaxSize + 1 {
		if _, err := sudoku.KindOf(size, "sudoku"); err == nil && size > 0 {
			sizes = append(sizes, strconv.Itoa(size))
		}
	}
	return valueOption(target, "size", usage+": "+wording.OneOf(sizes), func(text string) (int, error) {
		size, err := strconv.Atoi(text)
		if err != nil {
			return 0, fmt.Errorf("%q is not a size: use %s", text, wording.OneOf(sizes))
		}
		_, err = sudoku.KindOf(size, "sudoku")
		return size, err
	}).completing(sizes...)
}

func rulesOption(target *string, usage string) *option {
	var names []string
	for _, kind := range sudoku.Kinds() {
		if kind.Size() == 9 {
			names = append(names, kind.Rules())
		}
	}
	return choiceOption(target, "rules", usage+": "+wording.OneOf(names), names...)
}

func columnsOption(target *[]string) *option {
	return valueOption(target, "columns", "`LIST`: only these columns of the corpus, such as puzzle,rating", func(text string) ([]string, error) {
		return strings.Split(strings.ReplaceAll(text, " ", ""), ","), nil
	})
}

func firstNumberOption(target *int) *option {
	return numberOption(target, "first-number", "number the puzzles from `N`", 1, 999_999)
}

func byOption(target *class.By, name, usage string) *option {
	return choiceOption(target, name, usage, string(class.Puzzle), string(class.Solution))
}
