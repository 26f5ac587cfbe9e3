package runpage

import (
	"strings"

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
	finding := look.Finding{
		Lead: "By technique: " + r.gradeList("technique_grade") + ".",
		Text: "The median rating is " + phrase.Value(r.Table.Find("rating", "median", "")) + ", and the highest " + phrase.Value(highest) + ".",
	}
	if beyond := r.count("rating", "capped", ""); beyond > 0 {
		finding.Lead += " " + ofAll(beyond, highest.N, "is", "are") + " beyond the rating scale."
	}
	return finding
}

func (r *Report) loops() look.Finding {
	median := r.Table.Find("loops", "median", "")
	if median == nil {
		return look.Finding{}
	}
	finding := look.Finding{Lead: "The median loop count is " + phrase.Value(median) + "."}
	if grades := r.gradeList("loop_grade"); grades != "" {
		finding = look.Finding{Lead: "By loop count: " + grades + ".", Text: "The median is " + phrase.Value(median) + " loops. "}
	}
	if capped := r.Table.Find("loops", "capped", ""); capped != nil {
		finding.Lead += " " + wording.Counted(int64(capped.Value), "count was", "counts were") + " capped at " + wording.Number(*capped.BinLow) + "."
		finding.Text += "A capped count has a grade only if the cap settles it."
	}
	finding.Text = strings.TrimSpace(finding.Text)
	return finding
}

func (r *Report) agreement() look.Finding {
	rho := r.Table.Find(gradeByGrade, "spearman", "")
	if rho == nil || rho.Low == nil {
		return look.Finding{}
	}
	finding := look.Finding{
		Lead: "This sample shows no link between the two grades.",
		Text: "Their rank correlation is " + phrase.Estimate(rho) + ". Label puzzles for people by technique.",
	}
	if strength := phrase.Strength(rho); strength != "" && rho.Value > 0 {
		finding.Lead = "The two grades agree " + strength + "."
	} else if strength != "" {
		finding.Lead = "The two grades run against each other."
	}
	return finding
}
