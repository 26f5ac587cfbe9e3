package cells

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"ninefold/sudoku"
)

// soloID matches a game id of Simon Tatham's Solo: the boxes' height and width (or a jigsaw's
// size), settings, and either a random seed or the cells, with any walls and sums after them.
var soloID = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[\s#=/"',;])(\d\d?x\d\d?|\d\d?j)([a-z0-9]*)(:|%3[Aa]|#|%23)([a-z0-9_]*[0-9][a-z0-9_]*|[a-z]*[pz][a-z]?\b)` +
		`(?:(?:,|%2[Cc])([a-z_]+)(?:(?:,|%2[Cc])([a-z0-9_]+))?)?`)
})

// gameID reads the ids of Solo and of the killers' forum. It gives ErrNoPuzzle if a line has neither.
func (p *Parser) gameID(line []byte) (Grid, error) {
	if !bytes.ContainsAny(line, "xj") || !bytes.ContainsAny(line, ":%#") {
		return Grid{}, ErrNoPuzzle
	} else if id := soloID().FindSubmatch(line); id != nil {
		return p.solo(id)
	} else if id := forumKiller.FindSubmatch(line); id != nil {
		return p.forum(id)
	}
	return Grid{}, ErrNoPuzzle
}

func (p *Parser) solo(id [][]byte) (Grid, error) {
	var height, width int
	if count, _ := fmt.Sscanf(string(id[1]), "%dx%d", &height, &width); count == 1 {
		width = 1
	}
	size := height * width
	var rules []string
	for i, name := range []string{"diagonal", "jigsaw", "killer"} {
		if bytes.IndexByte(id[2], "xjk"[i]) >= 0 || name == "jigsaw" && width == 1 { // no difficulty has these letters
			rules = append(rules, name)
		}
	}
	stated := Stated{Size: size, Rules: strings.Join(rules, " and ")}
	kind, err := sudoku.KindOf(size, RulesOf([]byte(stated.Rules+" sudoku")))
	switch boxHeight, _ := kind.Box(); {
	case len(rules) > 1:
		return Grid{}, fmt.Errorf("is a Solo id that is %s at once, which Ninefold does not have", stated.Rules)
	case string(id[3]) == "#" || string(id[3]) == "%23":
		return Grid{}, errors.New("is a random seed of Solo's, which holds no cells: copy the game id")
	case err != nil:
		return Grid{}, fmt.Errorf("is a Solo id of a %d × %[1]d grid, but %w", size, err)
	case !kind.HasRegions() && boxHeight != height:
		return Grid{}, fmt.Errorf("is a Solo id with boxes of %s, but those of Ninefold's %s are %dx%d", id[1], kind, boxHeight, size/boxHeight)
	}
	givens, areas, sums := soloNumbers(id[4]), soloAreas(id[5], size), soloNumbers(id[6])
	switch {
	case kind.HasRegions() && areas == nil, kind.HasCages() && (areas == nil || len(sums) != size*size):
		return Grid{}, errors.New("is a Solo id whose walls or sums are missing or do not fit its grid: copy the whole game id")
	case kind.HasRegions():
		stated.Regions = fmt.Append(nil, areas)
	case kind.HasCages():
		stated.Cages = cagesOf(areas, sums)
	}
	return p.Numbers(stated, givens)
}

var soloItem = regexp.MustCompile(`\d+|[a-z]`)

// soloNumbers reads numbers, with a letter for each run of blanks: a for one, and z for 26.
func soloNumbers(text []byte) (numbers []int) {
	for _, item := range soloItem.FindAll(text, 1000) {
		if number, _ := strconv.Atoi(string(item)); isDigit(item[0]) {
			numbers = append(numbers, min(number, 9999))
		} else {
			numbers = append(numbers, make([]int, item[0]-'a'+1)...)
		}
	}
	return numbers
}

// soloAreas names each cell's region or cage by one of its cells. It is nil if the walls do not fit.
// They list the inner edges across each row, then down each column, then one closing wall.
func soloAreas(text []byte, size int) []int {
	inner := size * (size - 1)
	for _, longest := range []int{26, 25} { // older versions wrote z for 25 gaps
		var walls []bool
		for _, char := range text[:min(len(text), 2*inner+2)] {
			if char == 'z' {
				walls = append(walls, make([]bool, longest)...)
			} else {
				walls = append(append(walls, make([]bool, max(int(char)-'a'+1, 0))...), true)
			}
		}
		if len(walls) != 2*inner+1 {
			continue
		}
		areas := make([]int, size*size)
		for cell := range areas {
			areas[cell] = cell
		}
		for edge, wall := range walls[:2*inner] {
			line, place := edge%inner/(size-1), edge%(size-1)
			kept, joined := areas[line*size+place], areas[line*size+place+1]
			if edge >= inner {
				kept, joined = areas[place*size+line], areas[(place+1)*size+line]
			}
			for cell := 0; !wall && cell < len(areas); cell++ {
				if areas[cell] == joined {
					areas[cell] = kept
				}
			}
		}
		return areas
	}
	return nil
}

// cagesOf spells the cages that a name and a sum for each cell make. One sum is enough for a
// cage, and cells whose name is negative are in none.
func cagesOf(names, sums []int) []byte {
	cages, places := []sudoku.Cage{}, map[int]int{}
	for cell, name := range names {
		if _, known := places[name]; !known && name >= 0 {
			places[name], cages = len(cages), append(cages, sudoku.Cage{})
		}
		if at, caged := places[name]; caged {
			cages[at] = sudoku.Cage{Sum: max(cages[at].Sum, sums[cell]), Cells: append(cages[at].Cells, cell)}
		}
	}
	text, _ := json.Marshal(cages) // numbers always encode
	return text
}

var forumKiller = regexp.MustCompile(`3x3:(\w*):k:([\d:]*)`)

// forum reads a killer as its forum posts them: for each cell, its cage's sum × 256 + the cage's number.
func (p *Parser) forum(id [][]byte) (Grid, error) {
	if len(id[1]) > 0 {
		return Grid{}, fmt.Errorf("is a killer with the further rule %q (d is diagonal), which Ninefold does not have", id[1])
	}
	var names, sums []int
	for field := range strings.SplitSeq(strings.TrimRight(string(id[2]), ":"), ":") {
		number, _ := strconv.Atoi(field)
		if names, sums = append(names, number), append(sums, number/256); number < 256 {
			names[len(names)-1] = -1
		}
	}
	return p.Numbers(Stated{Size: 9, Rules: "killer", Cages: cagesOf(names, sums)}, make([]int, len(names)))
}
