package cli

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"ninefold/sudoku"
)

const sampleConfig = `# A comment
count = 1e3
title = "Käse & Wein"
hints = true
exclude = ["a,b.txt", "c.txt"]
technique-edges = [1.5, 2.6, 5]

[mix]
hard = 2
easy = 1_000

[[recipe]]
blanks = 40

[[recipe]]
blanks = 0x2d
`

func writeConfig(t *testing.T, content string) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("my.toml", []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestConfigAsEditorsSaveIt(t *testing.T) {
	want := sample{
		count: 1000, title: "Käse & Wein", hints: true, exclude: []string{"a,b.txt", "c.txt"},
		edges: sudoku.Edges{15, 26, 50}, mix: "hard=2,easy=1000", recipes: []int64{40, 45}, operands: []string{},
	}
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, mark).NewEncoder().String(strings.ReplaceAll(sampleConfig, "\n", "\r\n"))
		return text
	}
	for name, content := range map[string]string{
		"plain":          sampleConfig,
		"mark":           "\ufeff" + sampleConfig,
		"CRLF":           strings.ReplaceAll(sampleConfig, "\n", "\r\n"),
		"CR":             strings.ReplaceAll(sampleConfig, "\n", "\r"),
		"no last break":  strings.TrimSpace(sampleConfig),
		"UTF-16LE":       utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":       utf16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16 no mark": utf16(unicode.LittleEndian, unicode.IgnoreBOM),
		"inline tables": strings.Split(sampleConfig, "[mix]")[0] +
			"mix = {hard = 2, easy = 1000}\nrecipe = [{blanks = 40}, {blanks = 45}]\n",
	} {
		t.Run(name, func(t *testing.T) {
			writeConfig(t, content)
			var got sample
			got.mustRun(t, "--config", "my.toml")
			if !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v, want %+v", got, want)
			}
		})
	}
}

func TestFlagsWinOverTheConfig(t *testing.T) {
	writeConfig(t, sampleConfig)
	var s sample
	s.mustRun(t, "--count", "5", "--config", "my.toml", "--hints=false", "--exclude", "z")
	if s.count != 5 || s.hints || len(s.exclude) != 1 || s.title != "Käse & Wein" {
		t.Errorf("options are %+v", s)
	}
}

func TestWrongConfigNamesTheLine(t *testing.T) {
	for content, want := range map[string]string{
		"count = 1\n\ntitel = 'x'\n":            `my.toml:3: unknown key "titel"; did you mean title?`,
		"technique_edges = [1, 2, 3]\n":         `my.toml:1: unknown key "technique_edges"; did you mean technique-edges?`,
		"# no\n[cover]\ncolour = 1\n":           `my.toml:2: unknown key "cover"`,
		"config = 'my.toml'\n":                  `my.toml:1: unknown key "config"`,
		"[[recipe]]\nblanks = 1\nblank = 2\n":   `my.toml:3: unknown key "blank"`,
		"recipe = 3\n":                          "my.toml:1: recipe must be a table",
		"hints = true\ncount = 0\n":             "my.toml:2: count: 0 is too small",
		"count = 1.5\n":                         `my.toml:1: count: "1.5" is not a whole number`,
		"hints = true\ntitle = Evening\n":       "my.toml:2: not valid TOML",
		"count\u00a0= 1\n":                      "my.toml:1: not valid TOML: it has a no-break",
		"title = “Evening”\n":                   "my.toml:1: not valid TOML: it has curly quotes",
		"```toml\ncount = 1\n```\n":             "my.toml:1: not valid TOML: it has backquotes",
		`title = "C:\Users"`:                    "in single quotes",
		"count = 1\ncount = 2\n":                "my.toml:2: not valid TOML",
		"count = 1\ntitle = 'K\xe4se'\n":        "my.toml:2: this is not UTF-8",
		"[mix]\neasy = 1\n[mix]\nhard = 1\n":    "my.toml:3: not valid TOML: mix is set already, in line 1",
		"mix = {easy = 1, easy = 2}":            "easy is set already",
		"count = 010\n":                         "my.toml:1: not valid TOML",
		"hints = true\ncount =":                 "my.toml:2: not valid TOML",
		"title = 'open":                         "my.toml:1: not valid TOML",
		"title = true\n":                        "my.toml:1: title: takes a value, not true",
		"title = ['a', ['b']]\n[mix.easy]\nx=1": "my.toml:2: mix: easy holds a table",
		strings.Repeat("#\n", maxConfigBytes):   "larger than 1 MB",
	} {
		writeConfig(t, content)
		wantUsageError(t, want, "--config", "my.toml")
	}
	wantUsageError(t, `there is no file "other.toml"`, "--config", "other.toml")
}

func TestEveryPresetFitsItsCommand(t *testing.T) {
	for index, listed := range commands() {
		for _, preset := range presetsOf(listed.name) {
			call := &invocation{command: commands()[index]}
			config := configOption(&call.configName, listed.name)
			call.command.options = append(call.command.options, config)
			config.Set(preset.name)
			if err := call.applyConfig(); err != nil {
				t.Errorf("%s: %v", listed.name, err)
			}
			if !strings.HasPrefix(string(preset.content), "# ") {
				t.Errorf("%s of %s does not open with a comment for the help", preset.name, listed.name)
			}
		}
	}
}
