package draw

import (
	"fmt"
	"io"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"ninefold/report/book/internal/page"
)

// PDF writes a document with its fonts embedded. The same document gives the same bytes.
//
// fpdf writes a colour with equal parts as DeviceGray. It adds an RGB group to every
// page from PDF 1.4 on, so nothing here may ask for a feature beyond 1.3.
func PDF(to io.Writer, document *page.Document) (err error) {
	defer recoverFromFont(&err)
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: document.Width, Ht: document.Height}})
	pdf.SetCatalogSort(true)
	pdf.SetLineWidth(1) // a page starts by setting this, and a preflight check may take the default for a hairline
	date := time.Date(document.Year, time.January, 1, 0, 0, 0, 0, time.UTC)
	pdf.SetCreationDate(date)
	pdf.SetModificationDate(date)
	pdf.SetProducer("Ninefold", false)
	pdf.SetTitle(document.Title, true)
	if document.Author != "" {
		pdf.SetAuthor(document.Author, true)
	}
	pdf.SetLang(document.Language)
	if document.Bound {
		pdf.SetDisplayMode("fullpage", "TwoColumnRight")
	}
	out := pdfWriter{Fpdf: pdf, fonts: usedFonts(document)}
	for i, font := range out.fonts {
		pdf.AddUTF8FontFromBytes(out.family(i), "", font.file())
	}
	for i := range document.Pages {
		out.page(&document.Pages[i])
	}
	return pdf.Output(to)
}

type pdfWriter struct {
	*fpdf.Fpdf
	fonts []usedFont
}

// family is numbered, since a publisher's font may share its name with a built-in one.
func (w pdfWriter) family(index int) string { return fmt.Sprintf("-%d-%s", index, w.fonts[index].Name) }

func (w pdfWriter) page(p *page.Page) {
	w.AddPage()
	for i, fill := range p.Fills {
		if i == 0 || fill.Colour != p.Fills[i-1].Colour {
			w.SetFillColor(parts(fill.Colour))
		}
		w.Rect(fill.X, fill.Y, fill.W, fill.H, "F")
	}
	for i, line := range p.Lines {
		if i == 0 || line.Pen != p.Lines[i-1].Pen {
			w.usePen(line.Pen)
		}
		w.Line(line.X1, line.Y1, line.X2, line.Y2)
	}
	for _, frame := range p.Frames {
		w.usePen(frame.Pen)
		w.Rect(frame.X, frame.Y, frame.W, frame.H, "D")
	}
	var last page.Text
	for i, text := range p.Texts {
		if i == 0 || text.Colour != last.Colour {
			// With both the same, fpdf does not switch colours around every text.
			w.SetFillColor(parts(text.Colour))
			w.SetTextColor(parts(text.Colour))
		}
		if text.Font != last.Font || text.Size != last.Size {
			w.SetFont(w.family(indexOf(w.fonts, text.Font)), "", text.Size)
		}
		w.text(text)
		last = text
	}
}

func (w pdfWriter) usePen(pen page.Pen) {
	w.SetLineWidth(pen.Width)
	w.SetDrawColor(parts(pen.Colour))
}

// text starts afresh at each kerned pair, since fpdf does not kern.
func (w pdfWriter) text(text page.Text) {
	if text.Downward {
		w.TransformBegin()
		w.TransformRotate(-90, text.X, text.Y)
		defer w.TransformEnd()
	}
	start, startX := 0, text.X
	if text.Kerns != nil {
		x, index := text.X, 0
		for at, char := range text.Text {
			if change := text.Kerns[index]; change != 0 {
				w.Text(startX, text.Y, text.Text[start:at])
				x += change * text.Size
				start, startX = at, x
			}
			x += text.Font.Glyph(char).Advance * text.Size
			index++
		}
	}
	w.Text(startX, text.Y, text.Text[start:])
}

func parts(colour page.Colour) (r, g, b int) { return int(colour.R), int(colour.G), int(colour.B) }
