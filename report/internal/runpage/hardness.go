package runpage

import (
	"strings"

	"ninefold/internal/tally"
	"ninefold/internal/wording"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/sudoku/rate"
)

// singles says how many need only the simplest steps, which an audit knows exactly.
func (r *Report) singles() look.Finding {
	graded := r.Table.Find("technique_grade", "count", "easy")
	if graded == nil {
		return look.Finding{}
	}
	steps := "singles"
	count := r.count("singles_only", "count", "")
	if audited := r.Table.Find("singles_only", "count", ""); audited == nil || audited.N < graded.N {
		steps = "hidden singles"
		count = r.count("technique", "count", rate.FullHouse.String()) + r.count("technique", "count", rate.HiddenSingle.String())
	}
	if count == 0 {
		return look.Finding{}
	}
	lead := ofAll(count, graded.N, "needs", "need") + " only " + steps + "."
	if graded.N < r.rows {
		lead = "Of those with a grade, " + strings.ToLower(lead[:1]) + lead[1:]
	}
	return look.Finding{Lead: lead}
}

func (r *Report) techniques() look.Finding {
	highest := r.Table.Find("rating", "max", "")
	if highest == nil {
		return look.Finding{}
	}
	return look.Finding{
		Lead: "By technique: " + r.gradeList("technique_grade") + ".",
		Text: "The median rating is " + phrase.Value(r.Table.Find("rating", "median", "")) + ", and the highest " + phrase.Value(highest) + ".",
	}
}

func (r *Report) beyondScale() look.Finding {
	beyond := r.count("rating", "capped", "")
	if beyond == 0 {
		return look.Finding{}
	}
	return look.Finding{Lead: wording.Counted(beyond, "puzzle is", "puzzles are") + " beyond the rating scale.",
		Text: "Such a puzzle needs chains within chains, and counts as expert. Its effort is only a lower bound. --measure nested rates it in full."}
}

func (r *Report) loops(measure tally.Measure) look.Finding {
	median, name := r.Table.Find(measure.String(), "median", ""), phrase.CountName(measure)
	if median == nil {
		return look.Finding{}
	}
	text := "The median " + name + " is " + phrase.Value(median) + "."
	if grades := r.gradeList(phrase.GradeMetric(measure)); grades != "" {
		return look.Finding{Lead: "By " + name + ": " + grades + ".", Text: text}
	}
	return look.Finding{Lead: text}
}

func (r *Report) cappedLoops(measure tally.Measure) look.Finding {
	capped := r.Table.Find(measure.String(), "capped", "")
	if capped == nil || capped.BinLow == nil {
		return look.Finding{}
	}
	lead := wording.Counted(int64(capped.Value), "loop count was", "loop counts were") + " capped at " + wording.Number(*capped.BinLow) + "."
	if measure == tally.TypicalLoops {
		lead = wording.Counted(int64(capped.Value), "typical loop count is only a lower bound", "typical loop counts are only lower bounds") + ", since a disguise was capped."
	}
	return look.Finding{Lead: lead, Text: "Such a count has a grade only if the cap settles it. To count on, raise", Command: "--max-loops"}
}

func (r *Report) agreement() look.Finding {
	rho := r.Table.Find("loop_grade_by_technique_grade", "spearman", "")
	if rho == nil || rho.Low == nil {
		return look.Finding{}
	}
	var lead string
	switch {
	case *rho.Low > -0.1 && *rho.High < 0.1:
		lead = "The loop and technique grades are almost unrelated."
	case *rho.Low < 0 && *rho.High > 0:
		lead = "This sample cannot tell whether the loop and technique grades are linked."
	case rho.Value < 0:
		lead = "The loop and technique grades run against each other."
	case rho.Value < 0.4:
		lead = "The loop and technique grades agree only weakly."
	case rho.Value < 0.7:
		lead = "The loop and technique grades agree in part."
	default:
		lead = "The loop and technique grades agree closely here."
	}
	return look.Finding{Lead: lead, Text: "Their rank correlation is " + phrase.Estimate(rho) + ". Label puzzles for people by technique."}
}
