package generate

import (
	"fmt"
	"math/bits"
	"strings"

	"ninefold/internal/setting"
	"ninefold/sudoku"
)

var grades = [...]sudoku.Grade{sudoku.Easy, sudoku.Medium, sudoku.Hard, sudoku.Expert}

// Mix is the shares of the technique grades, from easy to expert. The ids take them in
// turn, so that every Total ids from 0 on hold exactly these numbers, and any range of ids
// nearly these proportions. The zero value asks for nothing.
type Mix [len(grades)]int64

const maxShare = 1e18

// parseMix reads a list such as "easy=300,hard=100".
func parseMix(text string) (mix Mix, err error) {
	var named [len(grades)]bool
	for entry := range strings.SplitSeq(text, ",") {
		name, count, found := strings.Cut(entry, "=")
		if !found {
			return Mix{}, fmt.Errorf("%q is not a share: write GRADE=N, such as easy=300,hard=100", entry)
		}
		grade, err := sudoku.ParseGrade(strings.TrimSpace(name))
		if err != nil {
			return Mix{}, err
		}
		if named[grade-1] {
			return Mix{}, fmt.Errorf("%s is named twice", grade)
		}
		if mix[grade-1], err = setting.ParseCount(count, 0, maxShare); err != nil {
			return Mix{}, fmt.Errorf("%s: %w", grade, err)
		}
		named[grade-1] = true
	}
	if mix == (Mix{}) {
		return mix, fmt.Errorf("%q asks for no puzzle", text)
	}
	return mix, nil
}

// String is a list such as "easy=300,hard=100", and empty for the zero value.
func (m Mix) String() string {
	var entries []string
	for i, share := range m {
		if share != 0 {
			entries = append(entries, fmt.Sprintf("%s=%d", grades[i], share))
		}
	}
	return strings.Join(entries, ",")
}

// Total is the sum of the shares.
func (m Mix) Total() int64 { return m[0] + m[1] + m[2] + m[3] }

// reduced has the same proportions in the lowest numbers. It gives each id the same grade,
// so a corpus can be extended with larger numbers.
func (m Mix) reduced() Mix {
	var divisor int64
	for _, share := range m {
		for share != 0 {
			divisor, share = share, divisor%share
		}
	}
	for i := range m {
		m[i] /= max(divisor, 1)
	}
	return m
}

// gradeAt spreads the easy ids evenly over all, the medium ones over the rest, and so on.
func (m Mix) gradeAt(id int64) sudoku.Grade {
	place, total := uint64(id), uint64(m.Total())
	for i, share := range m {
		high, low := bits.Mul64(place, uint64(share))
		before, remainder := bits.Div64(high, low, total)
		if remainder+uint64(share) >= total {
			return grades[i]
		}
		place, total = place-before, total-uint64(share)
	}
	panic("the last share is the whole total")
}

// shares splits a Spec with a Mix into one for each grade. Any other is its own only share.
func (s Spec) shares() (shares []Spec) {
	if s.Mix == (Mix{}) {
		return []Spec{s}
	}
	for i, share := range s.Mix {
		if s.TechniqueGrade = grades[i]; share > 0 {
			shares = append(shares, s)
		}
	}
	return shares
}

// makes reports whether an id falls to one of the shares.
func (s *Spec) makes(id int64) bool { return s.Mix == Mix{} || s.Mix.gradeAt(id) == s.TechniqueGrade }
