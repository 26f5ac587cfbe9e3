package explain

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"

	"ninefold/internal/wording"
	"ninefold/report/internal/diagram"
	"ninefold/report/internal/look"
	"ninefold/sudoku/rate"
)

//go:embed explain.css
var style string

// WriteHTML writes a self-contained page with a diagram of each step.
func (e *Explanation) WriteHTML(out io.Writer) error {
	page := look.Page{
		Kicker: "Ninefold explanation", Title: e.subject(), Style: template.CSS(style),
		Lead:   "r4c7 is the cell in row 4 and column 7.",
		Footer: "Puzzle: " + e.puzzle.String(),
	}
	if !e.puzzle.Shape.Latin() {
		page.Lead += " Boxes are numbered in reading order."
	}
	page.Add(e.summary(), e.stepsSection())
	return page.Write(out)
}

func (e *Explanation) summary() look.Section {
	section := look.Section{ID: "result", Title: "Result"}
	if e.outcome() == solved {
		section.Add(look.Tiles([]look.Pair{
			{Name: "Rating", Value: e.result.Rating.String()},
			{Name: "Grade", Value: e.grade.String()},
			{Name: "Hardest step", Value: e.result.Technique.Title()},
			{Name: "Steps", Value: strconv.Itoa(len(e.steps))},
		}))
		section.Add(template.HTML(fmt.Sprintf(`<p>The rating is that of <a href="#step-%d">step %[1]d</a>, on the Sudoku Explainer scale.</p>`, e.hardest())))
	} else {
		section.Add(each(e.conclusion(), look.Paragraph)...)
	}
	section.Add(look.Figures(3, e.grids()...))
	return section
}

// grids are the puzzle, and beside it whatever shows its outcome.
func (e *Explanation) grids() []look.Figure {
	flagged := func(label string, filled int) look.Figure {
		board := diagram.Board{Label: label, Givens: e.puzzle, Under: frames(e.puzzle.Shape, "fault", e.faultyCells()), Over: rulers(e.puzzle.Shape)}
		if filled > 0 {
			board.Filled = e.solutions[filled-1]
		}
		return look.Figure{Title: label, Body: board.SVG()}
	}
	puzzle := look.Figure{Title: "Puzzle", Body: diagram.Board{Label: "Puzzle", Givens: e.puzzle, Over: rulers(e.puzzle.Shape)}.SVG()}
	switch e.outcome() {
	case unsolvable, complete:
		return []look.Figure{flagged("Puzzle", 0)}
	case ambiguous:
		return []look.Figure{puzzle, flagged("One solution", 1), flagged("Another", 2)}
	}
	return []look.Figure{puzzle, flagged("Solution", 1), {Body: e.techniquesUsed()}}
}

func (e *Explanation) techniquesUsed() template.HTML {
	table := look.Table{Title: "Techniques used", Head: []string{"Technique", "Steps", "Up to"}}
	for _, technique := range rate.Techniques() {
		var ratings []rate.Rating
		for _, step := range e.steps {
			if step.Technique == technique {
				ratings = append(ratings, step.Rating)
			}
		}
		if len(ratings) > 0 {
			table.Add(look.Cell{Text: technique.Title()}, look.Cell{Text: strconv.Itoa(len(ratings))}, look.Cell{Text: slices.Max(ratings).String()})
		}
	}
	return table.Numbers()
}

func (e *Explanation) stepsSection() look.Section {
	section := look.Section{ID: "steps", Title: "Steps"}
	if len(e.steps) > 0 {
		cards := make([]string, len(e.steps))
		for i := range e.steps {
			cards[i] = e.card(i)
		}
		section.Add(legend(e.steps), template.HTML(`<div class="steps">`+strings.Join(cards, "\n")+`</div>`))
	}
	return section
}

// card shows one step. A chain takes a whole row, with a diagram for each branch of its proof.
func (e *Explanation) card(index int) string {
	step, number := &e.steps[index], index+1
	class, badge := "step", ""
	if len(step.Placements) == 0 || len(step.Cells) > 1 {
		class += " pattern"
	}
	if number == e.hardest() {
		badge = ` <mark>hardest</mark>`
	}
	label := fmt.Sprintf("The candidates before step %d", number)
	body := string(e.drawStep(label, step, step.Links))
	if len(step.Proof) > 0 {
		class, body = class+" chain", ""
		for branch, proof := range step.Proof {
			links := slices.DeleteFunc(slices.Clone(step.Links), func(link rate.Link) bool { return link.Branch != branch })
			body += fmt.Sprintf(`<figure>%s<figcaption>%s</figcaption></figure>`,
				e.drawStep(label, step, links), template.HTMLEscapeString(wording.Sentence(proof)))
		}
	}
	return fmt.Sprintf(`<article id="step-%d" class="%s"><h3><b>%[1]d</b> %[3]s <small>%s</small>%s</h3><p>%s</p>%s</article>`,
		number, class, template.HTMLEscapeString(step.Technique.Title()), step.Rating, badge,
		template.HTMLEscapeString(wording.Sentence(step.Sentence)), body)
}
