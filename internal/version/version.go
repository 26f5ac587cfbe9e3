// Package version names the build, for --version and for the files that it writes.
package version

import "runtime/debug"

// release is set with -ldflags "-X ninefold/internal/version.release=v1.2.3".
var release string

// String is the release, or else what the Go tool recorded of the source.
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
