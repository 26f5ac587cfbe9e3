package runpage

import (
	"slices"
	"strings"

	"ninefold/internal/tally"
	"ninefold/internal/wording"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/sudoku"
)

// Findings says what the corpus holds: first what is wrong, then how hard it is.
func (r *Report) Findings() []look.Finding {
	findings := r.faultFindings()
	if r.rows == 0 {
		return append(findings, look.Finding{Lead: "There are no puzzles.", Warning: true})
	}
	findings = append(findings, r.soundness(), r.variety(), r.mixed(), r.fullGrids(), r.singles(), r.techniques(), r.beyondScale(),
		r.loops(tally.Loops), r.cappedLoops(tally.Loops), r.loops(tally.TypicalLoops), r.cappedLoops(tally.TypicalLoops), r.orientation(),
		r.agreement(), r.clues(), r.yield(), r.unmeasured())
	return slices.DeleteFunc(findings, func(finding look.Finding) bool { return finding.Lead == "" })
}

// ofAll is the subject of a sentence about some of n puzzles, with the verb that agrees.
func ofAll(count, n int64, one, many string) string {
	switch {
	case n == 1 && count == 1:
		return "The puzzle " + one
	case count == 2 && n == 2:
		return "Both " + many
	case count == n:
		return "All " + wording.Count(n) + " " + many
	case n == 1:
		return "No puzzle " + one
	case count == 0:
		return "None of the " + wording.Count(n) + " " + one
	case count == 1:
		return "1 of " + wording.Count(n) + " " + one
	}
	return wording.Count(count) + " of " + wording.Count(n) + " " + many
}

func (r *Report) soundness() look.Finding {
	unique := r.count("solutions", "count", "1")
	finding := look.Finding{Lead: ofAll(unique, r.rows, "has", "have") + " exactly one solution."}
	switch {
	case unique < r.rows && r.manifest.Generated():
		finding.Warning = true
		finding.Text = "The recipe keeps those with several, for study. They have no grade."
	case unique < r.rows:
		finding.Text = "The others have no grade."
	}
	return finding
}

func (r *Report) variety() look.Finding {
	if r.rows < 2 || r.count("fault", "count", "repeated")+r.count("fault", "count", "equivalent") > 0 && !r.manifest.Generated() {
		return look.Finding{}
	}
	exact, disguised := r.Table.Find("puzzles", "repeats", ""), r.Table.Find("puzzle_classes", "repeats", "")
	var repeats []string
	if exact.Value > 0 {
		repeats = append(repeats, "Exact repeats: "+phrase.Tally(exact)+".")
	}
	if disguised != nil && disguised.Value > 0 {
		repeats = append(repeats, "Of "+wording.Count(disguised.N)+" puzzles, "+
			phrase.Tally(r.Table.Find("puzzle_classes", "different", ""))+" differ; the rest repeat them, perhaps in disguise.")
	}
	if len(repeats) > 0 {
		lead := "Some puzzles repeat."
		if r.manifest.Generated() {
			lead = "This recipe repeats itself."
			if r.manifest.Recipe.Get("size") == "4" {
				lead = "This recipe repeats itself, since so small a grid has few puzzles to give."
			}
		}
		return look.Finding{Lead: lead, Text: strings.Join(repeats, " ") + " To keep one of each:", Command: dedupeCommand, Warning: true}
	}
	switch {
	case exact.High != nil:
		return look.Finding{
			Lead:    "No repeat was seen in a sample.",
			Text:    "At this size not every puzzle is followed, so up to " + wording.Number(*exact.High) + " could have been missed. To be sure:",
			Command: dedupeCommand,
		}
	case disguised == nil || disguised.N < r.rows:
		return look.Finding{Lead: "No puzzle repeats exactly.", Text: "Repeats in disguise are found only where the canonical form is measured."}
	case slices.ContainsFunc(r.kinds(), func(kind sudoku.Kind) bool { return !phrase.IsShape(kind) }):
		return look.Finding{Lead: "No puzzle repeats, even relabelled, turned or mirrored."}
	}
	return look.Finding{Lead: "No puzzle repeats, even in disguise."}
}

func (r *Report) fullGrids() look.Finding {
	complete := r.count("complete", "count", "")
	if complete == 0 {
		return look.Finding{}
	}
	return look.Finding{Lead: ofAll(complete, r.rows, "is a full grid.", "are full grids."), Text: "With nothing to solve, such a grid is kept out of every figure on difficulty."}
}

// gradeList is "4% easy, 37% medium and 59% hard", or "" if nothing has a grade.
func (r *Report) gradeList(metric string) string {
	var parts []string
	for _, share := range r.Table.Select(metric, "share") {
		switch {
		case share.Value == 0:
		case share.N < 100:
			parts = append(parts, wording.Count(r.count(metric, "count", share.Category))+" "+share.Category)
		default:
			parts = append(parts, wording.Percent(share.Value)+" "+share.Category)
		}
	}
	return wording.List(parts)
}

func (r *Report) clues() look.Finding {
	fewest, most := r.Table.Find("clues", "min", ""), r.Table.Find("clues", "max", "")
	if most == nil || len(r.kinds()) > 1 {
		return look.Finding{}
	}
	if !r.hasClues() {
		return look.Finding{Lead: ofAll(most.N, most.N, "gives", "give") + " no digit."}
	}
	if fewest.Value == most.Value {
		return look.Finding{Lead: ofAll(most.N, most.N, "has ", "have ") + wording.Counted(int64(most.Value), "clue.", "clues.")}
	}
	mean := "with a mean of " + phrase.Value(r.Table.Find("clues", "mean", ""))
	if unsound := r.rows - r.count("solutions", "count", "1"); unsound > 0 {
		mean += ", counting the " + wording.Counted(unsound, "puzzle", "puzzles") + " with several solutions or none"
	}
	return look.Finding{Lead: "Clues run from " + phrase.Value(fewest) + " to " + phrase.Value(most) + ",", Text: mean + "."}
}

func (r *Report) yield() look.Finding {
	share := r.Table.Find("unique_candidates", "share", "")
	if share == nil || !r.manifest.Generated() {
		return look.Finding{}
	}
	var sentences []string
	if share.Value < 1 {
		sentences = append(sentences, phrase.Value(share)+" of the candidates had one solution.")
	}
	if share.N > r.rows {
		sentences = append(sentences, "It took "+wording.Count(share.N)+" candidates to make "+wording.Counted(r.rows, "puzzle.", "puzzles."))
	}
	return look.Finding{Lead: strings.Join(sentences, " ")}
}

func (r *Report) unmeasured() look.Finding {
	var missing []string
	for _, measure := range []string{"loops", "technique", "effort"} {
		if !slices.Contains(r.manifest.Measures, measure) && (measure != "loops" || slices.ContainsFunc(r.kinds(), phrase.IsShape)) {
			missing = append(missing, measure)
		}
	}
	if len(missing) == 0 {
		return look.Finding{}
	}
	return look.Finding{Lead: "Not measured: " + wording.List(missing) + ".", Text: "To measure everything:", Command: "ninefold grade DIR --out NEW"}
}
