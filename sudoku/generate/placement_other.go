//go:build !amd64 || purego

package generate

func advance(t *placementTables, path *placementPath, placed int) int {
	return advancePortable(t, path, placed)
}
