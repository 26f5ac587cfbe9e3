package formats

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"ninefold/pipeline/formats/internal/cells"
	"ninefold/pipeline/formats/internal/text"
)

func (s *scan) openSudoku(source io.Reader) error {
	folder := ""
	for tokens := text.NewXML(source); ; {
		line := tokens.Line()
		token, err := tokens.Token()
		if syntax, malformed := errors.AsType[*xml.SyntaxError](err); malformed {
			return &recordError{s.origin, syntax.Line, fmt.Errorf("is not valid XML: %s", syntax.Msg)}
		} else if err == io.EOF && s.total == 0 {
			return errors.New(`is XML without any <game data="..."> of OpenSudoku's`)
		} else if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		switch element := token.(type) {
		case xml.StartElement:
			if name := strings.ToLower(element.Name.Local); name == "folder" {
				folder = attribute(element, "name")
			} else if name == "game" {
				s.addGame(line, element, folder)
			}
		case xml.EndElement:
			if strings.EqualFold(element.Name.Local, "folder") {
				folder = ""
			}
		}
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, attribute := range element.Attr {
		if strings.EqualFold(attribute.Name.Local, name) {
			return attribute.Value
		}
	}
	return ""
}

func (s *scan) addGame(line int, game xml.StartElement, folder string) {
	var found cells.Found
	data, err := givensOf(attribute(game, "data"))
	if err == nil {
		err = s.value([]byte(data), &found)
	}
	if err != nil {
		s.reject(line, err)
		return
	}
	if folder != "" {
		s.addExtra(extraKey("folder"), []byte(folder))
	}
	for _, attribute := range game.Attr {
		if !strings.EqualFold(attribute.Name.Local, "data") {
			s.addExtra(extraKey(attribute.Name.Local), []byte(attribute.Value))
		}
	}
	record := s.add(line)
	record.Puzzle, record.Extra = found.Puzzle, s.takeExtra()
}

// givensOf takes the puzzle out of a saved game, which after its version has
// "digit|marks|editable|" for each cell. The player's own digits are the editable ones.
func givensOf(data string) (string, error) {
	saved, isSaved := strings.CutPrefix(strings.TrimSpace(data), "version:")
	if !isSaved {
		return data, nil
	}
	words := strings.Fields(saved)
	errUnknown := errors.New("is a saved game in a form that Ninefold does not know: export the puzzle alone")
	if len(words) != 2 {
		return "", errUnknown
	}
	fields := strings.Split(strings.TrimSuffix(words[1], "|"), "|")
	if len(fields) != 3*81 {
		return "", errUnknown
	}
	var givens strings.Builder
	for ; len(fields) > 0; fields = fields[3:] {
		switch {
		case len(fields[0]) != 1 || fields[2] != "0" && fields[2] != "1":
			return "", errUnknown
		case fields[2] == "1":
			givens.WriteByte('.')
		default:
			givens.WriteString(fields[0])
		}
	}
	return givens.String(), nil
}
