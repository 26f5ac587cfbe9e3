package cli

import (
	"math"
	"slices"

	"ninefold/cli/internal/intake"
)

// sameFindings keeps one fault of a whole column from filling the screen.
const sameFindings = 20

func solveCommand() *command {
	var (
		flags             inputFlags
		workers           int
		first, count, all bool
		most              = 1_000_000
	)
	return &command{
		name:     "solve",
		operands: "FILE...",
		summary:  "Print each puzzle's solution",
		description: `Prints one line for each record, in order: its only solution, or
"multiple", "none", or "invalid" for a record that is not a puzzle. Clashing givens, and supplied solutions
that are wrong or missing, are named on standard error. A variant or large grid that two million guesses
do not settle is "undecided", and counts as rejected.

With --count the line is the exact number of solutions, or 1000000+ if there are more than --max-solutions.
With --all each solution has a line, and an empty line separates the records.

` + fileOperandHelp,
		examples: []string{
			"ninefold solve puzzles.txt > solutions.txt",
			"ninefold solve 1.34..1..1..4..1",
			"ninefold solve puzzles.txt --count",
			"ninefold solve 1234............ --all",
		},
		options: slices.Concat([]*option{
			switchOption(&first, "first", `for an ambiguous puzzle, print the plain backtracker's first solution instead of "multiple"`),
			switchOption(&count, "count", "print the number of solutions"),
			switchOption(&all, "all", "print every solution"),
			numberOption(&most, "max-solutions", "stop --count and --all after `N` solutions of a puzzle", 1, math.MaxInt-1),
			workersOption(&workers),
		}, flags.options()),
		run: func(call *invocation) error {
			switch {
			case count && all, first && (count || all):
				return usageErrorf("--count, --all and --first each say what to print: give just one")
			case call.given("max-solutions") && !count && !all:
				return usageErrorf("--max-solutions needs --count or --all")
			}
			input, err := call.input(call.operands, &flags, workers)
			if err != nil {
				return err
			}
			defer call.showProgress("Solving", input)()
			switch {
			case count:
				return input.CountSolutions(call.ctx, call.stdout, most, call.tellFindings())
			case all:
				return input.ListSolutions(call.ctx, call.stdout, most, call.tellFindings())
			case first:
				return input.Solve(call.ctx, call.stdout, intake.FirstSolution, call.tellFindings())
			}
			return input.Solve(call.ctx, call.stdout, intake.SayMultiple, call.tellFindings())
		},
	}
}

// tellFindings names findings on standard error, up to sameFindings of each.
func (call *invocation) tellFindings() intake.Tell {
	times := map[string]int{}
	return func(source string, found intake.Finding) {
		finding := found.String()
		if times[finding]++; times[finding] < sameFindings {
			call.say("%s: %s", source, finding)
		} else if times[finding] == sameFindings {
			call.say("%s: %s (no more like this are named; 'ninefold grade' lists them all)", source, finding)
		}
	}
}
