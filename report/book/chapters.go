package book

import (
	"cmp"
	"context"
	"slices"

	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
	"ninefold/report/book/internal/caption"
	"ninefold/report/book/internal/grid"
	"ninefold/report/book/internal/hint"
	"ninefold/report/book/internal/layout"
	"ninefold/sudoku/rate"
)

// chapters turns parts that have their rows into what the layout takes, but for the hints.
func (j *Job) chapters(parts []*part) (chapters []layout.Chapter, err error) {
	count := 0
	for _, p := range parts {
		for i := range p.rows {
			p.rows[i].ID = int64(count + i)
		}
		chapter := p.Chapter
		captions, err := j.captions(p, max(j.design.FirstNumber, 1)+count)
		if err == nil {
			chapter.Symbols, err = j.symbolsOf(p, p.rows)
		}
		if err != nil {
			return nil, p.failed(err)
		}
		for i := range p.rows {
			puzzle := layout.Puzzle{Givens: p.rows[i].Givens(), Grade: j.rules.LevelOf(&p.rows[i]).Grade, Caption: captions[i], Technique: rate.HiddenSingle, Nudge: "."}
			if puzzle.Solution, _ = p.rows[i].Answer(); j.days != nil {
				puzzle.Date = j.days[count+i].date
			}
			chapter.Puzzles = append(chapter.Puzzles, puzzle)
		}
		chapters, count = append(chapters, chapter), count+len(p.rows)
	}
	return chapters, nil
}

func (j *Job) captions(p *part, firstNumber int) ([]string, error) {
	captions, err := caption.Fill(p.caption, p.rows, int64(firstNumber))
	for i := 0; i < len(captions) && err == nil; i++ {
		err = wrapped(cmp.Or(p.rows[i].Source, captions[i]), printable(j.design.Fonts, captions[i]))
	}
	return captions, wrapped("caption", err)
}

// symbolsOf gives children pictures in the smallest grids, unless the book or the chapter has symbols of its own.
func (j *Job) symbolsOf(p *part, rows []corpus.Row) (grid.Symbols, error) {
	symbols, name := j.symbols, "--symbols"
	if p.ownSymbols {
		symbols, name = p.Symbols, "symbols"
	} else if j.pictures && !slices.ContainsFunc(rows, func(row corpus.Row) bool { return row.Kind().Size() > 4 || row.Kind().HasCages() }) {
		symbols = grid.Shapes
	}
	for i := range rows {
		if err := symbols.Check(rows[i].Kind()); err != nil {
			return "", wrapped(name, err)
		}
	}
	return symbols, nil
}

func (j *Job) addHints(ctx context.Context, chapters []layout.Chapter) error {
	type place struct{ chapter, puzzle int }
	places := func(yield func(place, error) bool) {
		for c := range chapters {
			for p := range chapters[c].Puzzles {
				if !yield(place{c, p}, nil) {
					return
				}
			}
		}
	}
	return pipeline.InOrder(ctx, j.selection.Workers, places, func(ctx context.Context, at place) (struct{}, error) {
		puzzle := &chapters[at.chapter].Puzzles[at.puzzle]
		step, err := hint.Find(ctx, puzzle.Givens, puzzle.Solution)
		if err == nil {
			puzzle.Technique, puzzle.Nudge = step.Technique, hint.Words{Step: step, Phrases: j.design.Phrases, Symbols: chapters[at.chapter].Symbols}.Nudge()
		}
		return struct{}{}, err
	}, func(struct{}) error { return nil })
}

// addLesson works through the example that is easiest to follow: the shortest chain, and then the fewest empty cells.
func (j *Job) addLesson(ctx context.Context, p *part, examples []corpus.Row) error {
	symbols, err := j.symbolsOf(p, examples)
	if err != nil {
		return err
	}
	var steps []hint.Step
	for i := range examples {
		solution, _ := examples[i].Answer()
		step, err := hint.Find(ctx, examples[i].Givens(), solution)
		if err != nil {
			return err
		}
		steps = append(steps, step)
	}
	step := slices.MinFunc(steps, func(a, b hint.Step) int {
		return cmp.Or(cmp.Compare(len(a.Links), len(b.Links)), cmp.Compare(a.Type, b.Type), cmp.Compare(a.Empty(), b.Empty()))
	})
	p.Lesson = &layout.Lesson{Step: step.Deduction, Paragraphs: hint.Words{Step: step, Phrases: j.design.Phrases, Symbols: symbols}.Lesson()}
	return nil
}
