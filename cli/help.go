package cli

import (
	"io"
	"strings"

	urfave "github.com/urfave/cli/v2"
)

const helpWidth = 80

const programHelp = `{{.Usage}}

Usage: ninefold COMMAND [flags]

Commands:
{{range .VisibleCommands}}{{printf "  %-12s" .Name}}{{if eq .Name "help"}}List the commands, or explain one{{else}}{{wrap .Usage 14}}{{end}}
{{end}}
'ninefold COMMAND --help' explains a command. 'ninefold --version' names this build.
`

// commandHelp takes a command's examples from its UsageText.
const commandHelp = `
{{- define "entry"}}{{if gt (len .Term) 22}}  {{.Term}}
{{printf "%26s" ""}}{{else}}{{printf "  %-24s" .Term}}{{end}}{{wrap .Words 26}}
{{end -}}

Usage: {{.HelpName}}{{with .ArgsUsage}} {{.}}{{end}}

{{wrap (print .Usage ".") 0}}

{{wrap .Description 0}}
{{range sections .}}{{if .Entries}}
{{.Heading}}:
{{range .Entries}}{{template "entry" .}}{{end}}{{end}}{{end}}
{{- with .UsageText}}
Examples:
{{indent 2 .}}
{{end}}`

func init() {
	urfave.HelpPrinter = func(out io.Writer, template string, data any) {
		urfave.HelpPrinterCustom(out, template, data, map[string]any{"wrapAt": func() int { return helpWidth }, "sections": helpSections})
	}
}

// helpSection is the flags under one heading, or the presets. The library's own categories
// would sort them by name, and so separate the flags that belong together.
type helpSection struct {
	Heading string
	Entries []helpEntry
}

type helpEntry struct{ Term, Words string }

func helpSections(command *urfave.Command) (sections []*helpSection) {
	sections = []*helpSection{{Heading: "Flags"}}
	byHeading := map[string]*helpSection{"": sections[0]}
	add := func(heading, term, words string) {
		if byHeading[heading] == nil {
			byHeading[heading] = &helpSection{Heading: heading}
			sections = append(sections, byHeading[heading])
		}
		byHeading[heading].Entries = append(byHeading[heading].Entries, helpEntry{term, words})
	}
	for _, flag := range command.Flags {
		if option, ours := flag.(*option); ours {
			add(option.heading, option.synopsis(), option.words())
		}
	}
	for _, preset := range presetsOf(command.Name) {
		add("Presets for --config", preset.name, preset.summary)
	}
	return sections
}

// words is what the help says beside a flag.
func (o *option) words() string {
	words := strings.ReplaceAll(strings.TrimPrefix(o.usage, "`"+o.valueName()+"`: "), "`", "")
	if o.defaultText != "" {
		words += " (default: " + o.defaultText + ")"
	}
	return words
}

// usageLine is what follows the command's name in its help.
func (c *command) usageLine() string {
	words := strings.Fields(c.operands)
	for _, option := range c.options {
		if option.needed {
			words = append(words, option.synopsis())
		}
	}
	if len(c.options) > 0 {
		words = append(words, "[flags]")
	}
	return strings.Join(words, " ")
}

// unwrapped puts each paragraph on one line for the library to wrap, but leaves indented ones as they are.
func unwrapped(text string) string {
	paragraphs := strings.Split(strings.TrimSpace(text), "\n\n")
	for i, paragraph := range paragraphs {
		if !strings.HasPrefix(paragraph, " ") {
			paragraphs[i] = strings.ReplaceAll(paragraph, "\n", " ")
		}
	}
	return strings.Join(paragraphs, "\n\n")
}
