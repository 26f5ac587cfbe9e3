package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"ninefold": main})
}

// TestScripts runs testdata/scripts/*.txtar, each in an empty folder. Beside
// testscript's own commands they have:
//
//	exits CODE PROGRAM ARGUMENTS...   run it, and require that exit code
//	lines COUNT FILE                  require that many lines; FILE may be stdout or stderr
//	[root]                            a condition: permissions do not bind this user
//	$TESTDATA                         the testdata folder
func TestScripts(t *testing.T) {
	folder, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/scripts",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "lines": lines},
		Setup: func(env *testscript.Env) error {
			env.Setenv("TESTDATA", folder+"/testdata")
			env.Setenv("NINEFOLD_KERNEL", os.Getenv("NINEFOLD_KERNEL"))
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name == "root" {
				return os.Geteuid() == 0, nil
			}
			return false, errors.New("unknown condition")
		},
	})
}

func exits(script *testscript.TestScript, negated bool, arguments []string) {
	if negated || len(arguments) < 2 {
		script.Fatalf("usage: exits CODE PROGRAM ARGUMENTS...")
	}
	code := 0
	err := script.Exec(arguments[1], arguments[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		script.Check(err)
	}
	if strings.Contains(script.ReadFile("stderr"), "\ngoroutine ") {
		script.Fatalf("the program panicked") // which also exits 2
	}
	if strconv.Itoa(code) != arguments[0] {
		script.Fatalf("exit code %d, want %s", code, arguments[0])
	}
}

func lines(script *testscript.TestScript, negated bool, arguments []string) {
	if negated || len(arguments) != 2 {
		script.Fatalf("usage: lines COUNT FILE")
	}
	if count := strings.Count(script.ReadFile(arguments[1]), "\n"); strconv.Itoa(count) != arguments[0] {
		script.Fatalf("%s has %d lines, want %s", arguments[1], count, arguments[0])
	}
}
