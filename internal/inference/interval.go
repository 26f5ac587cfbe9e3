// Package inference turns counts into estimates with 95% confidence intervals, and
// tests differences between samples.
package inference

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Level is the chance of a false alarm that the intervals and tests allow.
const Level = 0.05

func critical() float64 { return distuv.UnitNormal.Quantile(1 - Level/2) }

// Estimate is a value and its interval. A bound that the sample cannot give is NaN.
type Estimate struct{ Value, Low, High float64 }

func unbounded(value float64) Estimate { return Estimate{value, math.NaN(), math.NaN()} }

// Share estimates a proportion, with Wilson's interval. That leaves out too many of the
// proportions that give only a few hits or misses, so there it reaches Poisson's bound.
func Share(hits, trials int64) Estimate {
	const few = 3
	n := float64(trials)
	estimate := wilson(float64(hits), n, critical())
	least := func(count int64) float64 { return distuv.Gamma{Alpha: float64(count), Beta: n}.Quantile(Level) }
	if hits > 0 && hits <= few {
		estimate.Low = min(estimate.Low, least(hits))
	}
	if misses := trials - hits; misses > 0 && misses <= few {
		estimate.High = max(estimate.High, 1-least(misses))
	}
	return estimate
}

func wilson(hits, n, z float64) Estimate {
	share := hits / n
	centre := (share + z*z/(2*n)) / (1 + z*z/n)
	margin := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n)) / (1 + z*z/n)
	estimate := Estimate{share, centre - margin, centre + margin}
	if hits == 0 {
		estimate.Low = 0
	}
	if hits == n {
		estimate.High = 1
	}
	return estimate
}

// Mean puts Student's interval around the mean of n values.
func Mean(mean, variance float64, n int64) Estimate {
	if n < 2 {
		return unbounded(mean)
	}
	t := distuv.StudentsT{Sigma: 1, Nu: float64(min(n-1, 100_000))}.Quantile(1 - Level/2)
	margin := t * math.Sqrt(max(variance, 0)/float64(n))
	return Estimate{mean, mean - margin, mean + margin}
}

// fewForLongTails is the sample below which no upper bound on the mean of loop counts held in simulations.
const fewForLongTails = 100

// SkewedMean puts an interval around the mean of rising values that each occur weights times.
// Student's is too short on the side of a long tail: a sample that lacks the rare large values
// has both too low a mean and too low a variance. So on either side the interval reaches as
// far as Hall's correction for skewness would, had the most extreme value come once more.
// A small sample that spans a factor of ten gets no upper bound.
func SkewedMean(mean float64, values, weights []float64) Estimate {
	n := floats.Sum(weights)
	estimate := Mean(mean, stat.Variance(values, weights), int64(n))
	if n < 2 || len(values) < 2 {
		return estimate
	}
	reach := func(extreme int, side float64) float64 {
		more := slices.Clone(weights)
		more[extreme]++
		centre, deviation := stat.MeanStdDev(values, more)
		a := side * stat.Moment(3, values, more) / math.Pow(deviation, 3) / (3 * math.Sqrt(n))
		errors := critical()
		if a > 1e-9 { // at most the point where Hall's cubic turns, past which more skewness would shorten it
			errors = (1 - math.Cbrt(max(1-3*a*(errors+a/2), 0))) / a
			errors = max(errors, critical())
		}
		return mean + centre - stat.Mean(values, weights) + side*errors*deviation/math.Sqrt(n)
	}
	estimate.Low, estimate.High = min(estimate.Low, reach(0, -1)), max(estimate.High, reach(len(values)-1, 1))
	if n < fewForLongTails && values[len(values)-1] >= 10*max(values[0], 1) {
		estimate.High = math.NaN()
	}
	return estimate
}

// GeometricMean suits timings, whose errors multiply. The values are above 0.
func GeometricMean(values []float64) Estimate {
	logs := make([]float64, len(values))
	for i, value := range values {
		logs[i] = math.Log(value)
	}
	mean, variance := stat.MeanVariance(logs, nil)
	return Mean(mean, variance, int64(len(logs))).exp()
}

func (e Estimate) exp() Estimate {
	return Estimate{math.Exp(e.Value), math.Exp(e.Low), math.Exp(e.High)}
}

// QuantileRanks gives the ranks, from 1, of a quantile of n values and of its
// interval's ends. An end outside 1 to n means that the sample is too small for it.
func QuantileRanks(share float64, n int64) (rank, low, high int64) {
	centre := share * float64(n)
	margin := critical() * math.Sqrt(centre*(1-share))
	return max(int64(math.Ceil(centre-1e-9)), 1), int64(math.Floor(centre + 0.5 - margin)), int64(math.Ceil(centre + 0.5 + margin))
}
