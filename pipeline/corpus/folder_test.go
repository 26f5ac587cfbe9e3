package corpus

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func touch(t *testing.T, dir string, names ...string) {
	for _, name := range names {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("mine"), 0o666))
	}
}

func TestForceRemovesOnlyOurFilesAndOnlyOnceItWrites(t *testing.T) {
	dir := t.TempDir()
	first, err := Create(dir, Fresh, Origin{MadeBy: "book", PartRows: 2})
	must(t, err)
	first.Manifest.Files = []string{"book.pdf", "../outside"}
	must(t, first.Write(sampleRows(5)))
	must(t, first.Finish())
	first.Close()
	touch(t, dir, "book.pdf", "report.html", "notes.txt", "puzzles/notes.txt", "../outside", ".ninefold-killed.tmp")

	if _, err := Create(dir, Fresh, Origin{}); err == nil || !strings.Contains(err.Error(), "--force") {
		t.Fatalf("without Force: %v", err)
	}
	idle, err := Create(dir, Force, Origin{})
	must(t, err)
	idle.Close()
	if rows, err := readCorpus(t, dir); len(rows) != 5 {
		t.Fatalf("%d rows are left: %v", len(rows), err)
	}

	second, err := Create(dir, Force, Origin{})
	must(t, err)
	must(t, second.Write(sampleRows(1)))
	must(t, second.Finish())
	second.Close()
	got := slices.Concat(names(t, dir), names(t, filepath.Join(dir, "puzzles")))
	if want := []string{"manifest.json", "notes.txt", "puzzles", "notes.txt", "part-00000.parquet"}; !slices.Equal(got, want) {
		t.Errorf("left %v, want %v", got, want)
	}
	_, err = os.Stat(filepath.Join(dir, "../outside"))
	must(t, err)
}

func TestForceKeepsFilesThatOnlyShareOurNames(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, "puzzles"), 0o777))
	theirs := []string{"manifest.json", "report.html", "stats.parquet", "cover.pdf", "puzzles/part-00000.parquet"}
	touch(t, dir, theirs...)
	for range 2 { // the second time all is ours, and nothing more is kept
		writer, err := Create(dir, Force, Origin{MadeBy: "book"})
		must(t, err)
		writer.Manifest.Files = []string{"cover.pdf"}
		must(t, errors.Join(writer.Write(sampleRows(1)), writer.Finish()))
		writer.Close()
		must(t, os.WriteFile(filepath.Join(dir, "cover.pdf"), []byte("ours"), 0o666))
	}
	for _, name := range theirs {
		if kept, err := os.ReadFile(filepath.Join(dir, filepath.Base(name)+".stray")); string(kept) != "mine" {
			t.Errorf("%s was not kept: %v", name, err)
		}
	}
	if again, _ := filepath.Glob(filepath.Join(dir, "*.stray2")); again != nil {
		t.Errorf("our own files were kept: %v", again)
	}
}

func TestAnImportThatStopsBlocksNoOther(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "out")
	failed, err := Create(dir, Fresh, Origin{MadeBy: "grade", PartRows: 2})
	must(t, err)
	must(t, failed.Write(sampleRows(5)))
	failed.Close()
	if _, err := os.Stat(dir); err == nil {
		t.Fatalf("a failed import left %v", names(t, dir))
	}

	killed, err := Create(dir, Fresh, Origin{MadeBy: "grade", PartRows: 2})
	must(t, err)
	must(t, killed.Write(sampleRows(5)))
	killed.parts.draft.Close()
	killed.folder.lock.Close()
	if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), "unfinished") {
		t.Fatalf("a killed import opens with %v", err)
	}
	next, err := Create(dir, Fresh, Origin{})
	must(t, err)
	must(t, next.Finish())
	next.Close()
	if left := names(t, dir); !slices.Equal(left, []string{"manifest.json"}) {
		t.Errorf("left %v", left)
	}
}

func TestAFailedWriteKeepsTheOldFile(t *testing.T) {
	dir := t.TempDir()
	touch(t, dir, "report.html")
	path, failure := filepath.Join(dir, "report.html"), errors.New("no ink")
	err := WriteFile(path, func(out io.Writer) error {
		out.Write(make([]byte, 1<<20))
		return failure
	})
	content, _ := os.ReadFile(path)
	if !errors.Is(err, failure) || !strings.Contains(err.Error(), path) || string(content) != "mine" || len(names(t, dir)) != 1 {
		t.Errorf("error %v, %d bytes, files %v", err, len(content), names(t, dir))
	}
}
