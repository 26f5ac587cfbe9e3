package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"ninefold/internal/wording"
)

const maxConfigBytes = 1 << 20

func configOption(target *string, command string) *option {
	o := textOption(target, "config", "read settings from a TOML `FILE` or a preset; keys are the flags' names, and flags win")
	o.choices = func() []string { return presetNames(command) }
	return o
}

// applyConfig sets the options that no flag has set.
func (call *invocation) applyConfig() error {
	if !call.given("config") {
		return nil
	}
	content, err := readConfig(call.configName, call.command.name)
	if err != nil {
		return err
	}
	if call.config, err = parseConfig(call.configName, content); err != nil {
		return err
	}
	if len(call.config.entries) == 0 {
		call.warn("the config %s sets nothing", call.configName)
	}
	options := slices.DeleteFunc(slices.Clone(call.command.options), func(o *option) bool { return o.name == "config" })
	return call.config.apply(options, call.command.tables...)
}

// readConfig prefers a file to a preset of the same name, but not a folder: a book
// made with `--config pocket --out pocket` can be made again.
func readConfig(name, command string) ([]byte, error) {
	info, err := os.Stat(name)
	if err != nil || info.IsDir() {
		for _, preset := range presetsOf(command) {
			if preset.name == name {
				return preset.content, nil
			}
		}
	}
	if errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		if names := presetNames(command); len(names) > 0 {
			return nil, fmt.Errorf("--config: %q is neither a file nor a preset of %s: use a TOML file, %s", name, command, wording.OneOf(names))
		}
		return nil, fmt.Errorf("--config: there is no file %q", name)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, fmt.Errorf("--config: %w", err)
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxConfigBytes+1))
	if err == nil && len(content) > maxConfigBytes {
		err = fmt.Errorf("--config: %s is larger than 1 MB, so it is not a config", name)
	}
	return content, err
}

// tables returns the config's [name] table or its [[name]] tables, where name is
// among the command's tables. Without a config there are none.
func (call *invocation) tables(name string) []*configTable {
	if call.config != nil {
		for _, entry := range call.config.entries {
			if entry.key == name {
				return entry.tables
			}
		}
	}
	return nil
}

// apply sets options from the table's keys, but none that is set already. Any other
// key is a usage error, unless it is one of the named tables.
func (t *configTable) apply(options []*option, tables ...string) error {
	for _, entry := range t.entries {
		option := findOption(options, entry.key)
		var err error
		switch {
		case slices.Contains(tables, entry.key):
			if entry.tables == nil {
				err = fmt.Errorf("%s must be a table", entry.key)
			}
		case option == nil:
			err = fmt.Errorf("unknown key %q%s", entry.key, didYouMean("", entry.key, append(optionNames(options), tables...)))
		case !option.given:
			if err = entry.setOption(option); err != nil {
				err = fmt.Errorf("%s: %w", entry.key, err)
			}
		}
		if err != nil {
			return usageErrorf("%s:%d: %w", t.file, entry.line, err)
		}
	}
	return nil
}

func (e *configEntry) setOption(option *option) error {
	if e.isBool && !option.isSwitch {
		return fmt.Errorf("takes a value, not %s: see %s in the help", e.values[0], option.synopsis())
	}
	values := slices.Clone(e.values)
	for _, table := range e.tables {
		for _, inner := range table.entries {
			if inner.tables != nil {
				return fmt.Errorf("%s holds a table, where a value belongs", inner.key)
			}
			values = append(values, inner.key+"="+strings.Join(inner.values, ","))
		}
	}
	if !option.repeats {
		values = []string{strings.Join(values, ",")}
	}
	for _, value := range values {
		if err := option.Set(value); err != nil {
			return err
		}
	}
	return nil
}
