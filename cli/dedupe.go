package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"ninefold/cli/internal/class"
	"ninefold/cli/internal/intake"
	"ninefold/internal/wording"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
)

func dedupeCommand() *command {
	flags := importFlags{measures: pipeline.Canonical}
	var againstNames []string
	by := class.Puzzle
	against := listOption(&againstNames, "against", "also drop the puzzles that `FILE` has in any disguise; may be repeated")
	return &command{
		name:     "dedupe",
		operands: "FILE...",
		summary:  "Make a corpus without repeated or equivalent puzzles",
		description: `Two puzzles are equivalent when relabelling digits, transposing, and reordering bands,
stacks, rows and columns turn one into the other. For the sizes 8, 12 and 16 and for variants only relabelling,
turning and mirroring count, and a killer cannot be relabelled. The first of each class is kept, as given
and in input order. dropped.csv in the folder lists the others, each with the puzzle that it matched.

--by solution keeps one puzzle for each solution, so that a model cannot learn an answer by heart.

Latin squares match only their exact repeats, and so does every puzzle if --measure lacks canonical.
Without --measure, the measures of corpora are kept.

` + fileOperandHelp,
		examples: []string{
			"ninefold dedupe old.txt new.txt --out distinct",
			"ninefold dedupe test.csv --against train.csv --by solution --out clean-test",
		},
		options: append([]*option{
			outOption(&flags.out, "write the corpus into `DIR`").required(),
			against, against.alsoNamed("exclude"),
			byOption(&by, "by", "`WHAT`: match rows if this is equivalent: puzzle or solution"),
		}, flags.options()...),
		run: func(call *invocation) error {
			input, err := flags.open(call)
			if err != nil {
				return err
			}
			if slices.Contains(input.Names, "-") && slices.Contains(againstNames, "-") {
				return usageErrorf("standard input can be read only once: give FILE or --against as a file")
			}
			if err := adoptMeasures(call, input.Names); err != nil {
				return err
			}
			if !flags.measures.Has(pipeline.Canonical) && by == class.Puzzle {
				call.warn("--measure lacks canonical, so only exact repeats are dropped")
			}
			others, both := *input, *input
			others.Names = expandPatterns(againstNames)
			both.Names = slices.Concat(others.Names, input.Names)

			return flags.makeCorpus(call, both.Names, func(target *intake.Target) error {
				defer call.showProgress("Comparing", &both)()
				dropped, err := intake.Dedupe(call.ctx, input, &others, by, target)
				if err == nil {
					sayDropped(call, dropped, by, againstNames, filepath.Join(flags.out, intake.DroppedFile))
					call.say("Kept %s.\n", counted(target.Summary.Rows(), "puzzle"))
				}
				return err
			})
		},
	}
}

// adoptMeasures measures as the first corpus did when every FILE is a corpus, so
// that deduping one does not strip it of its ratings. Flags and the config win.
func adoptMeasures(call *invocation, names []string) error {
	if slices.ContainsFunc(names, func(name string) bool { return !corpus.Holds(name) }) {
		return nil
	}
	first, err := corpus.Open(names[0])
	if err != nil {
		return nil // reading it will say why
	}
	values := map[string]string{"measure": strings.Join(append([]string{"canonical"}, first.Manifest.Measures...), ",")}
	for _, option := range gradingOptions(new(pipeline.Grading)) {
		values[option.name] = first.Manifest.Recipe.Get(option.name)
	}
	for name, value := range values {
		if option := findOption(call.command.options, name); !option.given && value != "" {
			if err := option.Set(value); err != nil {
				return usageErrorf("%s records a --%s that cannot be used, so give your own: %w", names[0], name, err)
			}
		}
	}
	return nil
}

func sayDropped(call *invocation, dropped intake.Dropped, by class.By, against []string, table string) {
	var parts []string
	if dropped.Repeats > 0 {
		parts = append(parts, counted(dropped.Repeats, "repeat"))
	}
	if dropped.Equivalents > 0 && by == class.Solution {
		parts = append(parts, wording.Count(dropped.Equivalents)+" with the solution of an earlier one")
	} else if dropped.Equivalents > 0 {
		parts = append(parts, wording.Count(dropped.Equivalents)+" equivalent to an earlier one")
	}
	if dropped.Against > 0 {
		where := map[class.By]string{class.Puzzle: " found in ", class.Solution: " with a solution found in "}[by]
		parts = append(parts, wording.Count(dropped.Against)+where+wording.OneOf(against))
	}
	switch {
	case dropped.Total() > 0:
		call.say("Dropped %s: %s. They are listed in %s.", counted(dropped.Total(), "puzzle"), wording.List(parts), table)
	case len(against) > 0:
		call.say("Dropped nothing: no puzzle matches another, or one in %s.", wording.OneOf(against))
	default:
		call.say("Dropped nothing: no puzzle matches another.")
	}
	if dropped.SolutionsKept > 0 {
		call.warn("%s a solution that %s has too, perhaps in disguise: --by solution drops such puzzles",
			wording.Counted(dropped.SolutionsKept, "kept puzzle has", "kept puzzles have"), wording.OneOf(against))
	}
}
