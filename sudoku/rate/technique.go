package rate

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"ninefold/sudoku"
)

// Technique is a way to make progress. Store its name, which is promised, and not its number.
type Technique uint8

// The techniques of classic Sudoku in the order that they are tried, then those of other layouts.
const (
	NoTechnique Technique = iota // a full grid needs none
	FullHouse
	HiddenSingle
	DirectPointing
	DirectClaiming
	DirectHiddenPair
	NakedSingle
	DirectHiddenTriple
	Pointing
	Claiming
	NakedPair
	XWing
	HiddenPair
	NakedTriple
	Swordfish
	HiddenTriple
	XYWing
	XYZWing
	UniqueRectangle
	UniqueLoop
	NakedQuad
	Jellyfish
	HiddenQuad
	BUG
	AlignedPairExclusion
	XCycle
	XChain
	YCycle
	MixedCycle
	ForcingChain
	AlignedTripleExclusion
	Nishio
	CellForcingChain
	RegionForcingChain
	DynamicChain
	DynamicChainPlus
	BeyondScale // no technique makes progress

	Intersection
	Leftovers
	LastInCage
	SingleCombination
	CageSingle
	InnieOutie
	CageCombinations
	BroadInnieOutie
	CagePointing
	CageClaiming
	HiddenCage
	BroadHiddenCage

	// Only the functions named Nested use these.

	NestedChain
	NestedMultipleChain
	NestedDynamicChain
)

type techniqueFacts struct {
	name, title     string
	lowest, highest Rating
	smallestSize    int
	needs           func(sudoku.Kind) bool
}

// A chain's highest rating is that of the longest one that a 9 × 9 grid has room for.
var techniques = [...]techniqueFacts{
	FullHouse:              {"full-house", "Full house", 10, 10, 4, anyKind},
	HiddenSingle:           {"hidden-single", "Hidden single", 12, 15, 4, anyKind},
	DirectPointing:         {"direct-pointing", "Direct pointing", 17, 17, 6, hasBoxes},
	DirectClaiming:         {"direct-claiming", "Direct claiming", 19, 19, 6, hasCrowdedBoxes},
	DirectHiddenPair:       {"direct-hidden-pair", "Direct hidden pair", 20, 20, 4, anyKind},
	NakedSingle:            {"naked-single", "Naked single", 23, 23, 4, anyKind},
	DirectHiddenTriple:     {"direct-hidden-triple", "Direct hidden triple", 25, 25, 6, anyKind},
	Pointing:               {"pointing", "Pointing", 26, 26, 4, hasBoxes},
	Claiming:               {"claiming", "Claiming", 28, 28, 4, hasBoxes},
	NakedPair:              {"naked-pair", "Naked pair", 30, 30, 4, anyKind},
	XWing:                  {"x-wing", "X-wing", 32, 32, 4, anyKind},
	HiddenPair:             {"hidden-pair", "Hidden pair", 34, 34, 6, anyKind},
	NakedTriple:            {"naked-triple", "Naked triple", 36, 36, 6, anyKind},
	Swordfish:              {"swordfish", "Swordfish", 38, 38, 6, anyKind},
	HiddenTriple:           {"hidden-triple", "Hidden triple", 40, 40, 8, anyKind},
	XYWing:                 {"xy-wing", "XY-wing", 42, 42, 4, anyKind},
	XYZWing:                {"xyz-wing", "XYZ-wing", 44, 44, 4, hasBoxes},
	UniqueRectangle:        {"unique-rectangle", "Unique rectangle", 45, 48, 4, anyKind},
	UniqueLoop:             {"unique-loop", "Unique loop", 46, 53, 4, anyKind},
	NakedQuad:              {"naked-quad", "Naked quad", 50, 50, 8, anyKind},
	Jellyfish:              {"jellyfish", "Jellyfish", 52, 52, 8, anyKind},
	HiddenQuad:             {"hidden-quad", "Hidden quad", 54, 54, 9, anyKind},
	BUG:                    {"bug", "Bivalue universal grave", 56, 62, 4, anyKind},
	AlignedPairExclusion:   {"aligned-pair-exclusion", "Aligned pair exclusion", 62, 62, 4, anyKind},
	XCycle:                 {"x-cycle", "X-cycle", 65, 70, 4, anyKind},
	XChain:                 {"x-chain", "X-chain", 66, 72, 4, anyKind},
	YCycle:                 {"y-cycle", "Y-cycle", 65, 75, 4, anyKind},
	MixedCycle:             {"mixed-cycle", "Mixed cycle", 70, 80, 4, anyKind},
	ForcingChain:           {"forcing-chain", "Forcing chain", 70, 82, 4, anyKind},
	AlignedTripleExclusion: {"aligned-triple-exclusion", "Aligned triple exclusion", 75, 75, 4, anyKind},
	Nishio:                 {"nishio", "Nishio", 75, 86, 4, anyKind},
	CellForcingChain:       {"cell-forcing-chain", "Cell forcing chain", 80, 97, 4, anyKind},
	RegionForcingChain:     {"region-forcing-chain", "Region forcing chain", 80, 97, 4, anyKind},
	DynamicChain:           {"dynamic-chain", "Dynamic chain", 85, 107, 4, anyKind},
	DynamicChainPlus:       {"dynamic-chain-plus", "Dynamic chain with patterns", 90, 112, 4, anyKind},
	BeyondScale:            {"beyond-scale", "Beyond the scale", 0, 0, 6, anyKind},

	Intersection:      {"intersection", "Intersection", 29, 29, 4, hasOddHouses},
	Leftovers:         {"leftovers", "Leftovers", 28, 28, 4, sudoku.Kind.HasRegions},
	LastInCage:        {"last-in-cage", "Last in its cage", 11, 11, 4, sudoku.Kind.HasCages},
	SingleCombination: {"single-combination", "Single combination", 13, 13, 4, sudoku.Kind.HasCages},
	CageSingle:        {"cage-single", "Cage single", 14, 14, 4, sudoku.Kind.HasCages},
	InnieOutie:        {"innie-outie", "Innie or outie", 14, 14, 4, sudoku.Kind.HasCages},
	CageCombinations:  {"cage-combinations", "Cage combinations", 22, 22, 4, sudoku.Kind.HasCages},
	BroadInnieOutie:   {"broad-innie-outie", "Broad innie or outie", 24, 24, 4, sudoku.Kind.HasCages},
	CagePointing:      {"cage-pointing", "Cage pointing", 27, 27, 4, sudoku.Kind.HasCages},
	CageClaiming:      {"cage-claiming", "Cage claiming", 29, 29, 4, sudoku.Kind.HasCages},
	HiddenCage:        {"hidden-cage", "Hidden cage", 35, 35, 4, sudoku.Kind.HasCages},
	BroadHiddenCage:   {"broad-hidden-cage", "Broad hidden cage", 51, 51, 4, sudoku.Kind.HasCages},

	NestedChain:         {"nested-chain", "Nested chain", 95, 117, 6, anyKind},
	NestedMultipleChain: {"nested-multiple-chain", "Nested multiple chain", 100, 122, 6, anyKind},
	NestedDynamicChain:  {"nested-dynamic-chain", "Nested dynamic chain", 105, 127, 6, anyKind},
}

func anyKind(sudoku.Kind) bool { return true }

func hasBoxes(kind sudoku.Kind) bool {
	rows, _ := kind.Box()
	return rows < kind.Size() || kind.HasRegions()
}

// hasCrowdedBoxes reports whether more than three rows, or columns, may run through a box.
func hasCrowdedBoxes(kind sudoku.Kind) bool {
	_, columns := kind.Box()
	return hasBoxes(kind) && columns > 3 || len(kind.Subgrids()) > 0
}

// hasOddHouses reports whether some house is neither a line nor a box.
func hasOddHouses(kind sudoku.Kind) bool {
	layout, ok := kind.Layout()
	return !ok || slices.ContainsFunc(layout.Houses(), func(house sudoku.LayoutHouse) bool { return house.Kind > sudoku.Column })
}

// Techniques lists every technique in the order tried, ending with BeyondScale.
func Techniques() []Technique { return slices.Clone(tried()) }

var tried = sync.OnceValue(func() []Technique {
	var all []Technique
	for _, rung := range slices.Concat(ladder, nestedRungs) {
		all = append(all, slices.Sorted(slices.Values(rung.forms))...)
	}
	first := slices.Index(all, HiddenSingle) // it has two rungs
	all = append(all[:first+1], slices.DeleteFunc(all[first+1:], func(t Technique) bool { return t == HiddenSingle })...)
	return append(all, BeyondScale)
})

func (t Technique) facts() *techniqueFacts {
	if int(t) >= len(techniques) {
		t = NoTechnique
	}
	return &techniques[t]
}

// String is the technique's stable name, such as "x-wing". It is empty for NoTechnique.
func (t Technique) String() string { return t.facts().name }

// Title is the technique's name in print, such as "Naked single".
func (t Technique) Title() string { return t.facts().title }

// Range bounds the ratings of the technique's steps. Both are 0 for BeyondScale.
func (t Technique) Range() (lowest, highest Rating) {
	return t.facts().lowest, t.facts().highest
}

// AppliesTo is AppliesToKind for a shape.
func (t Technique) AppliesTo(shape sudoku.Shape) bool { return t.AppliesToKind(shape.Kind()) }

// AppliesToKind is false when no puzzle of a kind can need the technique: the kind lacks
// the houses, the cages or the room. Direct claiming needs more than three lines through
// a box, since with fewer direct pointing always finds the same digit first.
func (t Technique) AppliesToKind(kind sudoku.Kind) bool {
	facts := t.facts()
	return facts.needs != nil && kind.Size() >= facts.smallestSize && facts.needs(kind)
}

// IsChain reports whether the technique follows an assumption link by link.
func (t Technique) IsChain() bool {
	return t >= XCycle && t <= DynamicChainPlus && t != AlignedTripleExclusion || t.IsNested()
}

// IsNested reports whether the technique is a chain with other chains inside it.
func (t Technique) IsNested() bool { return t >= NestedChain && t <= NestedDynamicChain }

func (t Technique) isDirect() bool {
	return t >= DirectPointing && t <= DirectHiddenTriple && t != NakedSingle
}

// ParseTechnique finds a technique by its name or title, whatever the case, spaces, hyphens and underscores.
func ParseTechnique(name string) (Technique, error) {
	if technique, ok := byLetters()[letters(name)]; ok {
		return technique, nil
	}
	var known []string
	for _, technique := range tried() {
		known = append(known, technique.String())
	}
	return NoTechnique, fmt.Errorf("unknown technique %q: use one of %s", name, strings.Join(known, ", "))
}

var byLetters = sync.OnceValue(func() map[string]Technique {
	all := map[string]Technique{}
	for _, technique := range tried() {
		all[letters(technique.String())], all[letters(technique.Title())] = technique, technique
	}
	return all
})

func letters(name string) string {
	return strings.Map(func(char rune) rune {
		if char == '-' || char == '_' || unicode.IsSpace(char) {
			return -1
		}
		return unicode.ToLower(char)
	}, name)
}
