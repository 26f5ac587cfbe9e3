//go:build !purego

package kernel

import "testing"

// The other tests would pass on the portable code too.
func TestArmStartsWithTheNEONStep(t *testing.T) {
	if Active != NEON || Steppers[Active].Lanes == portableLanes {
		t.Errorf("the kernel is %s, with %d lanes", Active, Steppers[Active].Lanes)
	}
}
