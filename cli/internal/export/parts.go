package export

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"ninefold/cli/internal/class"
	"ninefold/internal/output"
	"ninefold/internal/wording"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
)

// Part is one part of a split, as it was written.
type Part struct {
	Name string
	Count
	Grades [sudoku.Expert + 1]int64 // its rows, by technique grade
	Shared int64                    // its puzzles whose solution another split has too, in any disguise
	Files  []string                 // relative to the folder
}

// SplitResult is what a split came to.
type SplitResult struct {
	Parts     []Part
	Solutions int64 // how many different ones there are
}

// WriteSplit drafts each part's files in a folder. The caller commits them.
func (e *Export) WriteSplit(ctx context.Context, split *Split, folder *output.Folder) (*SplitResult, error) {
	setAsideUnrecorded(folder, split.unrecordedFiles)
	result, tables := &SplitResult{Parts: make([]Part, len(split.Names))}, make([]table, len(split.Names))
	for i, name := range split.Names {
		var err error
		result.Parts[i].Name = name
		if tables[i], err = e.newPartTable(&result.Parts[i], folder); err != nil {
			return nil, err
		}
	}
	var solutions class.Tally
	shares := make([]batch, len(tables)) // of one batch, for each part
	err := e.run(ctx, split, func(b *batch) error {
		for i, place := range b.places {
			part, share := &result.Parts[place.part], &shares[place.part]
			part.Rows++
			part.Grades[b.rows[i].TechniqueGrade]++
			if share.rows = append(share.rows, b.rows[i]); b.steps != nil {
				share.steps = append(share.steps, b.steps[i])
			}
			if b.isFirst(i) {
				if part.Puzzles++; place.solved {
					solutions.Add(place.solution, place.part)
				}
			}
		}
		for i, share := range shares {
			if len(share.rows) == 0 {
				continue
			}
			if err := tables[i].write(share.rows, share.steps); err != nil {
				return err
			}
			shares[i] = batch{rows: share.rows[:0], steps: share.steps[:0]}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	counts := solutions.Counts()
	result.Solutions = counts.Classes
	for i := range tables {
		result.Parts[i].Shared = counts.Shared[i]
		if err := tables[i].close(); err != nil {
			return nil, err
		}
	}
	if split.By == class.Solution {
		return result, result.checkFilled(counts.Rows)
	}
	return result, nil
}

// checkFilled refuses a split by solution that leaves a part empty.
func (r *SplitResult) checkFilled(solved int64) error {
	for _, part := range r.Parts {
		switch {
		case part.Rows > 0:
		case r.Solutions == 1 && solved > 1:
			return fmt.Errorf("all %s solutions are equivalent, as those of --method permutation are, so no split can keep them apart: generate with another method", wording.Count(solved))
		default:
			return fmt.Errorf("the split %s would be empty, with only %s to divide: export more puzzles, or try another --seed",
				part.Name, wording.Counted(r.Solutions, "solution", "different solutions"))
		}
	}
	return nil
}

func (e *Export) newPartTable(part *Part, folder *output.Folder) (table, error) {
	if e.Output.Format == Parquet {
		return &shards{export: e, part: part, folder: folder}, nil
	}
	part.Files = []string{part.Name + Extension(e.Output.Format)}
	draft, err := folder.Create(part.Files[0])
	if err != nil {
		return nil, err
	}
	return e.newTable(draft)
}

// shardBytes ends a Parquet file of a split, with the row group that passes it.
var shardBytes int64 = 256 << 20

// shards writes a part as Parquet files of bounded size, named as Hugging Face's datasets names its own.
// An empty part has none.
type shards struct {
	export *Export
	part   *Part
	folder *output.Folder

	draft *output.Draft // nil between files
	size  byteCount
	table *parquetTable
}

type byteCount int64

func (c *byteCount) Write(text []byte) (int, error) {
	*c += byteCount(len(text))
	return len(text), nil
}

func (s *shards) write(rows []corpus.Row, steps [][]step) (err error) {
	if s.draft == nil {
		name := fmt.Sprintf("data/%s-%05d.parquet", s.part.Name, len(s.part.Files))
		s.part.Files, s.size = append(s.part.Files, name), 0
		if s.draft, err = s.folder.Create(name); err != nil {
			return err
		}
		if s.table, err = s.export.newParquetTable(io.MultiWriter(s.draft, &s.size)); err != nil {
			return err
		}
	}
	if err := s.table.write(rows, steps); err != nil || int64(s.size) < shardBytes {
		return err
	}
	return s.endFile()
}

func (s *shards) endFile() (err error) {
	if s.draft != nil {
		err, s.draft = cmp.Or(s.table.close(), s.draft.Close()), nil
	}
	return err
}

func (s *shards) close() error {
	if err := s.endFile(); err != nil {
		return err
	}
	for i, name := range s.part.Files {
		s.part.Files[i] = fmt.Sprintf("%s-of-%05d.parquet", strings.TrimSuffix(name, ".parquet"), len(s.part.Files))
		s.folder.Rename(name, s.part.Files[i])
	}
	return nil
}
