package cli

import (
	"path/filepath"

	"ninefold/internal/output"
	"ninefold/pipeline/corpus"
	"ninefold/pipeline/stats"
	"ninefold/report"
)

func reportCommand() *command {
	return &command{
		name:     "report",
		operands: "DIR",
		summary:  "Write a corpus's stats and report again",
		description: "Reads every row of the corpus in DIR, and replaces its stats.parquet and report.html.\n" +
			"The same corpus always gives the same files.",
		run: func(call *invocation) error {
			dir, err := call.operand()
			if err != nil {
				return err
			}
			source, err := corpus.Open(dir)
			if err != nil {
				return err
			}
			var summary stats.Summary
			call.stderr.startProgress("Reading", "puzzles", source.Manifest.Rows)
			for rows, err := range source.Batches(call.ctx) {
				if err != nil {
					return err
				}
				for i := range rows {
					summary.Add(&rows[i])
				}
				call.stderr.advance(len(rows))
			}
			call.stderr.endProgress()
			err = output.Amend(dir, call.sayKept, func(add output.Add) error { return report.WriteFiles(add, &summary, source.Manifest) })
			if err != nil {
				return err
			}
			call.say("%s", report.Text(dir, &summary, source.Manifest))
			call.say("Wrote %s and %s.", filepath.Join(dir, "report.html"), filepath.Join(dir, "stats.parquet"))
			return nil
		},
	}
}
