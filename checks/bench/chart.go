package main

import (
	"fmt"
	"html"
	"slices"
	"strings"
)

// chart draws a bar for each headline ratio, on a white ground so that dark themes show it too.
func chart(comparisons []comparison) string {
	const left, longest, top, pitch = 200.0, 370.0, 70, 27
	headlines := slices.DeleteFunc(slices.Clone(comparisons), func(c comparison) bool { return c.headline == "" })
	highest := 1.0
	for _, c := range headlines {
		highest = max(highest, median(c.ratios()))
	}
	bottom, unit := top+pitch*len(headlines), longest/highest
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 780 %d" width="780" font-family="Helvetica, Arial, sans-serif" font-size="14" fill="#1c2430">
<rect width="100%%" height="100%%" fill="#fff"/>
<text x="16" y="28" font-size="17" font-weight="bold">Times as fast as the fastest peer</text>
<text x="16" y="48" font-size="13" fill="#5b6573">Classic 9 × 9, whole commands on one worker, in CPU time. The pale part of each bar is the peer's speed.</text>
`, bottom+10)
	for i, c := range headlines {
		name, _ := c.against()
		if len(c.parts) > 0 {
			name = fmt.Sprintf("%d programs, times added", len(c.parts))
		}
		y, ratio := top+pitch*i, median(c.ratios())
		fmt.Fprintf(&svg, `<text x="%.0f" y="%d" text-anchor="end">%s</text>`, left-10, y+14, html.EscapeString(c.headline))
		const bar = `<rect x="%.0f" y="%d" width="%.1f" height="18" fill="%s"/>`
		fmt.Fprintf(&svg, bar+bar, left, y, ratio*unit, "#2b5d9b", left, y, unit, "#a9c1e0")
		fmt.Fprintf(&svg, `<text x="%.1f" y="%d"><tspan font-weight="bold">%.1f ×</tspan><tspan dx="8" fill="#5b6573">%s</tspan></text>`+"\n",
			left+max(ratio, 1)*unit+8, y+14, ratio, html.EscapeString(name))
	}
	return svg.String() + "</svg>\n"
}
