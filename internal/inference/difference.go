package inference

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Test is the size of a difference, and the chance of seeing one as large where there is none.
type Test struct {
	Effect Estimate
	P      float64
}

// twoSided is the p-value of a difference whose variance is known, after a
// correction for continuity.
func twoSided(difference, correction, variance float64) float64 {
	if variance <= 0 {
		return 1
	}
	return 2 * distuv.UnitNormal.CDF(-max(math.Abs(difference)-correction, 0)/math.Sqrt(variance))
}

// Ranks is the Mann-Whitney test of two samples, given as counts over the same rising
// values. Its effect is Cliff's delta: the chance that a draw from a is the higher
// one, less the chance that it is the lower.
func Ranks(a, b []float64) Test {
	sizeA, sizeB := floats.Sum(a), floats.Sum(b)
	delta, varianceA := dominance(a, b)
	_, varianceB := dominance(b, a)
	observed := varianceA/sizeA + varianceB/sizeB

	size, ties := sizeA+sizeB, 0.0
	for i := range a {
		tied := a[i] + b[i]
		ties += tied * (tied*tied - 1)
	}
	ifAlike := (size + 1 - ties/(size*(size-1))) / (3 * sizeA * sizeB)

	// Cliff's interval stays within -1 and 1. It closes up where a sample never varies,
	// so it is kept as wide as Wilson's for a share of none.
	z := critical()
	low, high := delta, delta
	if room := 1 - delta*delta; observed > 0 {
		margin := z * math.Sqrt(observed*(room*room+z*z*observed))
		low, high = (delta*room-margin)/(room+z*z*observed), (delta*room+margin)/(room+z*z*observed)
	}
	least := z * z / (min(sizeA, sizeB) + z*z)
	effect := Estimate{delta, max(min(low, delta-least), -1), min(max(high, delta+least), 1)}

	// The larger variance guards against a small sample that happens to hold a rare value.
	return Test{effect, twoSided(delta, 1/(sizeA*sizeB), max(ifAlike, observed))}
}

// dominance is the mean and variance, over a, of the share of b below less the share above.
func dominance(a, b []float64) (mean, variance float64) {
	size, below := floats.Sum(b), 0.0
	scores := make([]float64, len(a))
	for i := range a {
		scores[i] = (2*below + b[i] - size) / size
		below += b[i]
	}
	mean, variance = stat.PopMeanVariance(scores, a)
	return mean, max(variance, 0)
}

// Gap is the Kolmogorov-Smirnov test of two samples, given as for Ranks. Unlike that,
// it sees a change of spread. Its effect is the widest gap between the cumulative
// shares. The p-value and the interval are the large-sample bounds, which ties make cautious.
func Gap(a, b []float64) Test {
	places := make([]float64, len(a))
	for i := range places {
		places[i] = float64(i)
	}
	gap := min(stat.KolmogorovSmirnov(places, a, places, b), 1)
	size := 1 / (1/floats.Sum(a) + 1/floats.Sum(b))
	margin := math.Sqrt(math.Log(2/Level) / (2 * size))
	return Test{Estimate{gap, max(gap-margin, 0), min(gap+margin, 1)}, min(2*math.Exp(-2*size*gap*gap), 1)}
}

// Shares is the z-test of two proportions, with Newcombe's interval for their difference.
func Shares(hitsA, trialsA, hitsB, trialsB int64) Test {
	a, b := Share(hitsA, trialsA), Share(hitsB, trialsB)
	difference := a.Value - b.Value
	effect := Estimate{difference, difference - math.Hypot(a.Value-a.Low, b.High-b.Value), difference + math.Hypot(a.High-a.Value, b.Value-b.Low)}
	pooled := float64(hitsA+hitsB) / float64(trialsA+trialsB)
	inverseSize := 1/float64(trialsA) + 1/float64(trialsB)
	observed := a.Value*(1-a.Value)/float64(trialsA) + b.Value*(1-b.Value)/float64(trialsB)
	return Test{effect, twoSided(difference, inverseSize/2, max(pooled*(1-pooled)*inverseSize, observed))}
}

// Evenness tests whether counts, each out of the same trials, all have one chance.
// Its effect is the furthest that a share lies from their mean. The test is the exact
// binomial one, and it and the interval allow for the number of counts.
func Evenness(counts []float64, trials int64) Test {
	n, many := float64(trials), float64(len(counts))
	even, fewest, most := stat.Mean(counts, nil)/n, slices.Min(counts), slices.Max(counts)
	furthest := most
	if even-fewest/n > most/n-even {
		furthest = fewest
	}
	share := wilson(furthest, n, distuv.UnitNormal.Quantile(1-Level/2/many))
	test := Test{Estimate{share.Value - even, share.Low - even, share.High - even}, 1}
	if fewest < most {
		tail := min(distuv.Binomial{N: n, P: even}.CDF(fewest), distuv.Binomial{N: n, P: 1 - even}.CDF(n-most))
		test.P = min(2*many*tail, 1)
	}
	return test
}

// Holm corrects p-values for their number: the chance that any true null hypothesis
// gets one below a level is at most that level, however the tests depend on each other.
func Holm(p []float64) []float64 {
	adjusted := make([]float64, len(p))
	highest := 0.0
	for rank, index := range risingOrder(p) {
		highest = max(highest, min(float64(len(p)-rank)*p[index], 1))
		adjusted[index] = highest
	}
	return adjusted
}
