package export

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"ninefold/cli/internal/class"
	"ninefold/pipeline/corpus"
	"ninefold/sudoku"
)

// wholeShare is the sum of a split's shares, which are counted in integers so that
// every machine divides alike.
const wholeShare = 1_000_000_000

// Split divides puzzles into named parts by a hash of their class. So equivalent puzzles
// always go together, and a puzzle's part depends on no other row.
type Split struct {
	Names []string
	By    class.By
	ends  []uint64 // the running sum of the shares
}

// ParseSplit reads "train=0.9,test=0.1". A share may also be a percentage or a fraction.
func ParseSplit(text string) (Split, error) {
	var split Split
	sum := new(big.Rat)
	for part := range strings.SplitSeq(text, ",") {
		name, share, _ := strings.Cut(part, "=")
		name = strings.TrimSpace(name)
		amount, ok := parseShare(strings.TrimSpace(share))
		switch {
		case !ok:
			return Split{}, fmt.Errorf("%q is not a name with a share above 0: write it like train=0.9,test=0.1", part)
		case name == "" || len(name) > 64 || strings.Trim(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz0123456789_-") != "":
			return Split{}, fmt.Errorf("%q cannot name a file: use letters, digits, - and _", name)
		case slices.ContainsFunc(split.Names, func(other string) bool { return strings.EqualFold(other, name) }):
			return Split{}, fmt.Errorf("the split %s is named twice", name)
		case len(split.Names) == class.MaxSets:
			return Split{}, fmt.Errorf("there can be at most %d splits", class.MaxSets)
		}
		sum.Add(sum, amount)
		end := new(big.Int).Mul(sum.Num(), big.NewInt(wholeShare))
		split.Names, split.ends = append(split.Names, name), append(split.ends, end.Div(end, sum.Denom()).Uint64())
	}
	if sum.Cmp(big.NewRat(1, 1)) != 0 {
		total, _ := sum.Float64()
		return Split{}, fmt.Errorf("the shares add up to %g, not to 1: write them like train=0.9,test=0.1, or thirds as 1/3", total)
	}
	return split, nil
}

func parseShare(text string) (*big.Rat, bool) {
	number, percent := strings.CutSuffix(text, "%")
	if len(number) > 30 || strings.Trim(number, "0123456789./") != "" {
		return nil, false
	}
	share, ok := new(big.Rat).SetString(number)
	if ok && percent {
		share.Quo(share, big.NewRat(100, 1))
	}
	return share, ok && share.Sign() > 0
}

// place is where a row goes, and the class of its solution.
type place struct {
	part     int
	solution class.Key
	solved   bool
}

func (s *Split) place(b *batch, seed int64) {
	b.places = make([]place, len(b.rows))
	for i := range b.rows {
		if i > 0 && !b.isFirst(i) {
			b.places[i] = b.places[i-1]
		} else {
			b.places[i] = s.placeOf(&b.rows[i], seed)
		}
	}
}

func (s *Split) placeOf(row *corpus.Row, seed int64) (p place) {
	p.solution, p.solved = class.OfSolution(row)
	text := binary.BigEndian.AppendUint64(make([]byte, 0, 8+sudoku.MaxCells), uint64(seed))
	if s.By == class.Solution && p.solved {
		text = binary.BigEndian.AppendUint64(text, uint64(p.solution))
	} else {
		text = class.AppendCanonical(text, row)
	}
	sum := sha256.Sum256(text)
	point, _ := bits.Mul64(binary.BigEndian.Uint64(sum[:]), wholeShare)
	p.part = slices.IndexFunc(s.ends, func(end uint64) bool { return point < end })
	return p
}
