package wording

import (
	"unicode"
	"unicode/utf8"
)

// Sentence gives words a capital and a full stop. A cell's name, such as r4c7, keeps its small letters.
func Sentence(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	if second, _ := utf8.DecodeRuneInString(words[size:]); size > 0 && !unicode.IsDigit(second) {
		words = string(unicode.ToUpper(first)) + words[size:]
	}
	return words + "."
}
