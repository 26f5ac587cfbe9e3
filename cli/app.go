// Package cli is the command line: it turns arguments and configs into calls of the
// other packages, and their errors into messages and exit codes.
package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	urfave "github.com/urfave/cli/v2"

	"ninefold/internal/version"
	"ninefold/sudoku/solve"
)

// command is one verb of the program.
type command struct {
	name        string
	operands    string // as the usage line shows them, such as "FILE..."
	summary     string // one line, for the list of commands
	description string // paragraphs, which the help wraps; indented lines stay as they are
	examples    []string
	options     []*option // --config and --help are added
	tables      []string  // the tables that a config may hold beside the options' keys
	run         func(*invocation) error
}

// Run carries out a command line, without the program's name, and returns the exit code.
func Run(ctx context.Context, arguments []string, stdin io.Reader, stdout, stderr io.Writer) int {
	console := newConsole(stderr)
	if isTerminal(stdout) {
		stdout = besideBar{console, stdout}
	}
	call := &invocation{ctx: ctx, stdin: stdin, stdout: &resultStream{writer: stdout}, stderr: console}
	return call.finish(call.carryOut(commands(arguments...), arguments))
}

func init() {
	urfave.VersionPrinter = func(c *urfave.Context) {
		fmt.Fprintf(c.App.Writer, "ninefold %s (kernel %s)\n", c.App.Version, solve.Kernel())
	}
}

func (call *invocation) carryOut(all []*command, arguments []string) (err error) {
	if err := chooseKernel(); err != nil {
		return err
	}
	app := &urfave.App{
		Name: "ninefold", Version: version.String(),
		Usage:                 "Ninefold generates, grades, compares and prints Sudoku puzzles in bulk.",
		CustomAppHelpTemplate: programHelp,
		Writer:                call.stdout, ErrWriter: call.stderr,
		Commands: []*urfave.Command{
			{Name: "version", Hidden: true, Action: func(c *urfave.Context) error { urfave.ShowVersion(c); return nil }},
			completeRequest(all),
		},
		Action:          withoutCommand,
		CommandNotFound: func(c *urfave.Context, name string) { err = unknownCommand(c.App, name) },
		OnUsageError: func(*urfave.Context, error, bool) error {
			return usageErrorf("name a command before its flags, as in 'ninefold generate --count 100 --out out'")
		},
		ExitErrHandler: func(*urfave.Context, error) {}, // Run returns the code instead
	}
	for _, command := range all {
		app.Commands = append(app.Commands, call.declare(command))
		if len(arguments) > 0 && arguments[0] == command.name {
			call.command = command
		}
	}
	if call.command != nil {
		if arguments, err = flagsFirst(call.command, arguments[1:]); err != nil {
			return err
		}
	}
	failure := app.RunContext(call.ctx, append([]string{app.Name}, arguments...))
	return cmp.Or(failure, err)
}

// declare hands a command to the library.
func (call *invocation) declare(command *command) *urfave.Command {
	if len(command.options) > 0 {
		command.options = append(command.options, configOption(&call.configName, command.name))
	}
	return &urfave.Command{
		Name: command.name, ArgsUsage: command.usageLine(), Usage: command.summary,
		Description: unwrapped(command.description), UsageText: strings.Join(command.examples, "\n"),
		CustomHelpTemplate: commandHelp, HideHelpCommand: true, // "help" may be a file's name
		Flags: asFlags(command.options),
		OnUsageError: func(_ *urfave.Context, err error, _ bool) error {
			for _, option := range command.options {
				if option.refusal != nil {
					flag := "--" + option.name
					return usageErrorf("%s: %s", flag, strings.TrimPrefix(option.refusal.Error(), flag+" "))
				}
			}
			return usageError(err)
		},
		Action: func(parsed *urfave.Context) error {
			call.command, call.operands = command, parsed.Args().Slice()
			return call.start()
		},
	}
}

func withoutCommand(c *urfave.Context) error {
	if c.Args().Present() {
		return unknownCommand(c.App, c.Args().First())
	}
	urfave.HelpPrinter(c.App.ErrWriter, programHelp, c.App)
	return usageErrorf("name a command")
}

func (call *invocation) start() error {
	if call.command.operands == "" && len(call.operands) > 0 {
		return usageErrorf("%s takes only flags, but was given %q", call.command.name, call.operands[0])
	}
	if err := call.applyConfig(); err != nil {
		return usageError(err)
	}
	for _, option := range call.command.options {
		if option.needed && !option.given {
			return usageErrorf("%s needs %s", call.command.name, option.synopsis())
		}
	}
	return call.command.run(call)
}

func chooseKernel() error {
	if name := os.Getenv("NINEFOLD_KERNEL"); name != "" {
		if err := solve.UseKernel(name); err != nil {
			return usageErrorf("NINEFOLD_KERNEL: %w", err)
		}
	}
	return nil
}
