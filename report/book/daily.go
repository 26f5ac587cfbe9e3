package book

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"ninefold/pipeline/corpus"
	"ninefold/report/book/internal/choose"
)

const usualWeek = "easy,easy,medium,medium,hard,hard,expert"

// day is one of a dated book's.
type day struct {
	date  time.Time
	level choose.Level
}

// resolveDays lists the days, and makes the mix that they need.
func (j *Job) resolveDays() error {
	s := &j.selection
	if s.Mix != "" {
		return errors.New("--daily takes its grades from --week, so --mix has no place: leave it out")
	}
	first, err := time.Parse("2006-1-2", strings.TrimSpace(s.Daily))
	if err != nil || first.Year() < 1900 || first.Year() > 9000 {
		return fmt.Errorf("--daily: there is no such day as %q: give the first as year, month and day, such as 2027-01-31", s.Daily)
	}
	week, err := j.parseWeek()
	if err != nil {
		return fmt.Errorf("--week: %w", err)
	}
	count := cmp.Or(s.Count, int(first.AddDate(1, 0, 0).Sub(first).Hours()/24))
	if err := j.checkLength(count); err != nil {
		return err
	}
	for number := range count {
		date := first.AddDate(0, 0, number)
		level := week[(date.Weekday()+6)%7]
		j.days = append(j.days, day{date, level})
		if at := slices.IndexFunc(j.mix, func(share choose.Share) bool { return share.Level == level }); at >= 0 {
			j.mix[at].Count++
		} else {
			j.mix = append(j.mix, choose.Share{Level: level, Count: 1})
		}
	}
	slices.SortFunc(j.mix, func(a, b choose.Share) int { return a.Compare(b.Level) })
	return nil
}

// parseWeek reads the levels from Monday on. Without any, it spreads the kind's usual mix over the week.
func (j *Job) parseWeek() (week []choose.Level, err error) {
	kind := j.selection.Recipe.PuzzleKind()
	if usual := j.rules.UsualMix(kind, 15); j.selection.Week == "" && len(usual) < 4 {
		for _, share := range usual.ScaledTo(7) {
			week = append(week, slices.Repeat([]choose.Level{share.Level}, share.Count)...)
		}
		return week, nil
	}
	for key := range strings.SplitSeq(cmp.Or(j.selection.Week, usualWeek), ",") {
		level, err := choose.ParseLevel(key, kind)
		if err != nil {
			return nil, err
		}
		week = append(week, level)
	}
	if len(week) != 7 {
		return nil, fmt.Errorf("it has %d grades, but a week has 7 days: give one for each from Monday on, as in %s", len(week), usualWeek)
	}
	return week, nil
}

// months deals the chapters of a mix out to the days, in no order within a level, and makes a chapter of each month.
func (j *Job) months(byLevel []*part) (months []*part) {
	unused := map[choose.Level][]corpus.Row{}
	for _, chapter := range byLevel {
		j.rules.Shuffle(chapter.rows)
		unused[j.rules.LevelOf(&chapter.rows[0])] = chapter.rows
	}
	for i, today := range j.days {
		if i == 0 || today.date.Day() == 1 {
			month := &part{}
			month.Title, month.Unordered = j.design.Phrases.Date("month", today.date), true
			months = append(months, month)
		}
		row, month := unused[today.level][0], months[len(months)-1]
		row.Date, unused[today.level] = today.date.Format(time.DateOnly), unused[today.level][1:]
		month.rows = append(month.rows, row)
	}
	return months
}
