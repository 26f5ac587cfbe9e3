package corpus

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// pageMark stands in the title of every report and comparison.
const pageMark = " · Ninefold "

// Clear removes the corpus and the files that came with it, if the folder was
// claimed by Force. Call it late, when the new work is sure to go ahead. Where
// Ninefold has not worked, files that only share its names are set aside.
func (f *Folder) Clear() error {
	if !f.stale {
		return nil
	}
	var paths []string
	for _, index := range PartsPresent(f.Dir) {
		paths = append(paths, PartPath(f.Dir, index))
	}
	names := []string{"stats.parquet", "report.html", "compare.html"}
	for _, record := range []string{manifestName, planName} {
		if manifest, err := readManifestFile(filepath.Join(f.Dir, record)); err == nil {
			names = append(names, manifest.Files...)
		}
	}
	makeWay := f.keepAside
	if holdsOurWork(f.Dir) {
		makeWay = os.Remove
	}
	if err := vacate(append(paths, f.pathsOf(append(names, manifestName, planName))...), makeWay); err != nil {
		return err
	}
	removeIfEmpty(filepath.Join(f.Dir, partsFolder))
	f.stale = false
	return nil
}

// pathsOf passes over names that lead out of the folder.
func (f *Folder) pathsOf(names []string) (paths []string) {
	for _, name := range names {
		if filepath.IsLocal(name) && name == filepath.Base(name) {
			paths = append(paths, filepath.Join(f.Dir, name))
		}
	}
	return paths
}

func vacate(paths []string, makeWay func(path string) error) error {
	for _, path := range paths {
		if err := makeWay(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot start afresh: %w", err)
		}
	}
	return nil
}

func (f *Folder) keepAside(path string) error {
	_, err := f.SetAside(path)
	return err
}

// holdsOurWork goes by content, since other programs write a manifest.json, a
// report.html or a part-00000.parquet too.
func holdsOurWork(dir string) bool {
	return hasRecord(dir) || isOurPage(filepath.Join(dir, "report.html")) || isOurPage(filepath.Join(dir, "compare.html")) ||
		slices.ContainsFunc(PartsPresent(dir), func(index int) bool {
			part, err := OpenPart(dir, index)
			if err == nil {
				part.Close()
			}
			return err == nil
		})
}

func isOurPage(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 4<<10))
	return bytes.Contains(head, []byte(pageMark))
}
