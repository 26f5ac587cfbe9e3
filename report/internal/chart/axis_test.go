package chart

import (
	"regexp"
	"strconv"
	"testing"
)

func TestLabelsOfALogAxisStayApart(t *testing.T) {
	label := regexp.MustCompile(`x="([\d.]+)"[^>]*>([^<]+ µs)<`)
	duration := func(value float64) string { // the axis's end has a shorter label than its ticks
		if value >= 1000 {
			return "1 ms"
		}
		return Brief(value) + " µs"
	}
	for width := 130.0; width < 300; width += 5 {
		var c canvas
		c.bottomAxis(Axis{Min: 6, Max: 560, Log: true, Format: duration}.between(0, width), 0)
		labels, end := label.FindAllStringSubmatch(c.String(), -1), -100.0
		if len(labels) < 2 {
			t.Errorf("an axis of %g has %d labels", width, len(labels))
		}
		for _, found := range labels {
			middle, _ := strconv.ParseFloat(found[1], 64)
			if middle-textWidth(found[2])/2 < end+2 {
				t.Errorf("on an axis of %g, %s touches the label before it", width, found[2])
			}
			end = middle + textWidth(found[2])/2
		}
	}
}
