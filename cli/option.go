package cli

import (
	"flag"
	"strings"

	urfave "github.com/urfave/cli/v2"
)

// option is a setting that a flag and a config key of the same name both set.
type option struct {
	name  string
	usage string // the word in `backquotes` stands for the value; "`N`: " at the start keeps it out of the sentence
	parse func(text string) error

	defaultText string
	heading     string
	choices     func() []string // for shell completion
	isSwitch    bool
	repeats     bool // each use adds a value
	needed      bool
	synonym     *option // the same setting under another name

	given   bool
	refusal error // why the flag's value was refused; the parser's own words bury it
}

// withDefault sets the words for the default in the help.
func (o *option) withDefault(text string) *option {
	o.defaultText = text
	return o
}

// completing sets the values that the shell offers.
func (o *option) completing(choices ...string) *option {
	o.choices = func() []string { return choices }
	return o
}

// required refuses a run in which neither a flag nor the config sets the option.
func (o *option) required() *option {
	o.needed = true
	return o
}

// alsoNamed is the option under a second name. Setting either counts as setting both.
func (o *option) alsoNamed(name string) *option {
	other := *o
	other.name, other.usage, other.defaultText = name, "`"+o.valueName()+"`: another name for --"+o.name, ""
	o.synonym, other.synonym = &other, o
	return &other
}

// under puts options below a heading in the help.
func under(heading string, options ...*option) []*option {
	for _, option := range options {
		option.heading = heading
	}
	return options
}

// synopsis is the flag as it is typed, such as "--count N".
func (o *option) synopsis() string {
	if o.isSwitch {
		return "--" + o.name
	}
	return "--" + o.name + " " + o.valueName()
}

func (o *option) valueName() string {
	if parts := strings.SplitN(o.usage, "`", 3); len(parts) == 3 {
		return parts[1]
	}
	return "VALUE"
}

func findOption(options []*option, name string) *option {
	for _, option := range options {
		if option.name == name {
			return option
		}
	}
	return nil
}

func optionNames(options []*option) (names []string) {
	for _, option := range options {
		names = append(names, option.name)
	}
	return names
}

func asFlags(options []*option) (flags []urfave.Flag) {
	for _, option := range options {
		flags = append(flags, option)
	}
	return flags
}

// The methods below make an option a flag of the library.

func (o *option) Names() []string  { return []string{o.name} }
func (o *option) String() string   { return o.defaultText }
func (o *option) IsSet() bool      { return o.given }
func (o *option) IsBoolFlag() bool { return o.isSwitch }

func (o *option) Apply(set *flag.FlagSet) error {
	set.Var(o, o.name, o.usage)
	return nil
}

func (o *option) Set(text string) error {
	if o.given, o.refusal = true, o.parse(text); o.synonym != nil {
		o.synonym.given = true
	}
	return o.refusal
}
