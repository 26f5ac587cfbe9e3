package output

import (
	"cmp"
	"errors"
	"maps"
	"os"
	"slices"

	"golang.org/x/sync/errgroup"
)

// Commit puts the drafts in the place of the folder's earlier output. What that had beyond
// them goes, but for the names to spare, which the caller has written by itself.
func (f *Folder) Commit(spare ...string) error {
	plan, err := f.planCommit(spare)
	if err != nil {
		return err
	}
	return f.carryOut(plan)
}

func (f *Folder) planCommit(spare []string) (*journal, error) {
	earlier := f.earlier()
	for _, name := range spare {
		delete(earlier, name)
	}
	plan := &journal{Kind: f.kind, Whole: true}
	return plan, f.prepare(plan, record{}, earlier, slices.Sorted(maps.Keys(earlier)))
}

// Update puts the drafts in place, clears the given names, and leaves the rest of the earlier output.
func (f *Folder) Update(clear ...string) error {
	plan := &journal{Kind: f.kind}
	if err := f.prepare(plan, f.readRecord(), f.earlier(), clear); err != nil {
		return err
	}
	return f.carryOut(plan)
}

// prepare decides everything and takes all the room that is needed, and changes nothing but
// to store the journal. staying is the record of the files that the commit does not concern.
func (f *Folder) prepare(plan *journal, staying record, earlier map[string]func() bool, clear []string) error {
	drafted, err := f.syncDrafts()
	if err != nil {
		return err
	}
	arriving, taken := slices.Concat(f.adopted, f.drafts), map[string]bool{}
	for _, change := range arriving {
		taken[change.Name] = true
	}
	for _, name := range clear {
		if delete(staying, name); !taken[name] && validName(name) {
			plan.Entries = append(plan.Entries, entry{Name: name})
		}
	}
	plan.Entries = append(plan.Entries, arriving...)
	for i := range plan.Entries {
		change := &plan.Entries[i]
		if err := cmp.Or(f.ctx.Err(), f.checkInputs([]string{change.Name})); err != nil {
			return err
		}
		path, unchanged := f.path(change.Name), earlier[change.Name]
		// A file that equals its successor is no loss, whoever wrote it.
		if stamp := stampOf(path); stamp != "" && (unchanged != nil && unchanged() || change.Draft != "" && sameBytes(path, change.Draft)) {
			change.Ours = stamp
		}
	}
	maps.Copy(staying, drafted)
	last, err := f.draftRecord(staying)
	if err == nil {
		plan.Entries = append(plan.Entries, last)
		err = f.writeJournal(plan)
	}
	if hidden, ok := errors.AsType[*failure](err); ok {
		hidden.path = f.Dir // the user knows neither file
	}
	if err != nil {
		return err
	}
	f.drafts, f.open, f.adopted = nil, nil, nil
	return nil
}

// syncDrafts closes and syncs the drafts, and returns their digests.
func (f *Folder) syncDrafts() (record, error) {
	for _, draft := range f.open {
		if err := draft.Close(); err != nil {
			return nil, err
		}
	}
	const atOnce = 32 // a file system serves the syncs that wait together in one go
	digests := make([]string, len(f.drafts))
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i, draft := range f.drafts {
		group.Go(func() (err error) {
			if err := f.ctx.Err(); err != nil {
				return err
			}
			digests[i], err = digestOf(draft.Draft)
			return Failure(f.path(draft.Name), cmp.Or(err, syncFile(draft.Draft)))
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	drafted := record{}
	for i, draft := range f.drafts {
		if drafted[draft.Name] != "" {
			return nil, Failure(f.path(draft.Name), errors.New("two files of the output have that name"))
		}
		drafted[draft.Name] = digests[i]
	}
	return drafted, nil
}

func syncFile(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0) // Windows syncs no other
	if errors.Is(err, os.ErrPermission) {        // it has the mode of a read-only file
		file, err = os.Open(path)
	}
	if err != nil {
		return err
	}
	defer file.Close()
	return file.Sync()
}

// draftRecord returns the change that stores a record, or removes an empty one.
func (f *Folder) draftRecord(files record) (entry, error) {
	change := entry{Name: f.recordName(), Ours: stampOf(f.path(f.recordName()))}
	if len(files) == 0 {
		return change, nil
	}
	draft, err := f.NewDraft(change.Name)
	if err != nil {
		return change, err
	}
	change.Draft = draft.temporary
	return change, cmp.Or(draft.fill(files.write), draft.Close())
}
