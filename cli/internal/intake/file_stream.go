package intake

import (
	"fmt"
	"io"

	"ninefold/pipeline/formats"
)

// fileStream always reads maxBatch records at once. The reader judges a doubtful
// record by its neighbours, and that must not depend on how fast the work goes.
type fileStream struct {
	reader  *formats.Reader
	waiting []formats.Record
	buffer  []formats.Record
	end     error // which comes after the waiting records
}

func (s *fileStream) fill(b *batch, size int) error {
	switch {
	case len(s.waiting) > 0 || s.end != nil:
	case size == maxBatch: // which saves a copy
		b.records = s.read(b.records)
	default:
		s.buffer = s.read(s.buffer)
		s.waiting = s.buffer
	}
	size = min(size, len(s.waiting))
	b.records, s.waiting = append(b.records, s.waiting[:size]...), s.waiting[size:]
	if len(s.waiting) > 0 || s.end == nil {
		return nil
	}
	end := s.end
	if end == io.EOF {
		b.warnings = s.reader.Warnings()
	}
	s.end = io.EOF
	return end
}

func (s *fileStream) read(records []formats.Record) []formats.Record {
	records = resized(records, maxBatch)
	var count int
	count, s.end = s.reader.Read(records)
	return records[:count]
}

func (s *fileStream) close() { s.reader.Close() }

type typedStream struct {
	text, source string
	options      formats.Options
}

func (s *typedStream) fill(b *batch, _ int) error {
	record, err := formats.ParseRecord(s.text, s.options)
	if err != nil {
		record.Err = fmt.Errorf("%q is neither a file nor a puzzle: %w", s.text, err)
	}
	b.records, b.source = append(b.records, record), s.source
	return io.EOF
}

func (s *typedStream) close() {}
