package board

// fillLongRun declines: a wide board is too large to work out afresh.
func (b *Board) fillLongRun(singleKinds, Set, int) bool { return false }
