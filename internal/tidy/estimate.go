package tidy

import (
	"math"

	"ninefold/internal/inference"
	"ninefold/internal/tally"
)

// Count is a row that holds a count out of n.
func Count(metric, category string, count, n int64) Stat {
	return Stat{Metric: metric, Statistic: "count", Category: category, Value: float64(count), N: n}
}

// Share is a row that holds a proportion of n, which is not 0.
func Share(metric, category string, count, n int64) Stat {
	return Estimated(metric, "share", inference.Share(count, n), n).In(category, "")
}

// Estimated is a row that holds an estimate from a sample of n.
func Estimated(metric, statistic string, estimate inference.Estimate, n int64) Stat {
	bound := func(value float64) *float64 {
		if math.IsNaN(value) || math.IsInf(value, 0) {
			return nil
		}
		return &value
	}
	return Stat{Metric: metric, Statistic: statistic, Value: estimate.Value, Low: bound(estimate.Low), High: bound(estimate.High), N: n}
}

// In is the row with a category and a subcategory.
func (s Stat) In(category, subcategory string) Stat {
	s.Category, s.Subcategory = category, subcategory
	return s
}

// Variety gives the number of different items and of repeats. Only estimates have an interval.
func Variety(metric string, items *tally.Distinct) Table {
	if items.Total == 0 {
		return nil
	}
	repeats, low, high := items.Repeats()
	if items.Exact() {
		low, high = math.NaN(), math.NaN()
	}
	total := float64(items.Total)
	return Table{
		Estimated(metric, "different", inference.Estimate{Value: total - repeats, Low: total - high, High: total - low}, items.Total),
		Estimated(metric, "repeats", inference.Estimate{Value: repeats, Low: low, High: high}, items.Total),
	}
}
