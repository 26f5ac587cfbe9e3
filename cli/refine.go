package cli

import (
	"slices"

	"ninefold/cli/internal/intake"
	"ninefold/internal/setting"
	"ninefold/internal/wording"
	"ninefold/sudoku/generate"
)

func refineCommand() *command {
	var (
		flags    inputFlags
		workers  int
		goal     intake.Goal
		symmetry = generate.NoSymmetry
	)
	symmetries := setting.Names(generate.Symmetries())
	return &command{
		name:     "refine",
		operands: "FILE...",
		summary:  "Add givens until a puzzle has one solution, or remove spare ones",
		description: `Prints one line for each record, in order. --to unique adds few givens, from the
supplied solution if there is one. --to minimal takes givens out until none can go.

A puzzle that cannot be refined is named, and the exit code is then 1. Its line is "none" if it
has no solution; under --to minimal, "multiple" if it has several, or "asymmetric" if it lacks the --symmetry;
or "undecided" or "invalid", as in solve.

` + fileOperandHelp,
		examples: []string{
			"ninefold refine puzzles.txt --to unique --symmetry rotate180 > unique.txt",
			"ninefold refine 1234341221434321 --to minimal",
		},
		options: slices.Concat([]*option{
			choiceOption(&goal, "to", "`GOAL`: unique or minimal", string(intake.Unique), string(intake.Minimal)).required(),
			choiceOption(&symmetry, "symmetry", "change the givens in groups that keep this `PATTERN`: "+wording.OneOf(symmetries), symmetries...),
			workersOption(&workers),
		}, flags.options()),
		run: func(call *invocation) error {
			input, err := call.input(call.operands, &flags, workers)
			if err != nil {
				return err
			}
			defer call.showProgress("Refining", input)()
			return input.Refine(call.ctx, call.stdout, goal, symmetry, call.tellFindings())
		},
	}
}
