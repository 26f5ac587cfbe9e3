package kernel

// RowOrders are the rows that three digits take, in each of their orders.
var RowOrders = [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

// PatternNodes is by the Rows of three digits, as an octal number. It has the ways to fill
// the first row, the first two and all three, in 16 bits each from the lowest.
var PatternNodes = func() (nodes [512]uint64) {
	for pattern := range nodes {
		var one, two, three uint64
		for _, rows := range RowOrders {
			var fits [3]uint64
			for i, row := range rows {
				fits[row] = uint64(pattern >> (6 - 3*i + row) & 1)
			}
			one, two, three = one+fits[0], two+fits[0]&fits[1], three+fits[0]&fits[1]&fits[2]
		}
		nodes[pattern] = one/2 | two<<16 | three<<32 // two orders begin with each digit
	}
	return nodes
}()

// LastRow is the third of three counts that lie as in PatternNodes.
func LastRow(nodes uint64) uint64 { return nodes >> 32 }

// SumRows adds up three such counts. The sum must be below 1<<16.
func SumRows(nodes uint64) uint64 { return nodes * (1<<16 | 1<<32 | 1<<48) >> 48 }

// Rows keeps those of three such counts that are at blanks, from a row down.
func (b *Blanks) Rows(first int) uint64 {
	return (uint64(b[first]) | uint64(b[first+1])<<16 | uint64(b[first+2])<<32) * 0x101
}
