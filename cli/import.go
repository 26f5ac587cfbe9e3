package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"ninefold/cli/internal/intake"
	"ninefold/internal/output"
	"ninefold/pipeline"
	"ninefold/report"
)

// importFlags are the settings of the commands that measure existing puzzles.
type importFlags struct {
	input    inputFlags
	measures pipeline.Measures
	grading  pipeline.Grading
	workers  int
	out      string
	force    bool
}

func (f *importFlags) options() []*option {
	return slices.Concat(
		[]*option{forceOption(&f.force), workersOption(&f.workers)},
		f.input.options(),
		under("Measuring", append([]*option{measureOption(&f.measures)}, gradingOptions(&f.grading)...)...),
	)
}

// open makes one stream of the command's FILE arguments.
func (f *importFlags) open(call *invocation) (*intake.Input, error) {
	f.grading.LayoutLoops = call.given("measure") // they are too slow to count unasked
	return call.input(call.operands, &f.input, f.workers)
}

// makeCorpus has fill write the rows of a corpus in --out, then adds the stats and the
// report and sums them up. reads is every FILE that fill will read.
func (f *importFlags) makeCorpus(call *invocation, reads []string, fill func(*intake.Target) error) error {
	writer, err := call.createCorpus(f.out, f.force, reads, f.grading.Origin(call.command.name, f.measures))
	if err != nil {
		return err
	}
	defer writer.Close()
	var notice latinNotice
	target := &intake.Target{Writer: writer, Measures: f.measures, Grading: f.grading, Observe: notice.see}
	if err := fill(target); errors.Is(err, context.Canceled) {
		return fmt.Errorf("%w, so no corpus was made: run it again to start over", err)
	} else if err != nil {
		return err
	}
	err = writer.FinishWith(func(add output.Add) error { return report.WriteFiles(add, &target.Summary, writer.Manifest) })
	if err != nil {
		return err
	}
	call.say("%s", report.Text(f.out, &target.Summary, writer.Manifest))
	notice.give(call)
	call.say("The corpus is in %s, and its report is %s.", f.out, filepath.Join(f.out, "report.html"))
	return nil
}
