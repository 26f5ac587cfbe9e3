package typeface

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"

	"ninefold/internal/wording"
	"ninefold/report/book/internal/asset"
)

const mostFontBytes = 64 << 20

// Load reads a publisher's fonts. The text names a file, which brings the rest of its family
// from its folder; several files, separated by commas; a folder of one family; or an installed family.
func Load(text string) (family Family, err error) {
	paths, err := findFonts(text)
	if err != nil {
		return family, err
	}
	for _, path := range paths {
		file, err := asset.Read(path, mostFontBytes)
		var font *Font
		if err == nil {
			font, err = Parse(file)
		}
		if err != nil && path != text {
			return family, fmt.Errorf("%s: %w", path, err)
		} else if err != nil {
			return family, err
		}
		if family.own[font.Face] == nil {
			font.Path, family.own[font.Face] = path, font
		}
	}
	return family, nil
}

// Own lists the publisher's fonts.
func (f Family) Own() []*Font {
	return slices.DeleteFunc(f.own[:], func(font *Font) bool { return font == nil })
}

func findFonts(text string) (paths []string, err error) {
	info, err := os.Stat(text)
	switch {
	case err == nil && info.IsDir():
		families := familiesIn(text, true)
		if names := slices.Sorted(maps.Keys(families)); len(names) != 1 {
			return nil, fmt.Errorf("it holds %s: name a .ttf file, which brings the rest of its family", wording.Counted(int64(len(names)), "font family", "font families"))
		}
		return slices.Concat(slices.Collect(maps.Values(families))...), nil
	case err == nil:
		others := familiesIn(filepath.Dir(text), false)[familyOf(text)]
		return append([]string{text}, slices.DeleteFunc(others, func(path string) bool { return path == filepath.Clean(text) })...), nil
	case strings.Contains(text, ","):
		for path := range strings.SplitSeq(text, ",") {
			paths = append(paths, strings.TrimSpace(path))
		}
		return paths, nil
	}
	home, _ := os.UserHomeDir() // without one, the folders below it are just not found
	for _, folder := range []string{home + "/.local/share/fonts", home + "/.fonts", home + "/Library/Fonts", home + "/AppData/Local/Microsoft/Windows/Fonts",
		"/usr/local/share/fonts", "/usr/share/fonts", "/Library/Fonts", "/System/Library/Fonts", os.Getenv("WINDIR") + "/Fonts"} {
		if paths = familiesIn(folder, true)[strings.ToLower(text)]; paths != nil {
			return paths, nil
		}
	}
	return nil, errors.New("there is no such file, and no installed TrueType family has that name: give the path of a .ttf file")
}

// familiesIn lists a folder's .ttf files by family. What cannot be read is of no family.
func familiesIn(folder string, withSubfolders bool) map[string][]string {
	families := map[string][]string{}
	fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && !withSubfolders {
			return fs.SkipDir
		}
		if path := filepath.Join(folder, name); strings.EqualFold(filepath.Ext(name), ".ttf") {
			if family := familyOf(path); family != "" {
				families[family] = append(families[family], path)
			}
		}
		return nil
	})
	return families
}

// familyOf is the name that a font shares with its bold and italic, in small letters, or empty.
func familyOf(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	font, err := sfnt.ParseReaderAt(file)
	if err != nil {
		return ""
	}
	name, _ := font.Name(nil, sfnt.NameIDFamily)
	return strings.ToLower(name)
}
