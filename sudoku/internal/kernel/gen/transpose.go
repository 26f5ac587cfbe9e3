package main

import (
	"unsafe"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"

	"ninefold/sudoku/internal/kernel"
)

// Boards move in and out of the lanes eight words at a time. Each 128-bit part of a
// vector serves its own eight boards, so no shuffle crosses a part:
//
//	vector i, before   | board i: words 0-7  | board i+8: words 0-7 | …
//	vector w, after    | word w: boards 0-7  | word w: boards 8-15  | …
const (
	boardBytes = int(unsafe.Sizeof(kernel.Board{}))
	boardWords = boardBytes / 2
	partBytes  = 16
)

// transposeParts transposes the 8 × 8 words in each part of eight vectors, which it overwrites.
func (s isa) transposeParts(rows [8]vector) [8]vector {
	spare := s.vector()
	for range 3 {
		var next [8]vector
		for i := range 4 {
			asm.VPUNPCKHWD(rows[i+4], rows[i], spare)
			asm.VPUNPCKLWD(rows[i+4], rows[i], rows[i])
			next[2*i], next[2*i+1], spare = rows[i], spare, rows[i+4]
		}
		rows = next
	}
	return rows
}

// gatherParts loads a vector's parts from places that lie stride bytes apart.
func (s isa) gatherParts(from memory, stride int) vector {
	result := s.vector()
	asm.VMOVDQU(from, result.AsX())
	for part := 1; part < s.bytes/partBytes; part++ {
		if s == avx512 {
			asm.VINSERTI32X4(operand.U8(part), from.Offset(part*stride), result, result)
		} else {
			asm.VINSERTI128(operand.U8(part), from.Offset(part*stride), result, result)
		}
	}
	return result
}

func (s isa) scatterParts(value vector, to memory, stride int) {
	asm.VMOVDQU(value.AsX(), to)
	for part := 1; part < s.bytes/partBytes; part++ {
		if s == avx512 {
			asm.VEXTRACTI32X4(operand.U8(part), value, to.Offset(part*stride))
		} else {
			asm.VEXTRACTI128(operand.U8(part), value, to.Offset(part*stride))
		}
	}
}

// eachEightWords runs a body over the boards' words and the vectors that hold them.
func (s isa) eachEightWords(label string, boards, words memory, body func(boards, words memory)) {
	boards, words = memory{Base: address(boards)}, memory{Base: address(words)}
	repeat(label, boardWords/8, func() {
		body(boards, words)
		advance(boards.Base, partBytes)
		advance(words.Base, 8*s.bytes)
	})
}

func (s isa) loadBoards(boards, words memory) {
	s.eachEightWords("loadBoards", boards, words, func(boards, words memory) {
		var rows [8]vector
		for i := range rows {
			rows[i] = s.gatherParts(boards.Offset(i*boardBytes), 8*boardBytes)
		}
		for i, word := range s.transposeParts(rows) {
			s.store(word, words.Offset(i*s.bytes))
		}
	})
}

func (s isa) storeBoards(boards, words memory) {
	s.eachEightWords("storeBoards", boards, words, func(boards, words memory) {
		var rows [8]vector
		for i := range rows {
			rows[i] = s.load(words.Offset(i * s.bytes))
		}
		for i, board := range s.transposeParts(rows) {
			s.scatterParts(board, boards.Offset(i*boardBytes), 8*boardBytes)
		}
	})
}
