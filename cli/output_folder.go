package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"ninefold/internal/output"
	"ninefold/pipeline/corpus"
)

// claimFolder claims --out for an output of a kind. reads is every file and corpus that the
// command reads, none of which may be replaced. Draft the files, Commit, and in any case Close.
func (call *invocation) claimFolder(out string, kind output.Kind, force bool, reads []string) (*output.Folder, error) {
	if err := checkFolderName(out); err != nil {
		return nil, err
	}
	files, err := output.Claim(call.ctx, out, kind, call.sayKept)
	if err != nil {
		return nil, err
	}
	if kind == output.Work {
		corpus.Within(files, corpus.Force) // which refuses nothing, but lets Protect know the files of a corpus
	}
	if err = files.Protect(call.inputFiles(reads)); err == nil && !force {
		if kind == output.Work {
			_, err = corpus.Within(files, corpus.Fresh)
		} else if !files.Interrupted() {
			err = files.CheckVacant()
		}
	}
	if err != nil {
		files.Close()
		return nil, err
	}
	return files, nil
}

// createCorpus is claimFolder for a corpus. Write to it, Finish, and in any case Close.
func (call *invocation) createCorpus(out string, force bool, reads []string, origin corpus.Origin) (*corpus.Writer, error) {
	files, err := call.claimFolder(out, output.Work, force, reads)
	if err != nil {
		return nil, err
	}
	return corpus.CreateWithin(files, "", origin), nil
}

func checkFolderName(out string) error {
	if out == "-" {
		return usageErrorf("--out - stands for standard output, but this output is a folder: name one, or write ./- for a folder called -")
	}
	return nil
}

func (call *invocation) sayKept(path, aside string) {
	call.warn("%s is kept as %s, since Ninefold has no record of writing it as it is", path, aside)
}

// inputFiles are the files behind FILE arguments, and the config.
func (call *invocation) inputFiles(reads []string) output.Inputs {
	inputs := output.Inputs{}
	for _, name := range expandPatterns(reads) {
		if name == "-" {
			name = "/dev/stdin"
		}
		if inputs.Add(name); corpus.Holds(name) {
			inputs.Add(filepath.Join(name, "manifest.json"))
			for _, index := range corpus.PartsPresent(name) {
				inputs.Add(corpus.PartPath(name, index))
			}
		}
	}
	inputs.Add(call.configName)
	return inputs
}

// checkFile refuses an --out that is a folder or one of the inputs, and reports whether writing it replaces a file.
func (call *invocation) checkFile(out string, reads []string) (replaces bool, err error) {
	info, err := os.Stat(out)
	switch {
	case out == "-":
		return false, nil
	case err == nil && info.IsDir(), strings.HasSuffix(filepath.ToSlash(out), "/"):
		return false, fmt.Errorf("%s is a folder, but this output is one file: give --out the name of a file", out)
	case errors.Is(err, os.ErrNotExist):
		return false, nil
	case err != nil:
		return false, output.Failure(out, err)
	}
	return !output.IsStream(out), call.inputFiles(reads).Check(out, out)
}

// writeFile writes --out whole or not at all; - is standard output.
func (call *invocation) writeFile(out string, write func(io.Writer) error) error {
	if out == "-" {
		return write(call.stdout)
	}
	return output.WriteFile(out, write)
}
