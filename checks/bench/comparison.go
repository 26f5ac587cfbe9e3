package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// section is a table, under its heading in docs/speed.md.
type section struct {
	heading     string
	comparisons []comparison
}

// comparison is one row of a table.
type comparison struct {
	work     string
	headline string // its label in the chart, if it appears there
	ours     *contender
	rivals   []*contender // the fastest counts
	parts    []*contender // or else: their times are added
	agree    func(ours, theirs []string) error
}

// skipped says why the comparison cannot be made, if so.
func (c comparison) skipped() string {
	for _, one := range append([]*contender{c.ours}, c.parts...) {
		if one.skipped != "" {
			return one.skipped
		}
	}
	if len(c.parts) == 0 && len(present(c.rivals)) == 0 {
		return c.rivals[0].skipped
	}
	return ""
}

func present(all []*contender) []*contender {
	return slices.DeleteFunc(slices.Clone(all), func(one *contender) bool { return one.skipped != "" })
}

func (c comparison) contenders() []*contender {
	return slices.Concat([]*contender{c.ours}, present(c.rivals), c.parts)
}

func (c comparison) check() error {
	for _, rival := range present(c.rivals) {
		if err := c.agree(c.ours.said, rival.said); err != nil {
			return fmt.Errorf("%s disagrees: %w", rival.name, err)
		}
	}
	return nil
}

// against is the time to beat in each round, and whose it is.
func (c comparison) against() (name string, seconds []float64) {
	if len(c.parts) == 0 {
		fastest := slices.MinFunc(present(c.rivals), func(a, b *contender) int {
			return cmp.Compare(median(a.seconds), median(b.seconds))
		})
		return fastest.name, fastest.seconds
	}
	var names []string
	seconds = make([]float64, len(c.ours.seconds))
	for _, part := range c.parts {
		names = append(names, part.name)
		for round := range seconds {
			seconds[round] += part.seconds[round]
		}
	}
	return strings.Join(names, " + "), seconds
}

// ratios are, for each round, how many times as fast Ninefold was.
func (c comparison) ratios() []float64 {
	_, theirs := c.against()
	ratios := make([]float64, len(theirs))
	for round := range ratios {
		ratios[round] = theirs[round] / c.ours.seconds[round]
	}
	return ratios
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
