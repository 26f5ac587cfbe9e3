package output

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
)

// InputError is the refusal to write over what a command reads.
type InputError struct{ Output, Input string }

func (e *InputError) Error() string {
	return fmt.Sprintf("--out %s would replace the input %s: choose another --out", e.Output, e.Input)
}

// Inputs are the files that a command reads, under the names that the user gave.
type Inputs map[string]fs.FileInfo

// Add passes over paths that lead to no plain file.
func (in Inputs) Add(paths ...string) {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			in[path] = info
		}
	}
}

// Check returns an InputError about out if any of the paths leads to an input, however it is spelt.
func (in Inputs) Check(out string, paths ...string) error {
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		for name, input := range in {
			if info.Size() == input.Size() && os.SameFile(info, input) {
				return &InputError{out, name}
			}
		}
	}
	return nil
}

// Protect returns an InputError if the earlier output is among the inputs. Commit checks the new names too.
func (f *Folder) Protect(inputs Inputs) error {
	f.inputs = inputs
	return f.checkInputs(slices.Sorted(maps.Keys(f.earlier())))
}

func (f *Folder) checkInputs(names []string) error {
	if len(f.inputs) == 0 {
		return nil
	}
	paths := make([]string, len(names))
	for i, name := range names {
		paths[i] = f.path(name)
	}
	return f.inputs.Check(f.Dir, paths...)
}
