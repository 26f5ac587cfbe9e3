// Command bench times Ninefold beside its peers, checks that their answers agree, and
// prints the tables of docs/speed.md. That page says what each peer must accept and print.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
)

func main() {
	if err := run(os.Args[1:], os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(arguments []string, stdout, stderr io.Writer) error {
	var s setup
	flags := flag.NewFlagSet("bench", flag.ExitOnError)
	flags.StringVar(&s.ninefold, "ninefold", "ninefold", "the `program` to measure")
	flags.StringVar(&s.release, "release", "", "the `program` built from the last release")
	flags.StringVar(&s.rated, "rated", "", "a `file` of very hard puzzles, each with a tab and its rating")
	flags.StringVar(&s.sets, "sets", "", "the `folder` with minimal.txt, 17-clue.txt, top1465.txt, hardest.txt and multiple.txt")
	flags.StringVar(&s.tdoku, "tdoku", "", "a `program` around t-dillon/tdoku")
	flags.StringVar(&s.emerentius, "emerentius", "", "a `program` around Emerentius/sudoku")
	flags.StringVar(&s.schoku, "schoku", "", "Schoku's `program`")
	flags.StringVar(&s.skfr, "skfr", "", "skfr's `program`")
	flags.StringVar(&s.qqwing, "qqwing", "", "QQWing's `program`")
	flags.StringVar(&s.layouts, "layouts", "", "the `folder` with 8x8.jsonl, jigsaw.jsonl and the other layouts' puzzles")
	flags.StringVar(&s.iss, "iss", "", "a `program` around sigh/Interactive-Sudoku-Solver")
	flags.StringVar(&s.cadical, "cadical", "", "a `program` around CaDiCaL")
	flags.StringVar(&s.solo, "solo", "", "Solo's `program`")
	flags.StringVar(&s.compiler, "cc", "cc", "the C `compiler` for the two plain baselines")
	rounds := flags.Int("rounds", 5, "how often each program runs")
	least := flags.Float64("seconds", 1, "how long each run should take")
	only := flags.String("only", "", "measure only the rows whose work or heading matches this `pattern`")
	pageFile := flags.String("page", "", "also put the rows in the place of those in this Markdown `file`")
	chartFile := flags.String("chart", "", "also draw the headline ratios in this SVG `file`")
	if err := flags.Parse(arguments); err != nil {
		return err
	}
	pattern, err := regexp.Compile(*only)
	if err != nil {
		return fmt.Errorf("-only: %w", err)
	}
	if *rounds < 1 {
		return errors.New("give at least one round")
	}
	if err := s.prepare(); err != nil {
		return err
	}
	defer os.RemoveAll(s.scratch)

	sections, all := choose(s.sections(), pattern, stderr)
	if len(all) == 0 {
		return errors.New("there is nothing to measure; -help lists the flags")
	}
	if err := race(all, *rounds, *least, stderr); err != nil {
		return err
	}
	_, err = io.WriteString(stdout, tables(sections))
	if *chartFile != "" {
		err = errors.Join(err, os.WriteFile(*chartFile, []byte(chart(all)), 0o644))
	}
	if *pageFile != "" {
		err = errors.Join(err, updatePage(*pageFile, sections))
	}
	return err
}

func (s *setup) sections() []section { return slices.Concat(s.classicSections(), s.layoutSections()) }

// choose keeps the rows that are asked for and can be measured.
func choose(sections []section, pattern *regexp.Regexp, log io.Writer) (chosen []section, all []comparison) {
	for _, s := range sections {
		var kept []comparison
		for _, c := range s.comparisons {
			if !pattern.MatchString(c.work) && !pattern.MatchString(s.heading) {
				continue
			}
			if reason := c.skipped(); reason != "" {
				fmt.Fprintf(log, "leaving out %s: %s\n", c.work, reason)
			} else {
				kept = append(kept, c)
			}
		}
		if kept != nil {
			chosen, all = append(chosen, section{s.heading, kept}), append(all, kept...)
		}
	}
	return chosen, all
}
