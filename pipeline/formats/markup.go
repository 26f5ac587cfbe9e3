package formats

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/text"
)

// gameElement holds a whole puzzle in OpenSudoku's files.
const gameElement = "game"

var (
	gameTag  = regexp.MustCompile(`(?i)<opensudoku[\s>]|<game\s[^>]*data=`)
	nesting  = map[html.TokenType]int{html.StartTagToken: 1, html.EndTagToken: -1}
	tagLine  = regexp.MustCompile(`(?m)^\s*<\w`)
	digitTag = regexp.MustCompile(`(?i)<(td)[\s>]|<(\w+)[^<>]*(?:>\s*[1-9]\s*<|value="[1-9]")`)
)

// cellElement is the name of the element that stands for a cell in HTML or XML, or empty.
func cellElement(head []byte) string {
	if !bytes.Contains(head, []byte("<")) || !tagLine.Match(head) && !bytes.HasPrefix(head, []byte("<")) {
		return ""
	} else if gameTag.Match(head) {
		return gameElement
	}
	counts, most := map[string]int{"": 3, "?xml": 3}, ""
	if bytes.HasPrefix(head, []byte("<?xml")) { // which is markup even without cells
		most = "?xml"
	}
	for _, match := range digitTag.FindAllSubmatch(head, 1000) {
		name := strings.ToLower(string(match[1]) + string(match[2]))
		if counts[name]++; counts[name] > counts[most] {
			most = name
		}
	}
	return most
}

// markup reads HTML or XML. The cells of one parent become a line of text, among the other text.
func (s *scan) markup(source io.Reader, cell string) error {
	p, tokens := s.newPage(), html.NewTokenizer(source)
	tokens.SetMaxBuf(text.MaxToken)
	var row []string
	line, rowLine, inCell, folder, open := 1, 1, false, "", 0
	give := func(number int, content string) {
		for piece := range strings.Lines(content) {
			p.line(number, text.Fold([]byte(strings.TrimRight(piece, "\n"))))
			number++
		}
	}
	endRow := func() {
		for i, field := range row {
			row[i] = cmp.Or(strings.Join(strings.Fields(field), " "), ".")
		}
		give(rowLine, cmp.Or(strings.Join(row, " "), " "))
		row, inCell = nil, false
	}
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		breaks := bytes.Count(tokens.Raw(), []byte("\n"))
		switch token := tokens.Token(); {
		case cell == gameElement:
			if open += nesting[kind]; token.Data == "folder" && kind != html.TextToken {
				folder = attribute(token, "name")
			} else if token.Data == gameElement && len(token.Attr) > 0 {
				s.addGame(line, token, folder)
			}
		case kind == html.TextToken && inCell:
			row[len(row)-1] += token.Data
		case kind == html.TextToken:
			if len(strings.TrimSpace(token.Data)) > 2 { // shorter ones number the rows and columns
				give(line, token.Data)
			}
		case token.Data == cell && kind != html.EndTagToken:
			if inCell && cell != "td" { // that one was only a wrapper
				row = row[:len(row)-1]
			}
			if row, inCell = append(row, ""), kind == html.StartTagToken; len(row) == 1 {
				rowLine = line
			}
			fallthrough
		case kind != html.EndTagToken && (token.Data != "tr" || len(row) == 0):
			if len(row) > 0 {
				row[len(row)-1] += attribute(token, "value")
			}
			for _, attribute := range token.Attr {
				if len(attribute.Val) >= 81 && s.contentOf([]byte(attribute.Val)) >= puzzleGrid { // such as a link
					give(line, attribute.Val)
				}
			}
		case inCell && token.Data != "tr" && token.Data != "table":
			inCell = token.Data != cell
		case token.Data != "th":
			endRow()
		}
		line += breaks
	}
	endRow()
	if p.grids.Flush(); tokens.Err() == html.ErrBufferExceeded {
		return text.ErrTooLong
	} else if tokens.Err() != io.EOF {
		return tokens.Err()
	} else if cell == gameElement && open > 0 {
		return &recordError{s.origin, line, errors.New("is not valid XML: it is cut off before its end")}
	}
	return nil
}

func attribute(token html.Token, name string) string {
	if index := slices.IndexFunc(token.Attr, func(a html.Attribute) bool { return a.Key == name }); index >= 0 {
		return token.Attr[index].Val
	}
	return ""
}

func (s *scan) addGame(line int, game html.Token, folder string) {
	var found cells.Found
	data, err := givensOf(cmp.Or(attribute(game, "data"), attribute(game, "cells_data")))
	if err = cmp.Or(err, s.value([]byte(data), &found)); err != nil {
		s.reject(line, err)
		return
	}
	for _, attribute := range append([]html.Attribute{{Key: "folder", Val: folder}}, game.Attr...) {
		if attribute.Key != "data" && attribute.Key != "cells_data" && (attribute.Key != "folder" || folder != "") {
			s.addExtra(extraKey(attribute.Key), []byte(attribute.Val))
		}
	}
	s.addSolved(line, &cells.Found{Puzzle: found.Puzzle})
}

// givensOf takes the puzzle out of a saved game. After its version, that has three to five fields
// for each cell: the digit first, and last whether it is editable, as the player's own are.
func givensOf(data string) (givens string, err error) {
	words := strings.Fields(data)
	if len(words) == 0 || !strings.HasPrefix(words[0], "version:") {
		return data, nil
	}
	errUnknown := errors.New("is a saved game in a form that Ninefold does not know: export the puzzle alone")
	fields := strings.Split(strings.TrimSuffix(words[len(words)-1], "|"), "|")
	if len(fields)%81 != 0 || len(fields) < 3*81 {
		return "", errUnknown
	}
	for cell := range slices.Chunk(fields, len(fields)/81) {
		if editable := cell[len(cell)-1]; len(cell[0]) != 1 || editable != "0" && editable != "1" {
			return "", errUnknown
		} else if editable == "1" {
			cell[0] = "."
		}
		givens += cell[0]
	}
	return givens, nil
}
