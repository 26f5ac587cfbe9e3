package main

import (
	"cmp"
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// setup is where the programs and the puzzles are. What has no path is left out.
type setup struct {
	ninefold, release                       string
	tdoku, emerentius, schoku, skfr, qqwing string
	iss, cadical, solo                      string
	compiler                                string
	sets, layouts, rated                    string
	scratch                                 string
}

//go:embed baseline
var baselines embed.FS

// prepare makes the paths absolute, since the programs run in a scratch folder, and
// compiles the baselines there.
func (s *setup) prepare() (err error) {
	for _, program := range []*string{&s.ninefold, &s.release, &s.tdoku, &s.emerentius, &s.schoku, &s.skfr, &s.qqwing, &s.iss, &s.cadical, &s.solo} {
		if *program == "" {
			continue
		}
		if *program, err = exec.LookPath(*program); err != nil {
			return err
		}
		if *program, err = filepath.Abs(*program); err != nil {
			return err
		}
	}
	if s.scratch, err = os.MkdirTemp("", "ninefold-bench"); err != nil {
		return err
	}
	err = os.CopyFS(s.scratch, baselines)
	for _, name := range []string{"loops", "fill"} {
		program := filepath.Join(s.scratch, "baseline", name)
		if output, failure := exec.Command(s.compiler, "-O3", "-march=native", "-o", program, program+".c").CombinedOutput(); failure != nil {
			err = cmp.Or(err, fmt.Errorf("compiling %s.c: %w\n%s", name, failure, output))
		}
	}
	if err != nil {
		os.RemoveAll(s.scratch)
	}
	return err
}

func (s *setup) contender(name, program, words string, set puzzleSet, answers reader) *contender {
	c := &contender{name: name, program: program, words: strings.Fields(words), set: set, output: "stdout", folder: s.scratch, answers: answers}
	if c.skipped = set.missing; program == "" {
		c.skipped = name + " was not given"
	}
	return c
}

func (s *setup) ours(words string, set puzzleSet, answers reader) *contender {
	return s.contender("Ninefold", s.ninefold, words+" --workers 1", set, answers)
}

// grading runs grade with one measure, and takes some columns as its answers.
func (s *setup) grading(measure string, set puzzleSet, columns ...string) *contender {
	return s.ours("grade input.txt --format csv --measure "+measure, set, csvColumns(columns...))
}

// generating runs generate, and takes some of the corpus's columns as its answers.
func (s *setup) generating(flags string, columns ...string) *contender {
	return s.ours("generate --count COUNT --seed 1 --out corpus "+flags, puzzleSet{}, func(string) ([]string, error) {
		output, err := exec.Command(s.ninefold, "export", filepath.Join(s.scratch, "corpus"), "--format", "csv", "--columns", strings.Join(columns, ",")).Output()
		if err != nil {
			return nil, fmt.Errorf("export: %w", err)
		}
		return csvColumns(columns...)(string(output))
	})
}
