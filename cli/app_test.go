package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"ninefold/sudoku"
	"ninefold/sudoku/generate"
)

// sample is a command with one option of each kind.
type sample struct {
	count    int64
	title    string
	mix      string
	hints    bool
	exclude  []string
	edges    sudoku.Edges
	recipe   generate.Spec
	operands []string
	recipes  []int64
}

func (s *sample) run(arguments ...string) (code int, stderr string) {
	var messages strings.Builder
	call := &invocation{ctx: context.Background(), stdout: &resultStream{writer: new(strings.Builder)}, stderr: newConsole(&messages)}
	count := countOption(&s.count, "count", "`N`")
	declared := &command{
		name: "sample", operands: "FILE...", tables: []string{"recipe"},
		options: []*option{
			count, count.alsoNamed("limit"), textOption(&s.title, "title", "`TEXT`"), textOption(&s.mix, "mix", "`MIX`"),
			switchOption(&s.hints, "hints", ""), listOption(&s.exclude, "exclude", "`FILE`"), techniqueEdgesOption(&s.edges),
			recipeOption(&s.recipe, "size"), recipeOption(&s.recipe, "rules"),
		},
		run: func(call *invocation) error {
			s.operands = call.operands
			for _, table := range call.tables("recipe") {
				var blanks int64
				if err := table.apply([]*option{countOption(&blanks, "blanks", "")}); err != nil {
					return err
				}
				s.recipes = append(s.recipes, blanks)
			}
			return nil
		},
	}
	code = call.finish(call.carryOut([]*command{declared}, append([]string{"sample"}, arguments...)))
	return code, messages.String()
}

func (s *sample) mustRun(t *testing.T, arguments ...string) {
	t.Helper()
	if code, stderr := s.run(arguments...); code != exitDone {
		t.Fatalf("exit %d: %s", code, stderr)
	}
}

func wantUsageError(t *testing.T, want string, arguments ...string) {
	t.Helper()
	if code, stderr := new(sample).run(arguments...); code != exitUsage || !strings.Contains(stderr, want) {
		t.Errorf("%q: exit %d and %q, want exit 2 and %q", arguments, code, stderr, want)
	}
}

func TestFlagsWorkAnywhere(t *testing.T) {
	var s sample
	s.mustRun(t, "a.txt", "--count", "1e3", "-", "--hints", "b.txt", "--title=x=y", "--exclude", "p,q", "-exclude", "r",
		"--rules", "latin", "--size", "6", "--3-1--2-4------", "--mix", "-h", "--", "--count")
	if want := []string{"a.txt", "-", "b.txt", "--3-1--2-4------", "--count"}; !slices.Equal(s.operands, want) {
		t.Errorf("operands are %q, want %q", s.operands, want)
	}
	if s.count != 1000 || !s.hints || s.title != "x=y" || s.mix != "-h" || !slices.Equal(s.exclude, []string{"p,q", "r"}) || s.recipe.PuzzleKind() != sudoku.Latin6.Kind() {
		t.Errorf("options are %+v", s)
	}
}

func TestWrongFlags(t *testing.T) {
	wantUsageError(t, "sample has no flag --cuont; did you mean --count?", "a.txt", "--cuont", "5")
	wantUsageError(t, "sample has no flag --zebra\n", "--zebra")
	wantUsageError(t, "--count needs a value: --count N", "--count")
	wantUsageError(t, "--title needs a value", "--title", "--hints")
	wantUsageError(t, "--count: -1 is too small: use 1 or more", "--count", "-1")
	wantUsageError(t, `--hints: "maybe" is neither true nor false`, "--hints=maybe")
	wantUsageError(t, "no 5 × 5 Sudoku", "--size", "5")
	wantUsageError(t, "does not rise", "--technique-edges", "2.6,2.6,4")
	wantUsageError(t, "is not three ratings", "--technique-edges", "2,3")
	wantUsageError(t, `"2.65" is not a rating`, "--technique-edges", "1,2.65,4")
}

type failingWriter struct{ err error }

func (w failingWriter) Write([]byte) (int, error) {
	return 0, &fs.PathError{Op: "write", Path: "/dev/stdout", Err: w.err}
}

func TestLostResultsFail(t *testing.T) {
	var stderr strings.Builder
	code := Run(t.Context(), []string{"--help"}, nil, failingWriter{syscall.ENOSPC}, &stderr)
	if code != exitFailed || !strings.Contains(stderr.String(), "cannot write the results") {
		t.Errorf("exit %d and %q", code, stderr.String())
	}
}

func TestClosedPipeEndsQuietly(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	reader.Close()
	var stderr strings.Builder
	if code := Run(t.Context(), []string{"--help"}, nil, writer, &stderr); code != exitDone || stderr.Len() > 0 {
		t.Errorf("exit %d and %q", code, stderr.String())
	}
}

func TestExitCodes(t *testing.T) {
	for _, test := range []struct {
		err    error
		code   int
		stderr string
	}{
		{nil, 0, ""},
		{errReported, 1, ""},
		{errors.New("no room"), 1, "ninefold: no room\n"},
		{fmt.Errorf("%w: run it again", context.Canceled), 1, "ninefold: interrupted: run it again\n"},
		{fmt.Errorf("recipe 2: %w", usageErrorf("no mask")), 2, "ninefold: recipe 2: no mask\nSee 'ninefold --help'.\n"},
	} {
		var stderr strings.Builder
		call := &invocation{stdout: new(resultStream), stderr: newConsole(&stderr)}
		if code := call.finish(test.err); code != test.code || stderr.String() != test.stderr {
			t.Errorf("%v gives exit %d and %q", test.err, code, stderr.String())
		}
	}
}

func TestAFlagWinsOverTheConfigUnderEitherName(t *testing.T) {
	for flag, key := range map[string]string{"count": "limit", "limit": "count"} {
		path := filepath.Join(t.TempDir(), "my.toml")
		os.WriteFile(path, []byte(key+" = 5"), 0o666)
		var both, alone sample
		both.mustRun(t, "--config", path, "--"+flag, "7")
		if alone.mustRun(t, "--config", path); both.count != 7 || alone.count != 5 {
			t.Errorf("the key %s gives %d, and %d with --%s", key, alone.count, both.count, flag)
		}
	}
}
