// Package note holds the words by which a reader's remark on a row reaches the report.
package note

const (
	// SolvedAgain ends the remark on a supplied solution that could not be read.
	SolvedAgain = ", so the puzzle was solved again"
	// DamagedSolutions is the manifest's count of the rows with that remark.
	DamagedSolutions = "damaged_solutions"
)
