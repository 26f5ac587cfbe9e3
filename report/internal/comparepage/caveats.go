package comparepage

import (
	"fmt"
	"slices"
	"strings"

	"ninefold/internal/tally"
	"ninefold/internal/wording"
	"ninefold/pipeline"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
	"ninefold/report/internal/study"
	"ninefold/sudoku/generate"
)

// caveats says what is left out, and where like is not compared with like.
func (p *page) caveats() (findings []look.Finding) {
	for _, subject := range p.withPuzzles {
		var lacking []string
		for measure := range tally.DifficultyCount {
			if !measured(measure).known(subject) && slices.ContainsFunc(p.withPuzzles, measured(measure).known) {
				lacking = append(lacking, strings.ToLower(phrase.Title(measure)))
			}
		}
		if len(lacking) > 0 {
			findings = append(findings, look.Finding{Lead: "Not measured in " + called(subject) + ", and so left out: " + wording.List(lacking) + "."})
		}
		if mixed(subject) {
			findings = append(findings, look.Finding{Lead: called(subject) + " mixes kinds.", Warning: true,
				Text: "Its difficulty pools them. Its grids and heat maps are those of the commonest, " + subject.Kind.String() + "."})
		}
	}
	for _, measure := range p.loopMeasures() {
		if capped := where(p.withPuzzles, figure{measure.String(), "capped", ""}.known); len(capped) > 0 {
			findings = append(findings, look.Finding{Lead: "Some " + phrase.CountName(measure) + "s are capped in " + allCalled(capped) + ".", Text: "They rank highest, and are not averaged."})
		}
	}
	for i, asked := range []pipeline.Measures{pipeline.Loops, pipeline.TypicalLoops} {
		if measure := loopCounts[i]; p.Measures != nil && p.Measures.Has(asked) && !slices.Contains(p.loopMeasures(), measure) {
			findings = append(findings, look.Finding{Lead: "None of these puzzles has a " + phrase.CountName(measure) + ", so it is left out.", Warning: true})
		}
	}
	if p.onePrototype() {
		findings = append(findings, look.Finding{Lead: "What is found of permutation holds for its prototype alone.", Text: "Another grid as prototype gives other puzzles."})
	}
	if vary(p.withPuzzles, func(subject *study.Subject) string { return subject.Kind.String() }) {
		findings = append(findings, look.Finding{Lead: "The kinds differ.", Text: "That alone changes clues, loops and effort.", Warning: true})
	}
	for _, measure := range []tally.Measure{tally.Loops, tally.TypicalLoops, tally.Rating} {
		metric := phrase.GradeMetric(measure)
		edges := func(subject *study.Subject) string { return fmt.Sprint(phrase.Edges(subject.Manifest, measure)) }
		if vary(where(p.withPuzzles, figure{metric, "share", "easy"}.known), edges) {
			findings = append(findings, look.Finding{Lead: "The edges of the " + strings.ReplaceAll(metric, "_", " ") + "s differ.", Text: "Compare the measures, not the grades.", Warning: true})
		}
	}
	for _, measure := range []string{"loops", "typical-loops", "technique", "effort"} {
		having := where(p.withPuzzles, func(subject *study.Subject) bool { return slices.Contains(subject.Manifest.Measures, measure) })
		if vary(having, func(subject *study.Subject) string { return fmt.Sprint(subject.Manifest.Revisions[measure]) }) {
			findings = append(findings, look.Finding{Lead: "The measure " + measure + " was taken by different revisions.",
				Text: "To take it again:", Command: "ninefold grade DIR --out NEW", Warning: true})
		}
	}
	return findings
}

// onePrototype reports whether permutation is compared without an ordinary grid as its prototype.
func (p *page) onePrototype() bool {
	return slices.ContainsFunc(p.withPuzzles, shuffled) &&
		!slices.ContainsFunc(p.Grids, func(method *study.Subject) bool { return method.Prototype == study.OrdinaryPrototype })
}

func mixed(subject *study.Subject) bool { return len(subject.Table.Select("shape", "count")) > 1 }

func shuffled(subject *study.Subject) bool {
	return subject.Manifest.Recipe.Get("method") == string(generate.Permutation)
}

func vary(subjects []*study.Subject, trait func(*study.Subject) string) bool {
	return slices.ContainsFunc(subjects, func(subject *study.Subject) bool { return trait(subject) != trait(subjects[0]) })
}
