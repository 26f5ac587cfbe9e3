package corpus

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strconv"

	"ninefold/internal/output"
	"ninefold/internal/version"
	"ninefold/sudoku"
)

// Writer makes a corpus of rows that were imported or chosen, and whose number is not known in advance.
// Nothing appears in the folder until Finish, which puts everything in the place of the earlier work.
type Writer struct {
	// Manifest is written by Finish. Until then the caller may fill in Sources, Rejected and Counts.
	// Files may name, before the first Write, what the caller is going to write into the folder by itself.
	Manifest *Manifest

	folder          *Folder
	parts           *PartWriter
	begun, finished bool
	drafted         *[]string // the files beside the corpus
}

// Stamped returns the origin with this program's versions, and defaults for what it leaves open.
//
// Deprecated: Create does this by itself.
func (o Origin) Stamped() Origin {
	o.FormatVersion, o.ProgramVersion, o.Columns = max(o.FormatVersion, FormatVersion), version.String(), len(columns)
	size, _ := strconv.Atoi(o.Recipe.Get("size"))
	if kind, err := sudoku.KindOf(size, o.Recipe.Get("rules")); err == nil && o.Generated() {
		o.FormatVersion = formatOf(kind)
	}
	o.PartRows = cmp.Or(o.PartRows, DefaultPartRows)
	o.Measures = append([]string{}, o.Measures...)
	return o
}

// formatOf is the oldest format that holds puzzles of a kind.
func formatOf(kind sudoku.Kind) int {
	if _, compact := kind.Shape(); compact {
		return FormatVersion
	}
	return layoutsFormat
}

// Create claims a folder, by Fresh or Force, for a new corpus. Close the Writer when done.
func Create(dir string, policy Policy, origin Origin) (*Writer, error) {
	folder, err := Claim(dir, policy)
	if err != nil {
		return nil, err
	}
	return folder.newWriter(origin), nil
}

// CreateWithin is Create for Ninefold's own commands, which hold the folder already. A corpus in a
// subfolder is put in place by the commit of the whole. Without one, closing the Writer closes the folder.
//
// Deprecated: this is machinery of Ninefold's own. Write a corpus with Create.
func CreateWithin(files *output.Folder, subfolder string, origin Origin) *Writer {
	folder := &Folder{Dir: filepath.Join(files.Dir, subfolder), files: files}
	if subfolder != "" {
		folder.nest = subfolder + "/"
	}
	return folder.newWriter(origin)
}

func (f *Folder) newWriter(origin Origin) *Writer {
	origin = origin.Stamped()
	parts := f.NewPartWriter(origin)
	parts.held = true
	return &Writer{Manifest: &Manifest{Origin: origin, Parts: []Part{}}, folder: f, parts: parts, drafted: new([]string)}
}

func (w *Writer) check() error {
	switch {
	case w.folder == nil || w.folder.files == nil:
		return errUnclaimed
	case w.finished:
		return errors.New("the corpus is finished or closed")
	}
	return nil
}

func (w *Writer) begin() error {
	if err := w.check(); err != nil || w.begun {
		return err
	}
	w.begun = true
	return w.folder.makeWay(w.Manifest.Files)
}

// WriteFile adds a file beside the corpus. The manifest names it, so that verify misses it if it is lost.
func (w *Writer) WriteFile(name string, write func(io.Writer) error) error {
	file, err := w.CreateFile(name)
	if err != nil {
		return err
	}
	return write(file)
}

// CreateFile is WriteFile for a file that is written bit by bit. Finish closes it.
func (w *Writer) CreateFile(name string) (io.Writer, error) {
	if err := w.begin(); err != nil {
		return nil, err
	}
	draft, err := w.folder.files.Create(w.folder.nest + name)
	if err != nil {
		return nil, err
	}
	*w.drafted = append(*w.drafted, name)
	return draft, nil
}

// Write adds rows to the corpus, and sets the ID of each to its position.
func (w *Writer) Write(rows []Row) error {
	if err := w.begin(); err != nil {
		return err
	}
	for len(rows) > 0 {
		// A full part waits for the next row, so that the last part can record that it is the last.
		if w.parts.Rows() == w.Manifest.PartRows {
			if err := w.commit(0); err != nil {
				return err
			}
		}
		fitting := rows[:min(int64(len(rows)), w.Manifest.PartRows-w.parts.Rows())]
		for i := range fitting {
			fitting[i].ID = w.Manifest.Rows
			w.Manifest.Rows++
		}
		if err := w.parts.Write(fitting); err != nil {
			return err
		}
		rows = rows[len(fitting):]
	}
	return nil
}

func (w *Writer) commit(corpusRows int64) error {
	part, err := w.parts.Commit(corpusRows)
	w.Manifest.Parts, w.Manifest.FormatVersion = append(w.Manifest.Parts, part), w.parts.origin.FormatVersion
	return err
}

// Finish puts the corpus in place. The folder stays claimed until Close.
func (w *Writer) Finish() error { return w.FinishWith(nil) }

// FinishWith is Finish with files that can be made again from the rows, such as the report.
// It calls derive once the Manifest is complete.
func (w *Writer) FinishWith(derive func(add func(name string, write func(io.Writer) error) error) error) error {
	if err := w.begin(); err != nil {
		return err
	}
	w.finished = true
	if w.parts.Rows() > 0 {
		if err := w.commit(w.Manifest.Rows); err != nil {
			return err
		}
	}
	add := func(name string, write func(io.Writer) error) error {
		return w.folder.files.WriteFile(w.folder.nest+name, write)
	}
	callers := w.Manifest.Files
	w.Manifest.Files = slices.Concat(callers, *w.drafted)
	if derive != nil {
		if err := derive(add); err != nil {
			return err
		}
	}
	if err := add(manifestName, w.Manifest.encode); err != nil || w.folder.nest != "" {
		return err
	}
	return w.folder.commit(callers...)
}

// Close releases the folder. Without a Finish it drops what was written, and the earlier work stays.
func (w *Writer) Close() {
	if w.folder != nil {
		w.finished = true
		w.parts.Close()
		w.folder.Close()
	}
}
