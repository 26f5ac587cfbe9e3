package cli

import "ninefold/internal/wording"

type integer interface{ ~int | ~int64 | ~uint64 }

// grouped writes a count of any type as "1,200".
func grouped[T integer](count T) string { return wording.Count(int64(count)) }

// counted writes "1 puzzle" or "1,200 puzzles".
func counted[T integer](count T, noun string) string {
	return wording.Counted(int64(count), noun, noun+"s")
}
