package runpage

import (
	"math"
	"strconv"
	"strings"

	"ninefold/internal/tally"
	"ninefold/internal/tidy"
	"ninefold/internal/wording"
	"ninefold/report/internal/chart"
	"ninefold/report/internal/look"
	"ninefold/report/internal/phrase"
)

var gradeNames = []string{"easy", "medium", "hard", "expert"}

// distribution is the figure of one measure, with no body if nothing has that measure.
func (r *Report) distribution(measure tally.Measure, caption string) look.Figure {
	metric, title := measure.String(), phrase.Title(measure)
	measured := r.Table.Find(metric, "measured", "")
	if measured == nil {
		return look.Figure{}
	}
	histogram := chart.Histogram{Label: "Histogram of " + strings.ToLower(title), X: chart.Axis{Title: strings.ToLower(title)}}
	bins := r.Table.Select(metric, "count")
	switch measure {
	case tally.Clues, tally.Attempts:
		fillEven(&histogram, bins, 1)
	case tally.Rating:
		fillEven(&histogram, bins, 0.1)
	default:
		fillLog(&histogram, bins)
	}
	switch measure {
	case tally.Loops:
		r.addGrades(&histogram, "loop-edges")
	case tally.Rating:
		r.addGrades(&histogram, "technique-edges")
	}
	if capped := r.Table.Find(metric, "capped", ""); capped != nil {
		histogram.Above = chart.Bin{Name: "capped", Count: capped.Value}
		if measure == tally.Rating {
			histogram.Above.Name = "beyond"
			caption += " Beyond the scale: " + phrase.Value(capped) + "."
		} else {
			caption += " Capped, so with no exact count: " + phrase.Value(capped) + "."
		}
	}
	if median := r.Table.Find(metric, "median", ""); median != nil {
		caption += " Median " + phrase.Value(median) + ", of " + wording.Counted(measured.N, "puzzle.", "puzzles.")
	}
	return look.Figure{Title: title, Body: histogram.SVG(), Caption: caption}
}

// fillEven centres the bars on the values, which are multiples of a unit.
func fillEven(histogram *chart.Histogram, bins tidy.Table, unit float64) {
	for _, bin := range bins {
		name := wording.Number(*bin.BinLow)
		if last := *bin.BinHigh - unit; last > *bin.BinLow+unit/2 {
			name += " to " + wording.Number(last)
		}
		histogram.Bins = append(histogram.Bins, chart.Bin{Low: *bin.BinLow - unit/2, High: *bin.BinHigh - unit/2, Name: name, Count: bin.Value})
	}
	if len(bins) > 0 {
		low, high := histogram.Bins[0].Low, histogram.Bins[len(bins)-1].High
		margin := max((high-low)/30, math.Floor((9*unit-(high-low))/2/unit)*unit)
		histogram.X.Min, histogram.X.Max, histogram.X.Whole = max(low-margin, min(low, unit/2)), high+margin, unit == 1
	}
}

func fillLog(histogram *chart.Histogram, bins tidy.Table) {
	for _, bin := range bins {
		if *bin.BinLow == 0 {
			histogram.Below = chart.Bin{Name: "0", Count: bin.Value}
		} else {
			histogram.Bins = append(histogram.Bins, logBin(bin))
		}
	}
	if count := len(histogram.Bins); count > 0 {
		histogram.X = logAxis(histogram.X.Title, histogram.Bins[0].Low, histogram.Bins[count-1].High)
	}
}

func logBin(bin tidy.Stat) chart.Bin {
	return chart.Bin{Low: *bin.BinLow, High: *bin.BinHigh, Count: bin.Value,
		Name: wording.Number(*bin.BinLow) + " to under " + wording.Number(*bin.BinHigh)}
}

// logAxis spans a decade at least, so that a few values do not look like a spread.
func logAxis(title string, low, high float64) chart.Axis {
	margin := max(1.1, math.Sqrt(10*low/high))
	return chart.Axis{Title: title + " (log scale)", Min: low / margin, Max: high * margin, Log: true}
}

// addGrades marks the edges that a setting of the recipe gives, such as "1.5,2.5,5.0".
func (r *Report) addGrades(histogram *chart.Histogram, setting string) {
	var edges []float64
	for text := range strings.SplitSeq(r.manifest.Recipe.Get(setting), ",") {
		edge, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return
		}
		if !histogram.X.Log {
			edge -= 0.05 // to the left of the bar that is centred on the edge
		}
		edges = append(edges, edge)
	}
	if len(edges) == len(gradeNames)-1 {
		histogram.Edges, histogram.Bands = edges, gradeNames
	}
}
