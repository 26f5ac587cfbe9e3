//go:build !linux && !darwin

package study

import "time"

// threadClock falls back on the time that passes, where a thread's own is too coarse to use.
func threadClock() time.Duration { return wallClock() }
