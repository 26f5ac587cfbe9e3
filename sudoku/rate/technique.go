package rate

import (
	"fmt"
	"strings"
	"unicode"

	"ninefold/sudoku"
)

// Technique is a way to make progress. Store its name, which is promised, and not its number.
type Technique uint8

// The techniques in the order that they are tried.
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
	BeyondScale // no technique above makes progress
)

type techniqueFacts struct {
	name, title     string
	lowest, highest Rating
	smallestSize    int
	needsBoxes      bool
}

// A chain's highest rating is that of the longest one that a grid has room for.
var techniques = [...]techniqueFacts{
	FullHouse:              {"full-house", "Full house", 10, 10, 4, false},
	HiddenSingle:           {"hidden-single", "Hidden single", 12, 15, 4, false},
	DirectPointing:         {"direct-pointing", "Direct pointing", 17, 17, 6, true},
	DirectClaiming:         {"direct-claiming", "Direct claiming", 19, 19, 6, true},
	DirectHiddenPair:       {"direct-hidden-pair", "Direct hidden pair", 20, 20, 4, false},
	NakedSingle:            {"naked-single", "Naked single", 23, 23, 4, false},
	DirectHiddenTriple:     {"direct-hidden-triple", "Direct hidden triple", 25, 25, 6, false},
	Pointing:               {"pointing", "Pointing", 26, 26, 4, true},
	Claiming:               {"claiming", "Claiming", 28, 28, 4, true},
	NakedPair:              {"naked-pair", "Naked pair", 30, 30, 4, false},
	XWing:                  {"x-wing", "X-wing", 32, 32, 4, false},
	HiddenPair:             {"hidden-pair", "Hidden pair", 34, 34, 6, false},
	NakedTriple:            {"naked-triple", "Naked triple", 36, 36, 6, false},
	Swordfish:              {"swordfish", "Swordfish", 38, 38, 6, false},
	HiddenTriple:           {"hidden-triple", "Hidden triple", 40, 40, 9, false},
	XYWing:                 {"xy-wing", "XY-wing", 42, 42, 4, false},
	XYZWing:                {"xyz-wing", "XYZ-wing", 44, 44, 4, true},
	UniqueRectangle:        {"unique-rectangle", "Unique rectangle", 45, 48, 4, false},
	UniqueLoop:             {"unique-loop", "Unique loop", 46, 53, 4, false},
	NakedQuad:              {"naked-quad", "Naked quad", 50, 50, 9, false},
	Jellyfish:              {"jellyfish", "Jellyfish", 52, 52, 9, false},
	HiddenQuad:             {"hidden-quad", "Hidden quad", 54, 54, 9, false},
	BUG:                    {"bug", "Bivalue universal grave", 56, 62, 4, false},
	AlignedPairExclusion:   {"aligned-pair-exclusion", "Aligned pair exclusion", 62, 62, 4, false},
	XCycle:                 {"x-cycle", "X-cycle", 65, 70, 4, false},
	XChain:                 {"x-chain", "X-chain", 66, 72, 4, false},
	YCycle:                 {"y-cycle", "Y-cycle", 65, 75, 4, false},
	MixedCycle:             {"mixed-cycle", "Mixed cycle", 70, 80, 4, false},
	ForcingChain:           {"forcing-chain", "Forcing chain", 70, 82, 4, false},
	AlignedTripleExclusion: {"aligned-triple-exclusion", "Aligned triple exclusion", 75, 75, 4, false},
	Nishio:                 {"nishio", "Nishio", 75, 86, 4, false},
	CellForcingChain:       {"cell-forcing-chain", "Cell forcing chain", 80, 97, 4, false},
	RegionForcingChain:     {"region-forcing-chain", "Region forcing chain", 80, 97, 4, false},
	DynamicChain:           {"dynamic-chain", "Dynamic chain", 85, 107, 4, false},
	DynamicChainPlus:       {"dynamic-chain-plus", "Dynamic chain with patterns", 90, 112, 4, false},
	BeyondScale:            {"beyond-scale", "Beyond the scale", 0, 0, 6, false},
}

// Techniques lists every technique in the order tried, ending with BeyondScale.
func Techniques() []Technique {
	var all []Technique
	for technique := FullHouse; technique <= BeyondScale; technique++ {
		all = append(all, technique)
	}
	return all
}

// String is the technique's stable name, such as "x-wing". It is empty for NoTechnique.
func (t Technique) String() string { return techniques[t].name }

// Title is the technique's name in print, such as "Naked single".
func (t Technique) Title() string { return techniques[t].title }

// Range bounds the ratings of the technique's steps. Both are 0 for BeyondScale.
func (t Technique) Range() (lowest, highest Rating) {
	return techniques[t].lowest, techniques[t].highest
}

// AppliesTo is false when no puzzle of a shape can need the technique: the shape lacks
// the boxes or the room. Direct claiming applies to none, since direct pointing always
// finds the same digit first.
func (t Technique) AppliesTo(shape sudoku.Shape) bool {
	facts := &techniques[t]
	return t != NoTechnique && t != DirectClaiming && shape.Size() >= facts.smallestSize && !(facts.needsBoxes && shape.Latin())
}

// ParseTechnique finds a technique by its name or title, whatever the case, spaces, hyphens and underscores.
func ParseTechnique(name string) (Technique, error) {
	var known []string
	for _, technique := range Techniques() {
		if letters(name) == letters(technique.String()) || letters(name) == letters(technique.Title()) {
			return technique, nil
		}
		known = append(known, technique.String())
	}
	return NoTechnique, fmt.Errorf("unknown technique %q: use one of %s", name, strings.Join(known, ", "))
}

func letters(name string) string {
	return strings.Map(func(char rune) rune {
		if char == '-' || char == '_' || unicode.IsSpace(char) {
			return -1
		}
		return unicode.ToLower(char)
	}, name)
}
