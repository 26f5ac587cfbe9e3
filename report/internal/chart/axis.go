package chart

import (
	"math"

	"ninefold/internal/wording"
)

// Axis is a range of values and the way to label it.
type Axis struct {
	Title    string
	Min, Max float64
	Log      bool
	Whole    bool                       // no ticks between whole numbers
	Format   func(value float64) string // nil for Brief
}

// Brief writes a round number short: 2.5, 500, 10k, 1M.
func Brief(value float64) string {
	suffixes := []string{"", "k", "M", "G", "T", "P", "E"}
	for ; math.Abs(value) >= 999.999 && len(suffixes) > 1; suffixes = suffixes[1:] {
		value /= 1000
	}
	return wording.Number(value) + suffixes[0]
}

// Percent labels an axis of shares.
func Percent(share float64) string { return wording.Number(100*share) + "%" }

// scale places an axis's values between two coordinates.
type scale struct {
	Axis
	from, to float64
}

func (a Axis) between(from, to float64) scale {
	if a.Max <= a.Min {
		a.Max = a.Min + 1
	}
	if a.Format == nil {
		a.Format = Brief
	}
	return scale{a, from, to}
}

func (s scale) at(value float64) float64 {
	value = min(max(value, s.Min), s.Max)
	part := (value - s.Min) / (s.Max - s.Min)
	if s.Log {
		part = math.Log(value/s.Min) / math.Log(s.Max/s.Min)
	}
	return s.from + part*(s.to-s.from)
}

// ticks are round values that lie at least about spacing apart.
func (s scale) ticks(spacing float64) (ticks []float64) {
	room := max(math.Abs(s.to-s.from)/spacing, 2)
	add := func(value float64) {
		if slack := 1e-9 * math.Abs(value); value >= s.Min-slack && value <= s.Max+slack {
			ticks = append(ticks, value)
		}
	}
	if s.Log && s.Max >= 5*s.Min {
		decades := math.Log10(s.Max / s.Min)
		for power := math.Floor(math.Log10(s.Min)); power <= math.Log10(s.Max)+1e-9; power += math.Ceil(decades / room) {
			add(math.Pow(10, power))
			if 3*decades <= room {
				add(2 * math.Pow(10, power))
				add(5 * math.Pow(10, power))
			} else if 2*decades <= room {
				add(3 * math.Pow(10, power))
			}
		}
		return ticks
	}
	step := roundUp((s.Max - s.Min) / room)
	if s.Whole {
		step = max(step, 1)
	}
	for index := math.Floor(s.Min / step); index*step <= s.Max+step/2; index++ {
		add(index * step)
	}
	return ticks
}

// crowded tells whether two neighbours' labels would touch.
func (s scale) crowded(ticks []float64) bool {
	for i := 1; i < len(ticks); i++ {
		if s.at(ticks[i])-s.at(ticks[i-1]) < (textWidth(s.Format(ticks[i-1]))+textWidth(s.Format(ticks[i])))/2+4 {
			return true
		}
	}
	return false
}

// roundUp is the least of 1, 2 and 5 times a power of ten that is not below a value.
func roundUp(value float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(value)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= value*(1-1e-9) {
			return factor * power
		}
	}
	return 10 * power
}

// bottomRoom is the height that the ticks and title of a horizontal axis take.
const bottomRoom = 38

func (c *canvas) bottomAxis(x scale, y float64) {
	c.line("axis", x.from, y, x.to, y)
	spacing := max(32, textWidth(x.Format(roundUp(x.Max)))+6)
	if x.Log { // its widest label need not be its last
		spacing = max(spacing, 38)
	}
	ticks := x.ticks(spacing)
	for x.crowded(ticks) && len(ticks) > 2 {
		spacing *= 1.1
		fewer := x.ticks(spacing)
		if len(fewer) < 2 || spacing > x.to-x.from {
			break
		}
		ticks = fewer
	}
	for _, tick := range ticks {
		c.line("axis", x.at(tick), y, x.at(tick), y+4)
		c.text("quiet middle", x.at(tick), y+13, x.Format(tick))
	}
	c.text("quiet middle", (x.from+x.to)/2, y+29, x.Title)
}

// leftAxis draws guides across the plot, and sets its title above the ticks.
func (c *canvas) leftAxis(y scale, left, right float64) {
	for _, tick := range y.ticks(24) {
		c.line("guide", left, y.at(tick), right, y.at(tick))
		c.text("quiet end", left-5, y.at(tick), y.Format(tick))
	}
	c.text("quiet start", 0, 6, y.Title)
}
