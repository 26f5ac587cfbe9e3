//go:build !purego

package kernel

import "runtime"

// assembly is the architecture whose assembly is built, if it has any.
const assembly = runtime.GOARCH
