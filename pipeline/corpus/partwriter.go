package corpus

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/parquet-go/parquet-go"

	"ninefold/internal/output"
	"ninefold/internal/portable"
	"ninefold/internal/version"
	"ninefold/pipeline/internal/seal"
)

// headerKey names a part's Header among its Parquet metadata.
const headerKey = "ninefold"

// A row group is held in memory until it is whole, so it ends at either limit.
const (
	groupRows  = 65536
	groupBytes = 32 << 20
)

// Header is what a part says of itself: enough to rebuild a lost manifest.
//
// Deprecated: this is machinery of Ninefold's own. Read a corpus with Open.
type Header struct {
	Origin
	Part
	// CorpusRows is the size of the corpus as known when the part was written, and 0 if it was not known.
	CorpusRows int64 `json:"corpus_rows"`
}

// PartWriter writes parts, one after another. A part appears under its name only when it is whole.
//
// Deprecated: this is machinery of Ninefold's own. Write a corpus with Create.
type PartWriter struct {
	folder *Folder
	held   bool // the parts wait for the folder's commit
	origin Origin
	block  *block
	file   *parquet.GenericWriter[any]

	draft                 *output.Draft // of the open part, if any
	part                  Part
	digests               *digests
	groupRows, groupBytes int
}

// NewPartWriter returns a writer of parts with the given origin. Close it when done.
func (f *Folder) NewPartWriter(origin Origin) *PartWriter {
	origin.PartRows = cmp.Or(origin.PartRows, DefaultPartRows)
	return &PartWriter{folder: f, origin: origin, block: newBlock()}
}

// Rows is the number of rows in the open part.
func (w *PartWriter) Rows() int64 { return w.part.Rows }

func (w *PartWriter) path() string {
	return filepath.Join(w.folder.Dir, filepath.FromSlash(w.part.File))
}

// Write adds rows with consecutive ids to the open part. If none is open, the first id chooses it.
func (w *PartWriter) Write(rows []Row) error {
	if w.folder == nil || w.folder.files == nil {
		return errUnclaimed
	}
	for chunk := range slices.Chunk(rows, blockRows) {
		if err := w.writeBlock(chunk); err != nil {
			return output.Failure(w.path(), err)
		}
	}
	return nil
}

func (w *PartWriter) open(firstID int64) error {
	w.part = Part{File: partFile(int(firstID / w.origin.PartRows)), FirstID: firstID}
	w.groupRows, w.groupBytes, w.digests = 0, 0, newDigests()
	var err error
	start := w.folder.files.NewDraft
	if w.held {
		start = w.folder.files.Create
	}
	if w.draft, err = start(w.folder.nest + w.part.File); err != nil {
		return err
	}
	if w.file != nil {
		w.file.Reset(w.draft.File())
		return nil
	}
	w.file = parquet.NewGenericWriter[any](w.draft.File(), portable.Options(schemaOf(w.origin.columns()),
		parquet.CreatedBy("ninefold", version.String(), seal.Blank),
		parquet.DataPageStatistics(false),
		parquet.WriteBufferSize(256<<10))...)
	return nil
}

func (w *PartWriter) writeBlock(rows []Row) error {
	if w.draft == nil {
		if err := w.open(rows[0].ID); err != nil {
			return err
		}
	}
	if w.groupRows >= groupRows || w.groupBytes >= groupBytes {
		w.groupRows, w.groupBytes = 0, 0
		if err := w.file.Flush(); err != nil {
			return err
		}
	}
	w.block.fill(rows)
	for index := len(w.origin.columns()); index < len(columns); index++ {
		if !w.block.allNull[index] {
			return fmt.Errorf("the corpus has no column %s", columns[index].Name)
		}
	}
	for i := range rows {
		w.origin.FormatVersion = max(w.origin.FormatVersion, formatOf(rows[i].Kind()))
	}
	for index, column := range w.file.ColumnWriters() {
		if _, err := column.WriteRowValues(w.block.values[index]); err != nil {
			return err
		}
	}
	w.part.Rows += int64(len(rows))
	w.groupRows += len(rows)
	w.groupBytes += w.digests.add(w.block)
	return nil
}

// Commit syncs the open part and gives it its name. corpusRows goes into its Header.
func (w *PartWriter) Commit(corpusRows int64) (Part, error) {
	if w.draft == nil {
		return Part{}, errors.New("a part needs at least one row")
	}
	defer w.Close()
	w.part.Digest, w.part.LaterDigest = w.digests.texts()
	if err := w.finishDraft(corpusRows); err != nil {
		return w.part, output.Failure(w.path(), err)
	}
	if w.held {
		w.draft = nil
		return w.part, nil
	}
	return w.part, w.draft.Publish(output.MoveInto)
}

func (w *PartWriter) finishDraft(corpusRows int64) error {
	header, err := json.Marshal(Header{w.origin, w.part, corpusRows})
	if err != nil {
		return err
	}
	w.file.SetKeyValueMetadata(headerKey, string(header))
	if err := w.file.Close(); err != nil {
		return err
	}
	if err := seal.Write(w.draft.File()); err != nil {
		return err
	}
	return w.draft.Close()
}

// Close drops the open part, if any.
func (w *PartWriter) Close() {
	if w.draft != nil {
		w.draft.Discard()
	}
	w.draft, w.part = nil, Part{}
}
