package export

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"ninefold/internal/output"
	"ninefold/pipeline/corpus"
	"ninefold/pipeline/formats"
	"ninefold/sudoku"
)

// The first release kept no record of a split or of drawings. Left in place, its files would pass
// for part of the new output, but nothing proves them unchanged. So they are found here, to be set aside.

// setAsideUnrecorded has a folder's commit set aside what find lists, unless the folder has a record.
func setAsideUnrecorded(folder *output.Folder, find func(dir string) []string) {
	if folder.HasRecord() {
		return
	}
	doubtful := map[string]func() bool{}
	for _, name := range find(folder.Dir) {
		doubtful[name] = output.Unproven
	}
	folder.Known = func() map[string]func() bool { return doubtful }
}

var (
	releasedSplitName   = regexp.MustCompile(`^([\w-]+)(\.csv|\.jsonl|\.opensudoku|\.txt)$`)
	releasedDrawingName = regexp.MustCompile(`^(puzzle|answer)-\d{5,}\.svg$`)
	releasedDrawing     = regexp.MustCompile(`^<svg [^>]*role="img">\n<title>(Answer to a )?\d × \d `)
)

// unrecordedFiles lists an earlier split: the puzzle files that are named after one of the new splits,
// and those of the same extension that share no puzzle with them, as a whole export or its source would.
func (s *Split) unrecordedFiles(dir string) (names []string) {
	var others, extensions []string
	taken := map[sudoku.Puzzle]bool{}
	for _, name := range filesNamed(dir, releasedSplitName) {
		if match := releasedSplitName.FindStringSubmatch(name); !slices.Contains(s.Names, match[1]) {
			others = append(others, name)
		} else if puzzles := firstPuzzles(filepath.Join(dir, name)); puzzles != nil {
			names, extensions = append(names, name), append(extensions, match[2])
			for _, puzzle := range puzzles {
				taken[puzzle] = true
			}
		}
	}
	manifest, _ := corpus.ReadManifest(dir)
	for _, name := range others {
		if !slices.Contains(extensions, filepath.Ext(name)) || manifest != nil && slices.Contains(manifest.Files, name) {
			continue
		}
		puzzles := firstPuzzles(filepath.Join(dir, name))
		if puzzles != nil && !slices.ContainsFunc(puzzles, func(puzzle sudoku.Puzzle) bool { return taken[puzzle] }) {
			names = append(names, name)
		}
	}
	return names
}

// firstPuzzles reads enough to compare files that keep the order of one corpus.
func firstPuzzles(path string) (puzzles []sudoku.Puzzle) {
	reader, err := formats.Open(path, formats.Options{})
	if err != nil {
		return nil
	}
	defer reader.Close()
	records := make([]formats.Record, 1000)
	count, _ := reader.Read(records)
	for _, record := range records[:count] {
		if record.Err == nil {
			puzzles = append(puzzles, record.Givens())
		}
	}
	return puzzles
}

func unrecordedDrawings(dir string) []string {
	return slices.DeleteFunc(filesNamed(dir, releasedDrawingName), func(name string) bool {
		text, _ := os.ReadFile(filepath.Join(dir, name))
		return !releasedDrawing.Match(text)
	})
}

func filesNamed(dir string, pattern *regexp.Regexp) (names []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.Type().IsRegular() && pattern.MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}
