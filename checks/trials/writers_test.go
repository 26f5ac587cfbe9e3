//go:build unix

package trials

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// writer is a command that writes into the folder out. IN stands for a folder with the corpora a and b.
type writer struct {
	line    string
	earlier string // has filled out before, in the trials that add --force; the line is never forced if it is empty
	mine    string // the user's file there, which is in the way or has a name like ours
}

const quick = "--method permutation --measure none --part-rows 100 "

var writers = []writer{
	{"generate " + quick + "--count 350 --seed 1 --out out", "generate " + quick + "--count 550 --seed 2 --out out", "report.html"},
	{"generate " + quick + "--count 550 --seed 1 --out out", "generate " + quick + "--count 250 --seed 2 --out out", "puzzles/part-00003.parquet"},
	{"grade IN/a --measure canonical --out out", "compare IN/a IN/b --count 10 --out out", "manifest.json"},
	{"dedupe IN/a IN/a IN/b --out out", "book IN/a --mix easy=2 --seed 1 --out out", "dropped.csv"},
	{"book IN/a --mix easy=4 --seed 1 --out out", "book IN/b --mix easy=2 --seed 2 --out out", "cover.pdf"},
	{"compare IN/a IN/b --count 10 --out out", "grade IN/b --out out", "compare.html"},
	{"export IN/a --format csv --split train=0.5,test=0.5 --out out", "export IN/b --format csv --split train=0.4,val=0.3,test=0.3 --out out", "train.csv"},
	{"export IN/a --format parquet --split train=0.5,test=0.5 --out out", "export IN/b --format parquet --split train=0.5,val=0.5 --out out", "README.md"},
	{"export IN/a --format svg --limit 6 --out out", "export IN/b --format svg --limit 9 --out out", "puzzle-20240101.svg"},
	{"export IN/a --format jsonl --out out/file", "export IN/b --out out/file", "notes"},
	{"play IN/a --count 5 --out out/page.html", "play IN/b --count 5 --out out/page.html", "notes"},
	{"report out", "", "report.html"},
	{"verify --repair out", "", "puzzles/part-00001.parquet"},
}

// tree is the content of each file in a folder, and "" for each folder in it.
type tree map[string]string

func readTree(t *testing.T, dir string) tree {
	files := tree{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if entry != nil && entry.IsDir() {
			name += "/"
		}
		content, _ := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func (files tree) restore(t *testing.T, dir string) {
	os.RemoveAll(dir)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		var err error
		if path := filepath.Join(dir, name); strings.HasSuffix(name, "/") {
			err = os.MkdirAll(path, 0o777)
		} else {
			err = os.WriteFile(path, []byte(files[name]), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func (files tree) differences(other tree) (names []string) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Keys(files)), slices.Collect(maps.Keys(other)))))) {
		ours, here := files[name]
		if theirs, there := other[name]; here != there || ours != theirs {
			names = append(names, name)
		}
	}
	return names
}

// looksLike passes over Ninefold's hidden files.
func (files tree) looksLike(other tree) bool {
	return !slices.ContainsFunc(files.differences(other), func(name string) bool { return !strings.Contains(name, ".ninefold") })
}

const usersText = "the user's own work"

func (files tree) hasUsersFile() bool {
	return slices.Contains(slices.Collect(maps.Values(files)), usersText)
}

// stage is a command with the folder that it starts from, and the one that it leaves when nothing stops it.
type stage struct {
	arguments     []string
	home, out     string
	before, after tree
	took          time.Duration
}

func (s *stage) command() *exec.Cmd {
	command := exec.Command("ninefold", s.arguments...)
	command.Dir = s.home
	return command
}

func (s *stage) run(t *testing.T) outcome {
	t.Helper()
	return await(t, s.command(), func(*os.Process) {})
}

func makeInputs(t *testing.T) string {
	inputs := t.TempDir()
	for seed, name := range map[string]string{"1": "a", "2": "b"} {
		ninefold(t, "generate", "--count", "60", "--part-rows", "25", "--blanks", "30", "--seed", seed, "--out", filepath.Join(inputs, name)).must(t, 0)
	}
	return inputs
}

// setStage rehearses a writer in home, in an empty folder or in one that is in use.
func (w writer) setStage(t *testing.T, inputs, home string, inUse bool) *stage {
	s := &stage{home: home, out: filepath.Join(home, "out")}
	line := func(line string) { s.arguments = strings.Fields(strings.ReplaceAll(line, "IN", inputs)) }
	tree{"./": ""}.restore(t, s.out)
	switch {
	case w.earlier == "":
		readTree(t, filepath.Join(inputs, "a")).restore(t, s.out)
		inUse = true
	case inUse:
		line(w.earlier)
		s.run(t).must(t, 0)
		w.line += " --force"
	}
	if inUse {
		if err := os.WriteFile(filepath.Join(s.out, w.mine), []byte(usersText), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	line(w.line)
	s.before = readTree(t, s.out)
	s.took = s.run(t).must(t, 0).took
	if s.after = readTree(t, s.out); inUse && !s.after.hasUsersFile() {
		t.Fatalf("%s destroys the user's %s", w.line, w.mine)
	}
	return s
}

// mustRecover checks what a stopped command has left, runs it again, and requires the files of an unbroken run.
func (s *stage) mustRecover(t *testing.T) {
	t.Helper()
	left := readTree(t, s.out)
	if s.before.hasUsersFile() && !left.hasUsersFile() {
		t.Fatalf("%v was stopped, and the user's file is lost", s.arguments)
	}
	end := s.run(t)
	// A command that was killed with its work done has made an output like any other, which only --force replaces.
	if done := !slices.ContainsFunc(left.differences(s.after), func(name string) bool { return name != ".ninefold.lock" }); !done {
		end.must(t, 0)
	}
	if differences := readTree(t, s.out).differences(s.after); differences != nil {
		t.Fatalf("%v was stopped and run again, and differs from an unbroken run in %v\n%s", s.arguments, differences, end.stderr)
	}
}

// eachStage shares trials out among the writers. With few trials each writer starts in only one of the two ways.
func eachStage(t *testing.T, home string, trials int, try func(t *testing.T, s *stage, trial int)) {
	inputs := makeInputs(t)
	stages := min(trials, 2*len(writers))
	for index := range stages {
		w, inUse := writers[index%len(writers)], (index%len(writers)%3 > 0) == (index < len(writers))
		t.Run(strings.Fields(w.line)[0], func(t *testing.T) {
			s := w.setStage(t, inputs, home, inUse)
			for trial := index; trial < trials; trial += stages {
				try(t, s, trial)
				s.mustRecover(t)
			}
		})
	}
}
