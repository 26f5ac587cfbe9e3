package kernel

// Solve is one simulated solve.
type Solve struct {
	Rivals  Rivals
	Singles [Ways]uint64
	Empty   uint64
	_       [3]uint64 // keeps the next solve's vectors aligned
}

// UpTo is the singles that can be spotted in a way from ByBox on, or in an earlier one.
func (s *Solve) UpTo(way int) uint64 {
	cells := s.Singles[ByHouse] | s.Singles[ByBox]
	for _, singles := range s.Singles[ByLine : way+1] {
		cells |= singles
	}
	return cells
}

// Place fills a cell.
func (s *Solve) Place(r *Run, cell int) {
	houses := &r.Houses[cell]
	s.Empty &^= 1 << (cell % MostBlanks)
	s.Singles[ByHouse] = s.Singles[ByHouse]&s.Empty | IfLone(s.Empty&houses[0]) | IfLone(s.Empty&houses[1]) | IfLone(s.Empty&houses[2])
	s.Remove(&r.Removes[cell], r.Depth)
}

// Remove takes away some rivals, and finds the singles that have none.
func (s *Solve) Remove(removed *Rivals, depth int) {
	var own, box, row, column uint64
	for n := range min(depth, len(removed)) {
		left, gone := &s.Rivals[n], &removed[n]
		a, b, c, d := left[0]&^gone[0], left[1]&^gone[1], left[2]&^gone[2], left[3]&^gone[3]
		left[0], left[1], left[2], left[3] = a, b, c, d
		own, box, row, column = own|a, box|b, row|c, column|d
	}
	s.Singles[ByBox], s.Singles[ByLine], s.Singles[ByCell] = s.Empty&^box, s.Empty&^(row&column), s.Empty&^own
}
