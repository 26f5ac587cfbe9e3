package intake

import (
	"context"
	"io"
	"os"
)

// interruptible lets Ctrl-C end a wait for a terminal or a pipe.
func interruptible(ctx context.Context, reader io.Reader) io.Reader {
	if file, ok := reader.(*os.File); ok {
		if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() {
			return &waitingReader{ctx: ctx, reader: reader}
		}
	}
	return reader
}

type waitingReader struct {
	ctx    context.Context
	reader io.Reader
	buffer []byte // its own, since a read that was given up may still write to it
}

func (w *waitingReader) Read(text []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	w.buffer = resized(w.buffer, len(text))
	var count int
	done := make(chan error, 1)
	go func() {
		var err error
		count, err = w.reader.Read(w.buffer)
		done <- err
	}()
	select {
	case err := <-done:
		return copy(text, w.buffer[:count]), err
	case <-w.ctx.Done():
		return 0, w.ctx.Err()
	}
}
