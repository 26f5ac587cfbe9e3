package setting

import (
	"fmt"
	"strconv"
	"strings"
)

// ParseRange reads "LO-HI", or one whole number alone.
func ParseRange(text string) (low, high int64, err error) {
	lowText, highText, isRange := strings.Cut(text, "-")
	if !isRange {
		highText = lowText
	}
	low, lowErr := strconv.ParseInt(strings.TrimSpace(lowText), 10, 64)
	high, highErr := strconv.ParseInt(strings.TrimSpace(highText), 10, 64)
	if lowErr != nil || highErr != nil || low > high {
		return 0, 0, fmt.Errorf("%q is not a range: write N or LO-HI, with the lower first", text)
	}
	return low, high, nil
}
