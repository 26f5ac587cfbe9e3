package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// puzzleSet is some lines of a file. The zero value is for a program that makes puzzles.
type puzzleSet struct {
	path    string
	missing string                 // why there is no file, if so
	keep    func(line string) bool // nil for every line
	stride  int                    // of the lines kept, the first and every so many after it
}

func setIn(folder, flag, name string) puzzleSet {
	if folder == "" {
		return puzzleSet{missing: flag + " was not given"}
	}
	return puzzleSet{path: filepath.Join(folder, name), stride: 1}
}

func (s *setup) classicSet(name string) puzzleSet { return setIn(s.sets, "-sets", name+".txt") }

// ratedSet has the puzzles whose published rating lies in a range.
func (s *setup) ratedSet(low, high float64) puzzleSet {
	set := setIn(s.rated, "-rated", "")
	set.keep = func(line string) bool {
		_, rest, _ := strings.Cut(line, "\t")
		text, _, _ := strings.Cut(rest, "\t")
		rating, err := strconv.ParseFloat(text, 64)
		return err == nil && low <= rating && rating <= high
	}
	return set
}

func (p puzzleSet) every(stride int) puzzleSet {
	p.stride = stride
	return p
}

// read returns the first column of the set's lines.
func (p puzzleSet) read() (puzzles []string, err error) {
	text, err := os.ReadFile(p.path)
	if err != nil {
		return nil, err
	}
	kept := 0
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line == "" || p.keep != nil && !p.keep(line) {
			continue
		}
		if kept%p.stride == 0 {
			puzzle, _, _ := strings.Cut(line, "\t")
			puzzles = append(puzzles, puzzle)
		}
		kept++
	}
	if len(puzzles) == 0 {
		return nil, fmt.Errorf("%s has none of the puzzles that are wanted", p.path)
	}
	return puzzles, nil
}
