package rows

import (
	"archive/zip"
	"cmp"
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
func EachSheet(source io.ReaderAt, size int64, read func(name string, only bool, rows Source)) (err error) {
	defer recoverAs(&err, damagedWorkbook)
	if err := checkParts(source, size); err != nil {
		return err
	}
	// Raw values, since a number format could dress up a rounded number as a puzzle.
	raw := excelize.Options{RawCellValue: true, UnzipSizeLimit: maxWorkbook}
	book, err := excelize.OpenReader(io.NewSectionReader(source, 0, size), raw)
	if err != nil {
		return damagedWorkbook(err)
	}
	defer book.Close() // which removes the library's temporary files
	for _, name := range book.GetSheetList() {
		rows, err := book.Rows(name)
		if err != nil {
			return damagedWorkbook(err)
		}
		defer rows.Close()
		var row Row
		read(name, len(book.GetSheetList()) == 1, func() (*Row, error) {
			if row.Line, row.Fields = row.Line+1, row.Fields[:0]; !rows.Next() && rows.Error() == nil {
				return nil, io.EOF
			} else if row.Line > excelize.TotalRows {
				return nil, damagedWorkbook(excelize.ErrMaxRows)
			}
			values, err := rows.Columns(raw)
			if err = cmp.Or(rows.Error(), err); err != nil {
				return nil, damagedWorkbook(err)
			}
			for _, value := range values {
				row.Fields = append(row.Fields, []byte(value))
			}
			return &row, nil
		})
	}
	return nil
}

func damagedWorkbook(cause error) error {
	return fmt.Errorf("is a damaged xlsx file (%w): save it again, or as CSV", cause)
}

// checkParts refuses what is no workbook or too large, and a workbook whose cells are not
// whole: the library would take a sheet that breaks off for one that ends there.
func checkParts(source io.ReaderAt, size int64) error {
	archive, err := zip.NewReader(source, size)
	if err != nil {
		return fmt.Errorf("is an xlsx or zip file that is cut off or damaged (%w): download or save it again", err)
	}
	has, unpacked := map[string]bool{}, int64(0)
	for _, part := range archive.File {
		has[path.Base(part.Name)], unpacked = true, unpacked+int64(min(part.UncompressedSize64, maxWorkbook+1))
	}
	switch {
	case has["content.xml"]:
		return errors.New("is an OpenDocument file: save it as xlsx or CSV")
	case !has["workbook.xml"]:
		return errors.New("is a zip archive, but no xlsx workbook: unpack it, and give the files inside")
	case unpacked > maxWorkbook:
		return fmt.Errorf("unpacks to more than the limit of %d GiB for a workbook: save it as CSV", maxWorkbook>>30)
	}
	err = unpack.CheckRatio(size, unpacked)
	for _, part := range archive.File {
		holdsCells := path.Base(path.Dir(part.Name)) == "worksheets" && path.Ext(part.Name) == ".xml" || path.Base(part.Name) == "sharedStrings.xml"
		if err == nil && holdsCells {
			if err := checkXML(part); err != nil {
				return damagedWorkbook(fmt.Errorf("%s: %w", part.Name, err))
			}
		}
	}
	return err
}

func checkXML(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	meter := io.LimitedReader{R: content}
	elements := xml.NewDecoder(&meter)
	elements.CharsetReader = charset.NewReaderLabel
	for depth := 0; depth <= text.MaxDepth; {
		meter.N = text.MaxToken
		token, err := elements.Token()
		if meter.N == 0 {
			return text.ErrTooLong
		} else if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		} else if _, starts := token.(xml.StartElement); starts {
			depth++
		} else if _, ends := token.(xml.EndElement); ends {
			depth--
		}
	}
	return text.ErrTooDeep
}
