package inference

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// Spearman is the rank correlation of pairs that each occur weights times (nil for once),
// with Bonett and Wright's interval. It is false when either side never varies.
func Spearman(x, y, weights []float64) (Estimate, bool) {
	if weights == nil {
		weights = slices.Repeat([]float64{1}, len(x))
	}
	return Order(x).Spearman(Order(y), weights)
}

// Ordered are values that have been sorted once for many correlations.
type Ordered struct {
	values []float64
	rising []int
}

// Order keeps the values, and does not change them.
func Order(values []float64) Ordered { return Ordered{values, risingOrder(values)} }

// Spearman is as the function. A weight of 0 leaves a pair out.
func (x Ordered) Spearman(y Ordered, weights []float64) (Estimate, bool) {
	n := floats.Sum(weights)
	if n < 3 || !x.varies(weights) || !y.varies(weights) {
		return Estimate{}, false
	}
	rho := max(-1, min(1, stat.Correlation(x.midranks(weights), y.midranks(weights), weights)))
	if n < 10 {
		return unbounded(rho), true
	}
	margin := critical() * math.Sqrt((1+rho*rho/2)/(n-3))
	return Estimate{rho, math.Tanh(math.Atanh(rho) - margin), math.Tanh(math.Atanh(rho) + margin)}, true
}

func (x Ordered) varies(weights []float64) bool {
	first := slices.IndexFunc(weights, func(weight float64) bool { return weight > 0 })
	for i, value := range x.values {
		if weights[i] > 0 && value != x.values[first] {
			return true
		}
	}
	return false
}

// midranks gives tied values the mean of the ranks that they share.
func (x Ordered) midranks(weights []float64) []float64 {
	ranks := make([]float64, len(x.values))
	below := 0.0
	for start, end := 0, 0; start < len(x.rising); start = end {
		tied := 0.0
		for ; end < len(x.rising) && x.values[x.rising[end]] == x.values[x.rising[start]]; end++ {
			tied += weights[x.rising[end]]
		}
		for _, index := range x.rising[start:end] {
			ranks[index] = below + (tied+1)/2
		}
		below += tied
	}
	return ranks
}

func risingOrder(values []float64) []int {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(values[a], values[b]) })
	return order
}
