package board

// startViews works out the views by cell and by house from that by digit.
func (b *Board) startViews() {
	for digit, where := range b.Where[:b.Size] {
		for cell := range where.All() {
			b.Open[cell] |= Bit(digit)
			for _, seat := range b.SeatsOf(cell) {
				b.Places[seat.House][digit] |= seat.Position
			}
		}
	}
	for house := range b.Houses.All() {
		for digit, places := range b.Places[house][:b.Size] {
			b.Lone[house] |= places.IsLone() << (digit & 15)
		}
	}
}
