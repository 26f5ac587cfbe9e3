package study

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"

	"ninefold/pipeline/corpus"
	"ninefold/sudoku/generate"
)

func (s *Study) readCorpora(ctx context.Context) error {
	s.total = s.Count
	for _, source := range s.Corpora {
		if source.Manifest.Rows == 0 {
			return fmt.Errorf("%s holds no puzzles, so there is nothing to compare: leave it out", source.Dir)
		}
		s.total += source.Manifest.Rows
	}
	for i, name := range corpusNames(s.Corpora) {
		if err := s.readCorpus(ctx, s.Corpora[i], freeName(name, s.Puzzles)); err != nil {
			return err
		}
	}
	s.Groups = []Group{{Subjects: s.Puzzles}}
	for _, subject := range s.Grids {
		if s.Controls[subject.Shape] != nil {
			continue
		}
		s.total += s.Count * int64(min(len(s.Controls), 1))
		control := method{spec: generate.Spec{Shape: subject.Shape, Method: generate.Uniform}, seed: s.Seed}
		if _, err := s.fillGrids(ctx, control, freeName("uniform control", slices.Concat(s.Puzzles, s.Grids))); err != nil {
			return err
		}
	}
	return nil
}

// corpusNames are the folders' own names, or their paths if two of those are the same.
func corpusNames(corpora []*corpus.Corpus) []string {
	var names, paths []string
	for _, source := range corpora {
		name := filepath.Base(source.Dir)
		if whole, err := filepath.Abs(source.Dir); err == nil {
			name = filepath.Base(whole)
		}
		names, paths = append(names, name), append(paths, filepath.Clean(source.Dir))
	}
	if len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names) {
		return paths
	}
	return names
}

func (s *Study) readCorpus(ctx context.Context, source *corpus.Corpus, name string) error {
	var puzzles puzzleTally
	var grids [shapeCount]gridTally
	recipe := source.Manifest.Recipe
	restartAfter, _ := strconv.ParseInt(recipe.Get("restart-after"), 10, 64)
	for rows, err := range source.Batches(ctx) {
		if err != nil {
			return err
		}
		for i := range rows {
			row := &rows[i]
			puzzles.add(row)
			if row.Solution.Valid {
				grids[row.Puzzle.Shape].add(&row.Solution.Value)
			}
			if row.GeneratorBacktracks.Valid && restartAfter > 0 {
				grids[row.Puzzle.Shape].addCost(row.GeneratorBacktracks.Value, restartAfter)
			}
		}
		s.advance(len(rows))
	}
	subject := &Subject{Name: name, Manifest: source.Manifest, Uniform: recipe.Get("method") == string(generate.Uniform)}
	puzzles.describe(subject)
	s.Puzzles = append(s.Puzzles, subject)
	if solutions := &grids[subject.Shape]; solutions.grids.Total > 0 {
		subject.Grids = &Subject{Name: name, Shape: subject.Shape, Uniform: subject.Uniform}
		solutions.describe(subject.Grids)
		s.Grids = append(s.Grids, subject.Grids)
	}
	return nil
}
