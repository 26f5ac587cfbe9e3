package pipeline

import (
	"fmt"
	"strconv"
	"strings"
)

// Shard is a share of a corpus's parts: those whose number leaves Index when divided
// by Count. The zero value is no shard, but the whole run.
type Shard struct{ Index, Count int }

// ParseShard reads "I/N", where I counts from 0.
func ParseShard(text string) (Shard, error) {
	first, second, _ := strings.Cut(text, "/")
	index, indexErr := strconv.ParseInt(first, 10, 32)
	count, countErr := strconv.ParseInt(second, 10, 32)
	switch {
	case indexErr != nil || countErr != nil || count < 1:
		return Shard{}, fmt.Errorf("%q is not a shard: write I/N, such as 0/8 for the first of eight", text)
	case index < 0 || index >= count:
		return Shard{}, fmt.Errorf("there is no shard %s: they count from 0, so the last is %d/%d", text, count-1, count)
	}
	return Shard{int(index), int(count)}, nil
}

// String is the form that ParseShard reads.
func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// stride is the distance from one of the shard's parts to the next.
func (s Shard) stride() int { return max(s.Count, 1) }

func (s Shard) has(part int) bool { return part%s.stride() == s.Index }
