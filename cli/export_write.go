package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"ninefold/cli/internal/class"
	"ninefold/cli/internal/export"
	"ninefold/internal/output"
	"ninefold/internal/wording"
	"ninefold/report/book"
)

func (f *exportFlags) writeFile(call *invocation) error {
	out := cmp.Or(f.out, "-")
	replaces, err := call.checkFile(out, call.operands)
	if err != nil {
		return err
	} else if replaces && !f.force {
		return fmt.Errorf("%s already exists: choose another --out, or add --force to replace it", out)
	}
	if err := f.Plan(call.ctx); err != nil {
		return err
	}
	var count export.Count
	err = call.writeFile(out, func(file io.Writer) (err error) {
		count, err = f.Write(call.ctx, file)
		return err
	})
	if call.stderr.endProgress(); err != nil {
		return err
	}
	if !f.prints() {
		call.say("Wrote %s to %s.", f.counted(count), out)
	}
	if meant, misnames := export.Misnames(out, f.Output.Format); meant != "" {
		call.warn("%s holds the format %s, not %s as its name says: for that, give --format %[3]s", out, f.Output.Format, meant)
	} else if misnames {
		call.warn("%s holds the format %s, whose files usually end in %s", out, f.Output.Format, export.Extension(f.Output.Format))
	}
	warnOfNothing(call, count.Rows)
	return nil
}

func (f *exportFlags) counted(count export.Count) string {
	if f.Disguises == 0 {
		return counted(count.Puzzles, "puzzle")
	}
	return counted(count.Puzzles, "puzzle") + " as " + counted(count.Rows, "disguised row")
}

func warnOfNothing(call *invocation, rows int64) {
	if rows == 0 {
		call.warn("no puzzle passes the filters")
	}
}

// writeFolder has draft write the files of --out, and then puts them all in place.
func (f *exportFlags) writeFolder(call *invocation, kind output.Kind, draft func(*output.Folder) error) error {
	folder, err := call.claimFolder(f.out, kind, f.force, append([]string{f.drawing.Font}, call.operands...))
	if err != nil {
		return err
	}
	defer folder.Close()
	if err = f.Plan(call.ctx); err == nil {
		err = draft(folder)
	}
	if call.stderr.endProgress(); err != nil {
		return err
	}
	return folder.Commit()
}

func (f *exportFlags) writeDrawings(call *invocation) error {
	f.drawing.Format = f.Output.Format
	drawer, err := book.NewDrawer(f.drawing)
	if err != nil {
		return usageError(err)
	}
	var count int64
	err = f.writeFolder(call, output.Drawings, func(folder *output.Folder) (err error) {
		count, err = f.Draw(call.ctx, drawer, folder)
		return err
	})
	if err == nil {
		call.say("Drew %s into %s.", counted(count, "puzzle"), f.out)
		warnOfNothing(call, count)
	}
	return err
}

func (f *exportFlags) writeSplit(call *invocation) error {
	var result *export.SplitResult
	err := f.writeFolder(call, output.Split, func(folder *output.Folder) (err error) {
		if result, err = f.WriteSplit(call.ctx, &f.split, folder); err != nil || f.Output.Format != export.Parquet {
			return err
		}
		return folder.WriteFile(export.CardFile, func(file io.Writer) error { return f.WriteCard(file, &f.split, result, f.typed) })
	})
	if err != nil {
		return err
	}
	var written []string
	for _, part := range result.Parts {
		written = append(written, part.Files...)
		switch len(part.Files) {
		case 0:
		case 1:
			call.say("Wrote %s to %s.", f.counted(part.Count), filepath.Join(f.out, part.Files[0]))
		default:
			call.say("Wrote %s to %s and %s.", f.counted(part.Count), filepath.Join(f.out, part.Files[0]), counted(len(part.Files)-1, "more file"))
		}
		if part.Rows == 0 {
			call.warn("the split %s is empty, since there are too few different puzzles for its share", part.Name)
		}
	}
	if f.splitBy == class.Puzzle {
		warnOfSharedSolutions(call, result)
	}
	warnOfLookalikes(call, f.out, written)
	return nil
}

// warnOfSharedSolutions leaves out the largest part, which is the one that a model learns from.
func warnOfSharedSolutions(call *invocation, result *export.SplitResult) {
	largest := slices.MaxFunc(result.Parts, func(a, b export.Part) int { return cmp.Compare(a.Puzzles, b.Puzzles) })
	remedy := "--split-by solution keeps such puzzles together"
	if result.Solutions == 1 {
		remedy = "all solutions are equivalent, as those of --method permutation are, so no split can keep them apart"
	}
	for _, part := range result.Parts {
		if part.Shared > 0 && part.Name != largest.Name {
			call.warn("for %s of the %s in %s, another split has the same solution, perhaps in disguise: %s",
				grouped(part.Shared), counted(part.Puzzles, "puzzle"), part.Name, remedy)
		}
	}
}

// warnOfLookalikes names the files that were left in place, and could be taken for parts of the split.
func warnOfLookalikes(call *invocation, dir string, written []string) {
	if len(written) == 0 {
		return
	}
	dir = filepath.Dir(filepath.Join(dir, written[0]))
	entries, _ := os.ReadDir(dir) // the split is whole, whatever happens here
	var others []string
	for _, entry := range entries {
		name := entry.Name()
		if filepath.Ext(name) == filepath.Ext(written[0]) && !slices.ContainsFunc(written, func(own string) bool { return filepath.Base(own) == name }) {
			others = append(others, name)
		}
	}
	if len(others) > 3 {
		others = append(others[:3], grouped(len(others)-3)+" more")
	}
	if others != nil {
		call.warn("%s also holds %s, which this export did not write, and which may overlap its splits", dir, wording.List(others))
	}
}
