// Package export chooses rows of corpora, disguises them, adds their steps, splits
// them, and writes them as text, Parquet or drawings.
package export

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"ninefold/pipeline"
	"ninefold/pipeline/corpus"
)

// Sources are corpora that are read as one. The ids of each go on from those of the one before.
type Sources []*Source

// Source is one of them.
type Source struct {
	*corpus.Corpus
	firstID int64
}

// Open opens corpora, in order.
func Open(dirs []string) (sources Sources, err error) {
	var folders []os.FileInfo
	for _, dir := range dirs {
		opened, err := corpus.Open(dir)
		if err != nil {
			return nil, err
		}
		folder, err := os.Stat(dir)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(folders, func(earlier os.FileInfo) bool { return os.SameFile(earlier, folder) }) {
			return nil, fmt.Errorf("the corpus %s is named twice", dir)
		}
		sources, folders = append(sources, &Source{opened, sources.Rows()}), append(folders, folder)
	}
	return sources, nil
}

// Rows is how many rows they have together.
func (s Sources) Rows() (rows int64) {
	for _, source := range s {
		rows += source.Manifest.Rows
	}
	return rows
}

// FirstNumber is the number that their first puzzle has in its book, or else 1.
func (s Sources) FirstNumber() int {
	number, _ := strconv.Atoi(s[0].Manifest.Recipe.Get("first-number"))
	return max(number, 1)
}

// require refuses a corpus without a measure that some use needs.
func (s Sources) require(measure pipeline.Measures, use string) error {
	names := strings.Split(measure.String(), ",")
	name := names[len(names)-1] // after any that it implies
	for _, source := range s {
		if !slices.Contains(source.Manifest.Measures, name) {
			return fmt.Errorf("%s was made without the measure %s, which %s needs: measure it with 'ninefold grade %[1]s --measure %[4]s --out DIR' and export that",
				source.Dir, name, use, measure|pipeline.AllMeasures)
		}
	}
	return nil
}

// batch is some rows of one source on their way out. Each stage adds to it.
type batch struct {
	source *Source
	read   int // how many stored rows it stands for, chosen or not
	rows   []corpus.Row

	copies []int    // under a disguise: which copy of its puzzle each row is
	places []place  // under a split
	steps  [][]step // if they are asked for; nil for a puzzle without just one solution
}

// batches is a stream of batches, which ends at its first error.
type batches = iter.Seq2[*batch, error]

var errEnough = errors.New("no more rows are wanted")

func (s Sources) batches(ctx context.Context) batches {
	return func(yield func(*batch, error) bool) {
		for _, source := range s {
			err := source.scan(ctx, func(rows []corpus.Row) error {
				if len(s) > 1 {
					source.renumber(rows)
				}
				if !yield(&batch{source: source, read: len(rows), rows: rows}, nil) {
					return errEnough
				}
				return nil
			})
			if err != nil {
				if err != errEnough {
					yield(&batch{source: source}, err)
				}
				return
			}
		}
	}
}

// renumber makes ids differ between sources. A generated row keeps its own in the column source, as under grade.
func (s *Source) renumber(rows []corpus.Row) {
	prefix := filepath.Clean(s.Dir) + ":"
	for i := range rows {
		if rows[i].Source == "" {
			rows[i].Source = prefix + strconv.FormatInt(rows[i].ID, 10)
		}
		rows[i].ID += s.firstID
	}
}

// keep drops the batch's other rows.
func (b *batch) keep(wanted func(*corpus.Row) bool) {
	kept := 0
	for i := range b.rows {
		if wanted(&b.rows[i]) {
			if kept != i {
				b.rows[kept] = b.rows[i]
			}
			kept++
		}
	}
	b.rows = b.rows[:kept]
}
