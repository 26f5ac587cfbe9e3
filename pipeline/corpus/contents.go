package corpus

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"ninefold/internal/output"
)

// contents lists the files that belong to the corpus in a folder by its own account, each with
// a test of being as Ninefold wrote it. Generated parts need no other record, and so shards
// share none. Of the files beside the corpus a manifest has only the names, which prove nothing.
func contents(dir string) map[string]func() bool {
	files := map[string]func() bool{}
	var records []*Manifest
	for _, name := range []string{manifestName, planName} {
		path := filepath.Join(dir, name)
		manifest, err := readManifestFile(path)
		if err != nil {
			if name == planName && !errors.Is(err, fs.ErrNotExist) { // left there, it would make the next corpus unreadable
				files[name] = output.Unproven
			}
			continue
		}
		records = append(records, manifest)
		for _, name := range manifest.Files {
			files[name] = output.Unproven
		}
		files[name] = func() bool { return asEncoded(path, manifest) }
	}
	for _, index := range PartsPresent(dir) {
		files[partFile(index)] = func() bool { return partUnchanged(dir, index, records) }
	}
	return files
}

// commit puts a corpus in the place of the earlier work. Other Parquet files among
// its parts are set aside, since a reader's *.parquet would take them in.
func (f *Folder) commit(spare ...string) error {
	dir := f.files.Dir
	f.files.Known = func() map[string]func() bool {
		files := map[string]func() bool{}
		for _, path := range Strays(dir, &Manifest{}) {
			files[partsFolder+"/"+filepath.Base(path)] = output.Unproven
		}
		maps.Copy(files, contents(dir))
		return files
	}
	return f.files.Commit(spare...)
}

// asEncoded is false of a manifest that someone has added to or laid out anew.
func asEncoded(path string, manifest *Manifest) bool {
	var encoded bytes.Buffer
	text, err := os.ReadFile(path)
	return err == nil && manifest.encode(&encoded) == nil && bytes.Equal(text, encoded.Bytes())
}

// partUnchanged is true of a part whose seal is whole, and which the manifest lists or the plan foresees.
func partUnchanged(dir string, index int, records []*Manifest) bool {
	part, err := OpenPart(dir, index)
	if err != nil {
		return false
	}
	defer part.Close()
	for _, record := range records {
		want := Part{File: partFile(index), FirstID: part.Header.FirstID, Rows: part.Header.Rows}
		if index < len(record.Parts) {
			want = record.Parts[index]
		} else if record.Parts != nil {
			continue
		}
		if part.sealed && part.Fits(&record.Origin, want) == nil {
			return true
		}
	}
	return false
}
