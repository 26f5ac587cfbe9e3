package report

import (
	"context"
	"path/filepath"

	"ninefold/pipeline/corpus"
	"ninefold/report/internal/comparepage"
	"ninefold/report/internal/study"
)

// Plan says what to compare: recipes, or else corpora.
type Plan = study.Plan

// Recipe is a named way to generate puzzles, for a Plan.
type Recipe = study.Recipe

// Comparison is what Compare found.
type Comparison struct{ study *study.Study }

// Compare generates or reads the puzzles of a plan, and tests how they differ. A
// recipe that gives no puzzle is a finding, and no error.
func Compare(ctx context.Context, plan Plan) (*Comparison, error) {
	result, err := study.Run(ctx, plan)
	if err != nil {
		return nil, err
	}
	return &Comparison{result}, nil
}

// Write writes stats.parquet and compare.html into a folder.
func (c *Comparison) Write(dir string) error {
	if err := corpus.WriteFile(filepath.Join(dir, "stats.parquet"), c.study.Table().WriteParquet); err != nil {
		return err
	}
	return corpus.WriteFile(filepath.Join(dir, "compare.html"), comparepage.Page(c.study).Write)
}

// Text is the findings for a terminal, one to a line, with no final newline.
func (c *Comparison) Text() string { return briefly(comparepage.Findings(c.study)) }
