// Package configs holds the presets that --config takes by name: one folder per
// command, and one TOML file per preset, whose first line says what it is for.
package configs

import "embed"

// Presets holds the files COMMAND/NAME.toml.
//
//go:embed */*.toml
var Presets embed.FS
