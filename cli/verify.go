package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
)

func verifyCommand() *command {
	var verification pipeline.Verification
	var repair bool
	return &command{
		name:     "verify",
		operands: "DIR",
		summary:  "Prove a corpus whole and right, or repair it",
		description: `Checks the manifest, each part's digest and the ids, and proves each puzzle's solution and uniqueness again, with a second solver that shares nothing with the one that made them. Each fault is named with its file, and the exit code is then 1.

A repair gives the very rows that were lost. It moves a file that belongs to another corpus aside, and does not remove it.`,
		examples: []string{"ninefold verify out", "ninefold verify --deep out", "ninefold verify --repair out"},
		options: []*option{
			switchOption(&verification.Deep, "deep", "also take every measure again and compare it"),
			switchOption(&repair, "repair", "make missing or damaged parts of a generated corpus again, and rebuild a lost manifest"),
			workersOption(&verification.Workers),
		},
		run: func(call *invocation) error {
			dir, err := call.operand()
			if err != nil {
				return err
			}
			verification.Start = func(rows int64) { call.stderr.startProgress("Verifying", "puzzles", rows) }
			verification.Progress = call.stderr.advance
			verification.Notice = func(text string) { call.warn("%s", text) }
			if repair {
				return call.repair(verification, dir)
			}
			return call.verify(verification, dir)
		},
	}
}

func (call *invocation) verify(verification pipeline.Verification, dir string) error {
	manifest, faults, err := verification.Verify(call.ctx, dir)
	call.stderr.endProgress()
	for _, fault := range faults {
		call.reject(fault)
	}
	switch {
	case err != nil:
		return err
	case faults == nil:
		call.saySound(verification, dir, manifest)
		return nil
	case manifest.Generated():
		return fmt.Errorf("%s has %s: 'ninefold verify --repair' repairs a generated corpus", dir, counted(len(faults), "fault"))
	}
	return fmt.Errorf("%s has %s: restore the files, or run 'ninefold %s' again with --force", dir, counted(len(faults), "fault"), manifest.MadeBy)
}

func (call *invocation) saySound(verification pipeline.Verification, dir string, manifest *corpus.Manifest) {
	checked := "digests, ids and solutions"
	if verification.Deep {
		checked = "digests, ids, solutions and measures"
	}
	call.say("%s is sound: %s in %s, with their %s checked.", dir, counted(manifest.Rows, "puzzle"), counted(manifest.PartCount(), "part"), checked)
}

func (call *invocation) repair(verification pipeline.Verification, dir string) error {
	run, err := verification.Repair(call.ctx, dir)
	call.stderr.endProgress()
	if err != nil {
		return err
	}
	defer run.Close()
	run.OnKeep(call.sayKept)
	if run.Faults == nil && corpus.Strays(dir, run.Plan) == nil && hasReport(dir) {
		call.saySound(verification, dir, run.Plan)
		call.say("There is nothing to repair.")
		return nil
	}
	for _, fault := range run.Faults {
		call.say("Repairing: %v", fault)
	}
	known, left := len(run.Faults), run.RowsLeft()
	if err = call.makeParts(run); err == nil {
		_, err = call.finishCorpus(run, dir)
	}
	if err != nil {
		return howToGoOn(err, run)
	}
	for _, fault := range run.Faults[known:] {
		call.say("Repairing: %v", fault)
	}
	call.say("%s is repaired: made %s again, and wrote the manifest, stats and report.", dir, counted(left, "puzzle"))
	return nil
}

func hasReport(dir string) bool {
	_, reportErr := os.Stat(filepath.Join(dir, "report.html"))
	_, statsErr := os.Stat(filepath.Join(dir, "stats.parquet"))
	return reportErr == nil && statsErr == nil
}
