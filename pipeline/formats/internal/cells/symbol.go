package cells

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"ninefold/sudoku"
)

// Symbol is a cell as it was written: a character, or the value of a number from 10 to 25.
// What it means depends on the rest of its grid.
type Symbol = rune

// Blank stands for each of the usual blanks but '0', which in one alphabet is a digit.
const Blank = '.'

// Of is the symbol of a character.
func Of(char rune) Symbol {
	if char == '_' || char == '*' || char == '-' || char == 'X' || char == 'x' {
		return Blank
	}
	return char
}

// Usual reports whether a symbol is a cell wherever it stands: a digit or a blank.
func Usual(symbol Symbol) bool { return symbol == Blank || symbol >= '0' && symbol <= '9' }

// Large reports whether a symbol is a cell in a grid larger than 9 × 9 only: a number or a letter.
func Large(symbol Symbol) bool { return symbol < ' ' || symbol|0x20 >= 'a' && symbol|0x20 <= 'p' }

// Single reads a field that holds one symbol, as sheets, arrays and data frames spell it.
func Single(field []byte) (Symbol, bool) {
	if len(field) == 1 && field[0] > ' ' {
		return Of(rune(field[0])), true
	}
	field = bytes.TrimSpace(field)
	if char, length := utf8.DecodeRune(field); length == len(field) && length > 0 {
		return Of(char), char >= ' '
	}
	switch string(field) {
	case "", "-1", "-1.0", "..", "--", "__", "null", "NULL", "None", "nan", "NaN", "NA":
		return Blank, true
	}
	if len(field) > 30 || !isDigit(field[0]) || len(field) > 4 && !bytes.ContainsRune(field, '+') {
		return 0, false
	}
	text := strings.Replace(string(field), ",", ".", 1)
	whole, _, _ := strings.Cut(text, ".")
	number, err := strconv.ParseFloat(text, 64)
	return numberSymbol(int(number)), err == nil && (len(whole) <= 2 || len(text) > 4) && number <= 25 && number == float64(int(number))
}

// IsSingle reports whether a field holds one symbol.
func IsSingle(field []byte) bool {
	_, single := Single(field)
	return single
}

func numberSymbol(number int) Symbol {
	if number < 10 {
		return '0' + Symbol(number)
	}
	return Symbol(number)
}

func isDigit(char byte) bool { return char-'0' <= 9 }

// markBlanks puts Blank for the usual blanks or, in a grid that has none, for any one other symbol.
func markBlanks(symbols []Symbol, size int) {
	odd, count, written := Symbol(0), 0, false
	for cell := range symbols {
		symbol := Of(symbols[cell])
		symbols[cell], written = symbol, written || symbol == Blank || symbol == '0' && size <= 9
		if !Usual(symbol) && symbol > ' ' && (size <= 9 || !Large(symbol)) && (count == 0 || symbol == odd) {
			odd, count = symbol, count+1
		}
	}
	for cell, symbol := range symbols {
		if symbol == odd && count >= 4 && !written { // fewer are slips of the finger
			symbols[cell] = Blank
		}
	}
}

// SymbolError is a cell, counted from 0, that holds nothing of its grid's alphabet.
type SymbolError struct {
	Cell   int
	Symbol Symbol
}

func (e *SymbolError) Error() string {
	return fmt.Sprintf("has '%s' as cell %d, which is neither a digit nor a blank", strings.Trim(strconv.Quote(Spell(e.Symbol)), `"`), e.Cell+1)
}

// Spell undoes Single.
func Spell(symbol Symbol) string {
	if symbol < ' ' {
		return strconv.Itoa(int(symbol))
	}
	return string(symbol)
}

// Excerpt quotes the start of some text for a message.
func Excerpt(text []byte) string {
	if runes := bytes.Runes(text[:min(len(text), 200)]); len(runes) > 30 {
		return fmt.Sprintf("%q", string(runes[:27])+"...")
	}
	return fmt.Sprintf("%q", text)
}

// alphabetOf tells the first symbol of a large grid's alphabet: '1', '0' or 'A'.
func (p *Parser) alphabetOf(symbols []Symbol, size int) (byte, error) {
	var counts [utf8.RuneSelf]int
	var digits, numbers, lastLetter Symbol
	for _, symbol := range symbols {
		symbol = min(unicode.ToUpper(symbol), unicode.MaxASCII)
		switch counts[symbol]++; {
		case symbol < ' ':
			numbers++
		case Large(symbol):
			lastLetter = max(lastLetter, symbol)
		case symbol >= '1' && symbol <= '9':
			digits++
		}
	}
	top, zeros := Symbol(sudoku.Digit(size).Symbol()), counts['0']
	switch {
	case p.alphabet != 0:
		return p.alphabet, nil
	case digits == 0 && lastLetter > top:
		p.settled = 'A'
	case counts[top]+counts[size] > 0 || zeros > size:
		p.settled = '1'
	case zeros > 0 && counts[Blank] > 0 || zeros == size:
		p.settled = '0'
	case numbers > 0 || lastLetter == 0 || p.stated.Size != 0 || p.stated.Rules != "":
		return '1', nil
	case p.settled == 0:
		return 0, fmt.Errorf("is a %d × %[1]d grid with neither 0 nor %c as a digit, which leaves its alphabet open: give --alphabet 1-%[2]c, 0-%c or A-%c",
			size, top, top-1, top+9)
	}
	return p.settled, nil
}

// digitOf is above every size for a symbol that is not in the alphabet.
func digitOf(symbol Symbol, alphabet byte) sudoku.Digit {
	const order = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	place := strings.IndexRune(order, unicode.ToUpper(symbol))
	if symbol < ' ' {
		place = int(symbol)
	}
	if symbol == Blank || symbol == '0' && alphabet != '0' {
		return 0
	} else if place -= strings.IndexByte(order, alphabet); place < 0 {
		return sudoku.MaxSize + 1
	}
	return sudoku.Digit(place + 1)
}
