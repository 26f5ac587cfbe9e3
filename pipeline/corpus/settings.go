package corpus

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// Setting is one entry of a recipe: a flag's name, and a string, int64 or bool.
type Setting struct {
	Name  string
	Value any
}

// Text is the value as it is typed after the flag.
func (s Setting) Text() string { return fmt.Sprint(s.Value) }

// Settings is a recipe as it is recorded: a JSON object that keeps its order.
type Settings []Setting

// Get returns the Text of a setting, or "" if the recipe has none of that name.
func (s Settings) Get(name string) string {
	for _, setting := range s {
		if setting.Name == name {
			return setting.Text()
		}
	}
	return ""
}

// MarshalJSON writes the settings in order.
func (s Settings) MarshalJSON() ([]byte, error) {
	text := []byte{'{'}
	for index, setting := range s {
		pair, err := json.Marshal(map[string]any{setting.Name: setting.Value})
		if err != nil {
			return nil, err
		}
		if index > 0 {
			text = append(text, ',')
		}
		text = append(text, pair[1:len(pair)-1]...)
	}
	return append(text, '}'), nil
}

// UnmarshalJSON reads the settings in order, and whole numbers exactly.
func (s *Settings) UnmarshalJSON(text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if token, err := decoder.Token(); err != nil || token != json.Delim('{') {
		return errors.New("the recipe is not an object")
	}
	*s = nil
	for decoder.More() {
		name, err := decoder.Token()
		if err != nil {
			return err
		}
		setting := Setting{Name: fmt.Sprint(name)}
		if err := decoder.Decode(&setting.Value); err != nil {
			return err
		}
		if number, ok := setting.Value.(json.Number); ok {
			if whole, err := number.Int64(); err == nil {
				setting.Value = whole
			}
		}
		*s = append(*s, setting)
	}
	return nil
}
