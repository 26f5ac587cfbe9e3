package typeface

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"
)

func TestWrapping(t *testing.T) {
	var fonts Family
	width := fonts.Width(Sans, "one two three")
	for text, want := range map[string][]string{
		"one two three four":      {"one two three", "four"},
		"one\n\ntwo":              {"one", "", "two"},
		"one two three\u00a0four": {"one two", "three\u00a0four"},
		"one two <b>x</b>":        {"one two", "<b>x</b>"},
		strings.Repeat("m", 9):    {"mmmmmmm", "mm"},
		"":                        nil,
	} {
		if got := fonts.Wrap(Sans, text, width); !slices.Equal(got, want) {
			t.Errorf("%q wraps to %q, want %q", text, got, want)
		}
	}
	if got := fonts.Balance(Sans, "one two three four", width); !slices.Equal(got, []string{"one two", "three four"}) {
		t.Errorf("the balanced lines are %q", got)
	}
	if kerned, apart := fonts.Width(Sans, "AV"), fonts.Width(Sans, "A")+fonts.Width(Sans, "V"); kerned >= apart {
		t.Errorf("AV takes %v ems, and its letters %v", kerned, apart)
	}
}

func TestTextThatWouldMisprintIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"a 数": `"数" (U+6570): name a TrueType font that has it with --font`, "😀": "U+1F600", "שלום": "right to left", "सुडोकू": "joins its letters",
		"a\x00": "control character", "K\xe4se": "UTF-8",
	} {
		if err := (Family{}).Check(Clean(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
	if err := (Family{}).Check(Clean("Ka\u0308se\tΩ\r\nЖ – Việt")); err != nil {
		t.Error(err)
	}
}

func TestUnusableFontsAreRefused(t *testing.T) {
	whole := Sans.BuiltIn().File
	restricted := bytes.Clone(whole)
	table := binary.BigEndian.Uint32(whole[bytes.Index(whole, []byte("OS/2"))+8:])
	binary.BigEndian.PutUint16(restricted[table+8:], 2)
	for want, file := range map[string][]byte{
		"not a TrueType": nil, "not a TrueType font": whole[:5000], "PostScript": []byte("OTTO...."), "collection": []byte("ttcf...."), "forbid": restricted,
	} {
		if _, err := Parse(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
