package cli

import (
	"ninefold/internal/output"
	"ninefold/pipeline/corpus"
	"ninefold/pipeline/stats"
	"ninefold/report"
)

// keptRows writes each recipe's rows as a corpus in the comparison's folder, one after another.
type keptRows struct {
	folder *output.Folder

	name    string
	writer  *corpus.Writer
	summary stats.Summary
}

func (k *keptRows) write(name string, origin corpus.Origin, rows []corpus.Row) error {
	if name != k.name {
		if err := k.finish(); err != nil {
			return err
		}
		k.name, k.writer, k.summary = name, corpus.CreateWithin(k.folder, "rows/"+name, origin), stats.Summary{}
	}
	for i := range rows {
		k.summary.Add(&rows[i])
	}
	return k.writer.Write(rows)
}

// finish completes the corpus that is being written, if any.
func (k *keptRows) finish() error {
	if k.writer == nil {
		return nil
	}
	defer k.close()
	return k.writer.FinishWith(func(add output.Add) error { return report.WriteFiles(add, &k.summary, k.writer.Manifest) })
}

func (k *keptRows) close() {
	if k.writer != nil {
		k.writer.Close()
		k.writer = nil
	}
}
