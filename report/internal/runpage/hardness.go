package runpage

import (
	"strings"

	"ninefold/internal/wording"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/sudoku/rate"
)

// nakedSingleRating is the highest rating of any single.
const nakedSingleRating = 2.3

func (r *Report) techniques() look.Finding {
	highest := r.Table.Find("rating", "max", "")
	if highest == nil {
		return look.Finding{}
	}
	grades := "By technique: " + r.gradeList("technique_grade") + "."
	if highest.Value <= nakedSingleRating {
		lead := ofAll(highest.N, highest.N, "needs", "need") + " only singles"
		if highest.N < r.rows {
			lead = wording.Counted(highest.N, "puzzle has a rating, and needs", "puzzles have a rating, and all need") + " only singles"
		}
		if r.count("technique", "count", rate.DirectPointing.String())+r.count("technique", "count", rate.DirectClaiming.String())+
			r.count("technique", "count", rate.DirectHiddenPair.String()) > 0 {
			lead += ", or steps that rate lower"
		}
		return look.Finding{Lead: lead + ".", Text: grades + " The highest rating is " + phrase.Value(highest) + "."}
	}
	singles := 0.0
	for _, bin := range r.Table.Select("rating", "count") {
		if *bin.BinLow <= nakedSingleRating {
			singles += bin.Value
		}
	}
	text := []string{"The median rating is " + phrase.Value(r.Table.Find("rating", "median", ""))}
	if beyond := r.count("rating", "capped", ""); beyond > 0 {
		text[0] += ", and " + wording.Counted(beyond, "puzzle is", "puzzles are") + " beyond the scale."
	} else {
		text[0] += " and the highest " + phrase.Value(highest) + "."
	}
	if singles > 0 {
		text = append(text, ofAll(int64(singles), highest.N, "needs", "need")+" nothing harder than singles.")
	}
	return look.Finding{Lead: grades, Text: strings.Join(text, " ")}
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
		finding.Text += wording.Counted(int64(capped.Value), "count was", "counts were") + " capped at " +
			wording.Number(*capped.BinLow) + "; a capped count has a grade only if the cap settles it."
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
