package cli

import (
	"cmp"
	"slices"

	"ninefold/cli/internal/intake"
	"ninefold/internal/note"
	"ninefold/internal/wording"
	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/pipeline/formats"
)

func gradeCommand() *command {
	flags := importFlags{measures: pipeline.AllMeasures}
	output := formats.Output{Format: "table"}
	return &command{
		name:     "grade",
		operands: "FILE...",
		summary:  "Measure how hard existing puzzles are, or audit a set",
		description: `Prints a row for each puzzle: how many solutions it has (2 stands for two or more),
its rating and hardest technique, the effort of solving it, and a backtracker's loop count.

With --out it makes a corpus instead, and audits the set: the summary and report.html say which puzzles
are ambiguous, unsolvable, wrongly answered, repeated or equivalent, and then how hard the set is.
Such puzzles leave the exit code at 0.

--answer-column scores a model's answers: the share of puzzles and of blank cells that are right, overall and
by grade. Any valid solution is right. An empty or malformed answer is wrong, and leaves the exit code at 0.

` + fileOperandHelp,
		examples: []string{
			"ninefold grade puzzles.txt",
			"ninefold grade set.csv.gz --measure technique --format csv > rated.csv",
			"ninefold grade submissions.xlsx --out audit",
			"ninefold grade answers.jsonl --answer-column prediction --out scored",
		},
		options: append([]*option{
			choiceOption(&output.Format, "format", "print rows in this `FORMAT`: table, csv or jsonl", "table", "csv", "jsonl"),
			columnsOption(&output.Columns),
			outOption(&flags.out, "write a corpus and its audit into `DIR`, and print no rows"),
			textOption(&flags.input.AnswerColumn, "answer-column", "score the answers in the column or JSON key `NAME`"),
		}, flags.options()...),
		run: func(call *invocation) error {
			input, err := flags.open(call)
			switch {
			case err != nil:
				return err
			case call.given("answer-column") && flags.input.AnswerColumn == "":
				return usageErrorf("--answer-column needs the name of a column")
			case call.given("answer-column") && flags.input.AnswerColumn == flags.input.Column:
				return usageErrorf("--column and --answer-column both name %s: the puzzles and the answers need a column each", flags.input.Column)
			case flags.out == "" && flags.force:
				return usageErrorf("--force applies to --out: add --out DIR, or leave out --force")
			case flags.out == "":
				return printGrades(call, input, &flags, output)
			case call.given("format") || call.given("columns"):
				return usageErrorf("--out writes a corpus and prints no rows: leave out --format and --columns, and print it with 'ninefold export'")
			}
			return flags.makeCorpus(call, input.Names, func(target *intake.Target) error {
				defer call.showProgress("Grading", input)()
				return intake.Audit(call.ctx, input, target)
			})
		},
	}
}

func printGrades(call *invocation, input *intake.Input, flags *importFlags, output formats.Output) error {
	measures := flags.measures
	if output.Format == "table" && output.Columns == nil {
		if !call.given("measure") {
			measures &^= pipeline.Canonical // a second grid in each line is too wide to read
		}
		output.Columns = tableColumns(measures)
		if call.given("answer-column") {
			output.Columns = slices.Insert(output.Columns, 3, "answer_right", "answer_cells")
		}
	}
	writer, err := formats.NewWriter(call.stdout, output)
	if err != nil {
		return usageError(err)
	}
	end := call.showProgress("Grading", input)
	var bySolutions [3]int64
	var notice latinNotice
	var scores note.Scores
	err = input.Rows(call.ctx, measures, flags.grading, func(rows []corpus.Row) error {
		for i := range rows {
			row := &rows[i]
			if bySolutions[row.Solutions]++; row.AnswerRight.Valid {
				scores[row.TechniqueGrade].Add(row.AnswerRight.Value, int64(row.Kind().Cells()-row.Clues()), row.AnswerCells.Value)
			}
		}
		notice.see(rows)
		return writer.Write(rows)
	})
	end()
	if err := cmp.Or(err, writer.Close()); err != nil {
		return err
	}
	sayTally(call, bySolutions)
	for grade, score := range scores.ByGrade() {
		call.say("%s", score.Sentence(grade))
	}
	notice.give(call)
	return nil
}

func tableColumns(measures pipeline.Measures) []string {
	columns := []string{"source", "clues", "solutions"}
	add := func(measure pipeline.Measures, names ...string) {
		if measures.Has(measure) {
			columns = append(columns, names...)
		}
	}
	add(pipeline.Technique, "technique_grade", "rating", "technique")
	add(pipeline.Effort, "effort")
	add(pipeline.Loops, "loops", "loop_grade")
	add(pipeline.TypicalLoops, "typical_loops", "typical_loop_grade")
	columns = append(columns, "puzzle")
	add(pipeline.Canonical, "canonical")
	return append(columns, "note")
}

func sayTally(call *invocation, bySolutions [3]int64) {
	total := bySolutions[0] + bySolutions[1] + bySolutions[2]
	if total < 2 {
		return
	}
	var parts []string
	for _, part := range []struct {
		count int64
		words string
	}{{bySolutions[1], "one solution"}, {bySolutions[2], "several solutions"}, {bySolutions[0], "no solution"}} {
		if part.count > 0 {
			parts = append(parts, wording.Count(part.count)+" with "+part.words)
		}
	}
	call.say("Graded %s puzzles: %s.", wording.Count(total), wording.List(parts))
}
