package rows

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"

	"github.com/xuri/excelize/v2"

	"ninefold/pipeline/formats/internal/text"
	"ninefold/pipeline/formats/internal/unpack"
)

// maxWorkbook is the most that a workbook's parts may unpack to, in bytes.
const maxWorkbook = 2 << 30

// Workbook is an open xlsx file.
type Workbook struct{ file *excelize.File }

// OpenWorkbook opens a zip archive, which has to be a workbook.
func OpenWorkbook(source io.ReaderAt, size int64) (*Workbook, error) {
	archive, err := zip.NewReader(source, size)
	if err != nil {
		return nil, fmt.Errorf("is an xlsx or zip file that is cut off or damaged (%w): download or save it again", err)
	}
	named := func(name string) func(*zip.File) bool {
		return func(part *zip.File) bool { return path.Base(part.Name) == name }
	}
	switch {
	case slices.ContainsFunc(archive.File, named("content.xml")):
		return nil, errors.New("is an OpenDocument file: save it as xlsx or CSV")
	case !slices.ContainsFunc(archive.File, named("workbook.xml")):
		return nil, errors.New("is a zip archive, but no xlsx workbook: unpack it, and give the files inside")
	}
	if err := checkParts(archive, size); err != nil {
		return nil, err
	}
	var book Workbook
	err = guarded(func() (err error) {
		// Raw values, since a number format could dress up a rounded number as a puzzle.
		book.file, err = excelize.OpenReader(io.NewSectionReader(source, 0, size),
			excelize.Options{RawCellValue: true, UnzipSizeLimit: maxWorkbook})
		return err
	})
	if err != nil {
		return nil, damagedWorkbook(err)
	}
	return &book, nil
}

func damagedWorkbook(cause error) error {
	return fmt.Errorf("is a damaged xlsx file (%w): save it again, or as CSV", cause)
}

// checkParts refuses a workbook that is too large, or whose cells are not whole: the
// library would take a sheet that breaks off for one that ends there.
func checkParts(archive *zip.Reader, size int64) error {
	var unpacked uint64
	for _, part := range archive.File {
		if unpacked += min(part.UncompressedSize64, maxWorkbook+1); unpacked > maxWorkbook {
			return fmt.Errorf("unpacks to more than the limit of %d GiB for a workbook: save it as CSV", maxWorkbook>>30)
		}
	}
	if unpack.TooLarge(size, int64(unpacked)) {
		return unpack.ErrTooLarge
	}
	for _, part := range archive.File {
		if path.Base(path.Dir(part.Name)) == "worksheets" && path.Ext(part.Name) == ".xml" || path.Base(part.Name) == "sharedStrings.xml" {
			if err := checkXML(part); err != nil {
				return damagedWorkbook(fmt.Errorf("%s: %w", part.Name, err))
			}
		}
	}
	return nil
}

func checkXML(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	for elements := text.NewXML(content); ; {
		if _, err := elements.Token(); err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// Sheets names the sheets in order.
func (w *Workbook) Sheets() []string { return w.file.GetSheetList() }

// Close removes the library's temporary files.
func (w *Workbook) Close() { _ = guarded(w.file.Close) }

// Sheet is the rows of one sheet, empty ones included.
type Sheet struct {
	rows *excelize.Rows
	row  Row
	err  error
}

// Sheet starts on a sheet. One that holds a chart has no rows.
func (w *Workbook) Sheet(name string) *Sheet {
	var sheet Sheet
	sheet.err = guarded(func() (err error) {
		sheet.rows, err = w.file.Rows(name)
		return err
	})
	return &sheet
}

// Next returns the following row.
func (s *Sheet) Next() (Row, bool) {
	if s.err != nil || s.rows == nil {
		return Row{}, false
	}
	var values []string
	more := false
	s.err = guarded(func() (err error) {
		if more = s.rows.Next(); !more {
			return s.rows.Error()
		}
		values, err = s.rows.Columns(excelize.Options{RawCellValue: true})
		return err
	})
	if s.row.Line++; s.row.Line > excelize.TotalRows+1 {
		s.err = excelize.ErrMaxRows
	}
	if !more || s.err != nil {
		s.Close()
		return Row{}, false
	}
	s.row.Fields = s.row.Fields[:0]
	for _, value := range values {
		s.row.Fields = append(s.row.Fields, []byte(value))
	}
	return s.row, true
}

// Err is why the rows ended, or nil if the sheet did.
func (s *Sheet) Err() error {
	if s.err == nil {
		return nil
	}
	return damagedWorkbook(s.err)
}

// Close ends the rows.
func (s *Sheet) Close() {
	if s.rows != nil {
		_ = s.rows.Close() // it was only read
		s.rows = nil
	}
}
