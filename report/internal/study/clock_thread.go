//go:build linux || darwin

package study

import (
	"time"

	"golang.org/x/sys/unix"
)

// threadClock is the processor time of the calling thread, which other work on the machine does not add to.
func threadClock() time.Duration {
	var now unix.Timespec
	if unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) != nil {
		return wallClock()
	}
	return time.Duration(now.Nano())
}
