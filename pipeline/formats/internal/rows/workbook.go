package rows

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"

	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"

	"ninefold/pipeline/formats/internal/text"
	"ninefold/pipeline/formats/internal/unpack"
)

// maxWorkbook is the most that a workbook's parts may unpack to, in bytes.
const maxWorkbook = 2 << 30

// EachSheet hands the rows of a workbook's sheets to read, empty ones included. It says whether a sheet is the only one.
func EachSheet(source io.ReaderAt, size int64, read func(name string, only bool, rows Source)) error {
	book, err := openWorkbook(source, size)
	if err != nil {
		return err
	}
	defer book.Close() // which removes the library's temporary files
	for _, name := range book.GetSheetList() {
		var rows *excelize.Rows
		var row Row
		read(name, len(book.GetSheetList()) == 1, func() (_ *Row, err error) {
			defer recoverAs(&err, damagedWorkbook)
			if row.Line, row.Fields = row.Line+1, row.Fields[:0]; rows == nil {
				rows = must(book.Rows(name))
			}
			if !rows.Next() {
				return nil, rows.Error()
			} else if row.Line > excelize.TotalRows {
				panic(excelize.ErrMaxRows)
			}
			for _, value := range must(rows.Columns(rawValues)) {
				row.Fields = append(row.Fields, []byte(value))
			}
			return &row, nil
		})
		if rows != nil {
			rows.Close()
		}
	}
	return nil
}

// rawValues are as stored, since a number format could dress up a rounded number as a puzzle.
var rawValues = excelize.Options{RawCellValue: true, UnzipSizeLimit: maxWorkbook}

func damagedWorkbook(cause error) error {
	return fmt.Errorf("is an xlsx or zip file that is cut off or damaged (%w): download or save it again", cause)
}

// openWorkbook refuses what is no workbook or too large, and a workbook whose cells are not
// whole: the library would take a sheet that breaks off for one that ends there.
func openWorkbook(source io.ReaderAt, size int64) (_ *excelize.File, err error) {
	defer recoverAs(&err, damagedWorkbook)
	archive := must(zip.NewReader(source, size))
	has, unpacked := map[string]bool{}, int64(0)
	for _, part := range archive.File {
		has[path.Base(part.Name)], unpacked = true, unpacked+int64(min(part.UncompressedSize64, maxWorkbook+1))
	}
	switch err := unpack.CheckRatio(size, unpacked); {
	case has["content.xml"]:
		return nil, errors.New("is an OpenDocument file: save it as xlsx or CSV")
	case !has["workbook.xml"]:
		return nil, errors.New("is a zip archive, but no xlsx workbook: unpack it, and give the files inside")
	case unpacked > maxWorkbook:
		return nil, fmt.Errorf("unpacks to more than the limit of %d GiB for a workbook: save it as CSV", maxWorkbook>>30)
	case err != nil:
		return nil, err
	}
	for _, part := range archive.File {
		if path.Base(path.Dir(part.Name)) == "worksheets" && path.Ext(part.Name) == ".xml" || path.Base(part.Name) == "sharedStrings.xml" {
			checkXML(must(part.Open()))
		}
	}
	return must(excelize.OpenReader(io.NewSectionReader(source, 0, size), rawValues)), nil
}

// checkXML panics at what is malformed or past a limit.
func checkXML(content io.ReadCloser) {
	defer content.Close()
	meter := io.LimitedReader{R: content}
	elements := xml.NewDecoder(&meter)
	elements.CharsetReader = charset.NewReaderLabel
	for depth := 0; depth <= text.MaxDepth; {
		meter.N = text.MaxToken
		token, err := elements.Token()
		if meter.N == 0 {
			panic(text.ErrTooLong)
		} else if err == io.EOF {
			return
		} else if _, starts := must(token, err).(xml.StartElement); starts {
			depth++
		} else if _, ends := token.(xml.EndElement); ends {
			depth--
		}
	}
	panic(text.ErrTooDeep)
}
