package testenv

import "os"

// TrialSize chooses between the size of a trial in every test run, and its full size under NINEFOLD_TRIALS=full.
func TrialSize(small, full int) int {
	if os.Getenv("NINEFOLD_TRIALS") == "full" {
		return full
	}
	return small
}
