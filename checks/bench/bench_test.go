package main

import (
	"encoding/xml"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	solved = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"
	other  = "456789123123456789789123456231564897564897231897231564312645978645978312978312645"
)

func TestDisagreementsAreFound(t *testing.T) {
	for _, test := range []struct {
		agree        func(ours, theirs []string) error
		ours, theirs string
		want         bool
	}{
		{sameSolutions, solved + ";multiple", "unique;multiple", true},
		{sameSolutions, solved + ";multiple", "some " + solved + ";some " + other, true},
		{sameSolutions, solved, other, false},
		{sameSolutions, solved, "some " + other, false},
		{sameSolutions, "multiple", "unique", false},
		{sameSolutions, "multiple;none", "multiple", false},
		{share(0.5), "2;7.1", "2.0;6.9", true},
		{share(0.6), "2;7.1", "2.0;6.9", false},
		{ratingsWithin(0.5), "10.6;9.5", "10.1;9.5", true},
		{ratingsWithin(0.5), "10.6;9.5", "10;9.5", false},
		{ratingsWithin(0.5), "0.3", "", false},
		{allMinimal, solved, solved, false},
		{sameFilling, solved + ",10;" + solved + ",12", other + ",11;" + other + ",13", true},
		{sameFilling, solved + ",10;" + solved + ",12", other + ",50;" + other + ",52", false},
	} {
		if err := test.agree(strings.Split(test.ours, ";"), strings.Split(test.theirs, ";")); (err == nil) != test.want {
			t.Errorf("%s against %s: %v", test.ours, test.theirs, err)
		}
	}
}

func TestRatiosAreMediansOfRounds(t *testing.T) {
	ours := &contender{seconds: []float64{1e-6, 2e-6, 1e-6}}
	slow := &contender{name: "slow", seconds: []float64{9e-6, 9e-6, 9e-6}}
	fast := &contender{name: "fast", seconds: []float64{3e-6, 4e-6, 5e-6}}
	absent := &contender{skipped: "it was not given"}
	sections, all := choose([]section{{"Some", []comparison{
		{work: "a", headline: "<a>", ours: ours, rivals: []*contender{absent, slow, fast}},
		{work: "b", ours: ours, parts: []*contender{slow, fast}},
		{work: "c", headline: "c", ours: ours, parts: []*contender{slow, absent}},
	}}}, regexp.MustCompile(""), io.Discard)
	want := "| a | 1.00 | fast | 4.00 | **3.00** | 2.00–5.00 |\n| b | 1.00 | slow + fast | 13.0 | **12.0** | 6.50–14.0 |\n\n"
	if got := tables(sections); !strings.HasSuffix(got, want) {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if svg := chart(all); xml.Unmarshal([]byte(svg), new(struct{})) != nil || !strings.Contains(svg, "3.0 ×") {
		t.Errorf("got %s", svg)
	}

	const others = "### Other\n| a | old |\n### Some\n"
	if got, err := withRows(others+"| a | old |\n| b | old |\n\n", sections); got != others+want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := withRows("### Some\n| a | old |\n### Other\n| b | old |\n", sections); err == nil {
		t.Error("a row was taken from under another heading")
	}
}

func TestSetsAreSampledAfterTheyAreFiltered(t *testing.T) {
	s := setup{rated: filepath.Join(t.TempDir(), "rated.tsv")}
	if err := os.WriteFile(s.rated, []byte("puzzle\trating\na\t9.4\nb\t9.5\t1.2\nc\t9.6\r\nd\t10.3\ne\t10.3\nf\t10.4"), 0o644); err != nil {
		t.Fatal(err)
	}
	if got, err := s.ratedSet(9.5, 10.3).every(2).read(); !slices.Equal(got, []string{"b", "d"}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestThePageHasEveryRow(t *testing.T) {
	page, err := os.ReadFile("../../docs/speed.md")
	if err != nil {
		t.Fatal(err)
	}
	sections, timed := new(setup).sections(), &contender{seconds: []float64{1}}
	for _, s := range sections {
		for i, c := range s.comparisons {
			s.comparisons[i] = comparison{work: c.work, ours: timed, rivals: []*contender{timed}}
		}
	}
	if _, err := withRows(string(page), sections); err != nil {
		t.Error(err)
	}
}
