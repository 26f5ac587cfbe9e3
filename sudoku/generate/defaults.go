package generate

import "ninefold/sudoku"

// shapeDefaults are chosen so that a fair share of the candidates is unique under
// every method. docs/methods.md has the shares.
var shapeDefaults = [...]struct {
	prototype, mask string
	blanks, rounds  int
}{
	sudoku.Sudoku9: {
		prototype: "123456789 456789123 789123456 231564897 564897231 897231564 312645978 645978312 978312645",
		mask:      "100101010 001010100 010000001 100110001 011100100 100100011 001011010 111001010 100100100",
		blanks:    40, rounds: 3,
	},
	sudoku.Sudoku6: {
		prototype: "123456 456123 231564 564231 312645 645312",
		mask:      "101010 010101 100101 011010 110100 001011",
		blanks:    18, rounds: 2,
	},
	sudoku.Sudoku4: {
		prototype: "1234 3412 2143 4321",
		mask:      "0100 0101 1010 0001",
		blanks:    8, rounds: 1,
	},
	sudoku.Latin9: {
		prototype: "123456789 234567891 345678912 456789123 567891234 678912345 789123456 891234567 912345678",
		mask:      "110101010 011010101 101101010 010110101 101011010 010101101 101010110 010101011 101010101",
		blanks:    36, rounds: 2,
	},
	sudoku.Latin6: {
		prototype: "123456 234561 345612 456123 561234 612345",
		mask:      "110101 011010 101101 010110 101011 011001",
		blanks:    16, rounds: 2,
	},
	sudoku.Latin4: {
		prototype: "1234 2341 3412 4123",
		mask:      "1100 0110 0011 1001",
		blanks:    8, rounds: 1,
	},
}

// fewestClues is the proven least number of clues in a puzzle with one solution. For
// the 9 × 9 Latin square no such number is known, so it is the plain bound that all
// digits but one must be given.
var fewestClues = [...]int{
	sudoku.Sudoku9: 17, sudoku.Sudoku6: 8, sudoku.Sudoku4: 4,
	sudoku.Latin9: 8, sudoku.Latin6: 9, sudoku.Latin4: 4,
}
