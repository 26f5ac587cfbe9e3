package main

import (
	"path/filepath"

	"ninefold/sudoku/solve"
)

// classicSections holds the classic 9 × 9 against its peers, the last release and the other kernels.
func (s *setup) classicSections() []section {
	var (
		solving = map[string]*contender{}
		solved  []comparison
	)
	for _, name := range []string{"minimal", "17-clue", "top1465", "hardest", "multiple"} {
		set := s.classicSet(name)
		solving[name] = s.ours("solve input.txt", set, lines)
		schoku := s.contender("Schoku", s.schoku, "-t1 -rM input.txt output.txt", set, schokuSolutions)
		schoku.output = "output.txt"
		peers := []*contender{s.contender("tdoku", s.tdoku, "input.txt", set, lines), s.contender("Emerentius/sudoku", s.emerentius, "input.txt", set, lines), schoku}
		solved = append(solved, comparison{work: "`solve`, " + name, headline: "Solve: " + name, ours: solving[name], rivals: peers, agree: sameSolutions})
	}

	var (
		minimal = s.classicSet("minimal")
		sample  = minimal.every(8) // the peers would take half a minute over the whole set

		counting   = s.grading("loops", sample, "loops", "backtracks")
		digging    = s.generating("--method permutation --measure none", "puzzle")
		generating = s.generating("", "puzzle", "generator_backtracks", "loops", "rating", "effort", "canonical")

		emerentius = s.contender("Emerentius/sudoku", s.emerentius, "--generate COUNT", puzzleSet{}, lines)
		qqwing     = s.contender("QQWing", s.qqwing, "--generate COUNT --one-line", puzzleSet{}, lines)
		loops      = s.contender("plain C loops", filepath.Join(s.scratch, "baseline", "loops"), "input.txt", sample, lines)
		fill       = s.contender("plain C filling", filepath.Join(s.scratch, "baseline", "fill"), "COUNT", puzzleSet{}, lines)
		skfr       = s.skfrOn(sample)
	)
	qqwing.firstCount, generating.firstCount = 100, 10_000 // as many as the README makes
	nested := func(work, headline string, set puzzleSet) comparison {
		return comparison{work: "`grade --measure nested`, " + work, headline: headline, ours: s.grading("nested", set, "rating"), rivals: []*contender{s.skfrOn(set)}, agree: ratingsWithin(0.5)}
	}
	return []section{
		{"Solving", solved},
		{"Measuring", []comparison{
			{work: "`grade --measure loops`, minimal", headline: "Count loops", ours: counting, rivals: []*contender{loops}, agree: share(1)},
			{work: "`grade --measure technique`, minimal", headline: "Rate by technique", ours: s.grading("technique", sample, "rating"), rivals: []*contender{skfr}, agree: share(0.95)},
			nested("rated 9.5 to 10.3", "", s.ratedSet(9.5, 10.3).every(4)),
			nested("rated 10.6 to 11.5", "Rate by nested chains", s.ratedSet(10.6, 11.5).every(125)),
		}},
		{"Generating", []comparison{
			{work: "Filling by random placement", headline: "Fill by random placement", rivals: []*contender{fill}, agree: sameFilling,
				ours: s.generating("--blank random --blanks 0 --measure none", "puzzle", "generator_backtracks")},
			{work: "Minimal puzzles by permutation", headline: "Make minimal puzzles", ours: digging, rivals: []*contender{emerentius}, agree: allMinimal},
			{work: "The same, beside QQWing", ours: digging, rivals: []*contender{qqwing}, agree: allMinimal},
			{work: "Default `generate`", headline: "Generate and measure", ours: generating, parts: []*contender{fill, emerentius, loops, skfr}},
		}},
		{"Against the last release", []comparison{
			s.againstRelease("Default `generate`", generating),
			s.againstRelease("`grade --measure effort`, minimal", s.grading("effort", sample, "effort")),
			s.againstRelease("`grade --measure loops`, 17-clue", s.grading("loops", s.classicSet("17-clue").every(500), "loops", "backtracks")),
		}},
		{"Kernels", []comparison{
			againstKernel("`solve`, hardest", solving["hardest"], "avx2", "AVX2"),
			againstKernel("`solve`, hardest", solving["hardest"], "portable", "portable Go"),
			againstKernel("Default `generate`", generating, "avx2", "AVX2"),
			againstKernel("Default `generate`", generating, "portable", "portable Go"),
		}},
	}
}

func (s *setup) skfrOn(set puzzleSet) *contender {
	skfr := s.contender("skfr", s.skfr, "--input=input", set, skfrRatings)
	skfr.output = "input_rat.txt"
	return skfr
}

// againstRelease has the last release do the same work, with the same results.
func (s *setup) againstRelease(work string, ours *contender) comparison {
	rival := *ours
	if rival.name, rival.program = "f04a840", s.release; s.release == "" {
		rival.skipped = "-release was not given"
	}
	return comparison{work: work, ours: ours, rivals: []*contender{&rival}, agree: share(1)}
}

// againstKernel has a slower kernel than the CPU's best do the same work, with the same results.
func againstKernel(work string, ours *contender, kernel, name string) comparison {
	rival, best := *ours, solve.Kernel()
	if rival.name, rival.kernel = name, kernel; kernel == best || solve.UseKernel(kernel) != nil {
		rival.skipped = "it needs a CPU with " + name + " and a faster kernel"
	}
	_ = solve.UseKernel(best) // it was in use
	return comparison{work: work + ", beside " + name, ours: ours, rivals: []*contender{&rival}, agree: share(1)}
}
