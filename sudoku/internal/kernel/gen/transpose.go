package main

import (
	"unsafe"

	"ninefold/sudoku/internal/kernel"
)

// Boards move in and out of the lanes eight words at a time. Each 128-bit part of a
// vector serves its own eight boards, so no shuffle crosses a part:
//
//	vector i, before   | board i: words 0-7  | board i+8: words 0-7 | …
//	vector w, after    | word w: boards 0-7  | word w: boards 8-15  | …
const boardWords = int(unsafe.Sizeof(kernel.Board{})) / 2

// transposeParts transposes the 8 × 8 words in each part of eight vectors, which it overwrites.
func (s isa) transposeParts(rows [8]vector) [8]vector {
	spare := s.vector()
	for range 3 {
		var next [8]vector
		for i := range 4 {
			s.into(spare, interleaveHigh, rows[i], rows[i+4])
			s.update(interleaveLow, rows[i], rows[i+4])
			next[2*i], next[2*i+1], spare = rows[i], spare, rows[i+4]
		}
		rows = next
	}
	return rows
}

// eachEightWords runs a body over the boards that an array points at, and the vectors that hold their words.
func (s isa) eachEightWords(label string, boards, words memory, body func(row func(i int) func(part int) memory, words memory)) {
	offset, words := s.number(0), memory{Base: address(words)}
	row := func(i int) func(part int) memory {
		return func(part int) memory {
			return memory{Base: s.loadScalar(boards.Offset(8*(8*part+i)), 8), Index: offset, Scale: 1}
		}
	}
	repeat(label, boardWords/8, func() {
		body(row, words)
		advance(offset, partBytes)
		advance(words.Base, 8*s.bytes)
	})
}

func (s isa) loadBoards(boards, words memory) {
	s.eachEightWords("loadBoards", boards, words, func(row func(int) func(int) memory, words memory) {
		var rows [8]vector
		for i := range rows {
			rows[i] = s.loadParts(row(i))
		}
		for i, word := range s.transposeParts(rows) {
			s.store(word, words.Offset(i*s.bytes))
		}
	})
}

func (s isa) storeBoards(boards, words memory) {
	s.eachEightWords("storeBoards", boards, words, func(row func(int) func(int) memory, words memory) {
		var rows [8]vector
		for i := range rows {
			rows[i] = s.load(words.Offset(i * s.bytes))
		}
		for i, board := range s.transposeParts(rows) {
			s.storeParts(board, row(i))
		}
	})
}
