// Package report writes what Ninefold finds as pages for people and tables for programs.
package report

import (
	"path/filepath"
	"strings"

	"ninefold/pipeline/corpus"
	"ninefold/pipeline/stats"
	"ninefold/report/internal/look"
	"ninefold/report/internal/runpage"
)

// Write writes stats.parquet and report.html into a corpus's folder, given the
// summary of all its rows.
func Write(dir string, summary *stats.Summary, manifest *corpus.Manifest) error {
	report := runpage.New(summary, manifest)
	if err := corpus.WriteFile(filepath.Join(dir, "stats.parquet"), report.Table.WriteParquet); err != nil {
		return err
	}
	return corpus.WriteFile(filepath.Join(dir, "report.html"), report.Page().Write)
}

// Text is the report's findings for a terminal, one to a line, with no final newline.
func Text(summary *stats.Summary, manifest *corpus.Manifest) string {
	return briefly(runpage.New(summary, manifest).Findings())
}

func briefly(findings []look.Finding) string {
	var lines []string
	for _, finding := range findings {
		line := finding.Lead
		if finding.Warning || !strings.HasSuffix(line, ".") {
			line = strings.TrimSpace(line + " " + finding.Text + " " + finding.Command)
		}
		lines = append(lines, strings.ReplaceAll(line, "\u00a0", " "))
	}
	return strings.Join(lines, "\n")
}
