package main

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// contender is one command line doing one kind of work.
type contender struct {
	name    string
	program string
	kernel  string    // for NINEFOLD_KERNEL
	words   []string  // COUNT stands for the number of puzzles to make
	set     puzzleSet // what it reads, as input.txt
	output  string    // the file with its answers
	folder  string
	answers reader

	firstCount int // puzzles to make in the first run, if not 300

	skipped string    // why it cannot run
	puzzles []string  // of its set
	amount  int       // copies of the set, or puzzles to make
	seconds []float64 // of CPU time for a puzzle, by round
	said    []string
}

// calibrate records the answers, and finds an amount of work that takes about so many seconds, or more.
func (c *contender) calibrate(least float64) (err error) {
	if c.amount = 1; c.set.path == "" {
		c.amount = cmp.Or(c.firstCount, 300)
	} else if c.puzzles, err = c.set.read(); err != nil {
		return err
	}
	seconds, err := c.run()
	if err != nil {
		return err
	}
	output, err := os.ReadFile(filepath.Join(c.folder, c.output))
	if err != nil {
		return err
	}
	if c.said, err = c.answers(string(output)); err != nil {
		return fmt.Errorf("%s: %w", c.name, err)
	}
	for seconds < least/4 { // a shorter run may be mostly start-up
		c.amount = int(math.Ceil(float64(c.amount) * min(100, least/3/seconds)))
		if seconds, err = c.run(); err != nil {
			return err
		}
	}
	c.amount = max(c.amount, int(math.Round(float64(c.amount)*least/seconds)))
	return nil
}

// run does the work once, and returns its CPU time.
func (c *contender) run() (seconds float64, err error) {
	if c.puzzles != nil {
		input := strings.Repeat(strings.Join(c.puzzles, "\n")+"\n", c.amount)
		if err := os.WriteFile(filepath.Join(c.folder, "input.txt"), []byte(input), 0o644); err != nil {
			return 0, err
		}
	}
	if err := os.RemoveAll(filepath.Join(c.folder, "corpus")); err != nil {
		return 0, err
	}
	stdout, err := os.Create(filepath.Join(c.folder, "stdout"))
	if err != nil {
		return 0, err
	}
	defer stdout.Close()
	command := exec.Command(c.program)
	for _, word := range c.words {
		command.Args = append(command.Args, strings.ReplaceAll(word, "COUNT", strconv.Itoa(c.amount)))
	}
	var stderr strings.Builder
	command.Dir, command.Stdout, command.Stderr = c.folder, stdout, &stderr
	command.Env = append(os.Environ(), "NINEFOLD_KERNEL="+c.kernel)
	if err := command.Run(); err != nil {
		return 0, fmt.Errorf("%s: %w\n%s", command, err, stderr.String())
	}
	return (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds(), nil
}

// race checks each comparison's answers, then runs all contenders in turn, round after round.
func race(comparisons []comparison, rounds int, least float64, log io.Writer) error {
	var runners []*contender
	for _, c := range comparisons {
		for _, one := range c.contenders() {
			if one.amount == 0 {
				fmt.Fprintf(log, "checking %s: %s\n", c.work, one.name)
				if err := one.calibrate(least); err != nil {
					return err
				}
				runners = append(runners, one)
			}
		}
		if err := c.check(); err != nil {
			return fmt.Errorf("%s: %w", c.work, err)
		}
	}
	for round := range rounds {
		fmt.Fprintf(log, "round %d of %d\n", round+1, rounds)
		for _, one := range runners {
			seconds, err := one.run()
			if err != nil {
				return err
			}
			one.seconds = append(one.seconds, seconds/float64(one.amount*max(1, len(one.puzzles))))
		}
	}
	return nil
}
