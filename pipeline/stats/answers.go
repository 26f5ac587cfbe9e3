package stats

import (
	"ninefold/internal/note"
	"ninefold/internal/tidy"
	"ninefold/pipeline/corpus"
)

// answerTally is the score of the rows whose answers were scored, by technique grade.
type answerTally note.Scores

func (t *answerTally) add(row *corpus.Row) {
	if row.AnswerRight.Valid {
		t[row.TechniqueGrade].Add(row.AnswerRight.Value, int64(row.Kind().Cells()-row.Clues()), row.AnswerCells.Value)
	}
}

func (t *answerTally) merge(other *answerTally) {
	for grade := range t {
		t[grade].Merge(other[grade])
	}
}

// table has the whole score without a category, and then that of each grade.
func (t *answerTally) table() (table Table) {
	for grade, score := range (*note.Scores)(t).ByGrade() {
		table = append(table, scoreTable(grade, score)...)
	}
	return table
}

func scoreTable(category string, score note.Score) Table {
	// The cells of one puzzle are right or wrong together, so an interval that took them as independent would be too narrow.
	cells := tidy.Stat{Metric: "answer_cells", Statistic: "share", Category: category,
		Value: float64(score.RightBlanks) / float64(max(score.Blanks, 1)), N: score.Blanks}
	return append(countAndShare("answer_right", category, score.RightPuzzles, score.Puzzles),
		tidy.Count("answer_cells", category, score.RightBlanks, score.Blanks), cells)
}
