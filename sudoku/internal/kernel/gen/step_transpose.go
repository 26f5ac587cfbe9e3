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

// mover moves boards, from a word of theirs on, between their places and the frame.
type mover struct {
	isa
	boards memory // the pointers
	offset scalar // into each board
	words  memory // in the frame
}

func (m mover) board(lane int) memory {
	return memory{Base: m.loadScalar(m.boards.Offset(8*lane), 8), Index: m.offset, Scale: 1}
}

// parts are the boards that share a vector with board i.
func (m mover) parts(i int) func(part int) memory {
	return func(part int) memory { return m.board(8*part + i) }
}

func (m mover) word(index int) memory { return m.words.Offset(index * m.bytes) }

// move covers whole boards. AVX-512 takes sixteen words at a time, as far as they go.
func (s isa) move(label string, boards, frame memory, eight, sixteen func(mover)) {
	m := mover{s, boards, s.number(0), memory{Base: address(frame)}}
	by := func(words int, body func(mover)) {
		repeat(label, boardWords/words, func() {
			body(m)
			advance(m.offset, 2*words)
			advance(m.words.Base, words*s.bytes)
		})
	}
	if s == avx512 {
		by(16, sixteen)
		eight(m)
	} else {
		by(8, eight)
	}
}

func (s isa) loadBoards(boards, frame memory) {
	s.move("loadBoards", boards, frame, mover.loadEight, mover.loadSixteen)
}

func (s isa) storeBoards(boards, frame memory) {
	s.move("storeBoards", boards, frame, mover.storeEight, mover.storeSixteen)
}

func (m mover) loadEight() {
	var rows [8]vector
	for i := range rows {
		rows[i] = m.loadParts(m.parts(i))
	}
	m.storeWords(rows, 0)
}

func (m mover) storeWords(rows [8]vector, firstWord int) {
	for i, word := range m.transposeParts(rows) {
		m.store(word, m.word(firstWord+i))
	}
}

func (m mover) storeEight() {
	var rows [8]vector
	for i := range rows {
		rows[i] = m.load(m.word(i))
	}
	for i, board := range m.transposeParts(rows) {
		m.storeParts(board, m.parts(i))
	}
}

// loadSixteen loads two parts of a board at once, and then sorts the parts.
func (m mover) loadSixteen() {
	twoBoards := func(lane int) vector {
		both := m.vector()
		asm.VBROADCASTI64X4(m.board(lane), both)
		asm.VINSERTI64X4(operand.U8(1), m.board(lane+8), both, both)
		return both
	}
	var earlier, later [8]vector
	for i := range 8 {
		low, high := twoBoards(i), twoBoards(i+16)
		earlier[i], later[i] = m.vector(), m.vector()
		asm.VSHUFI64X2(operand.U8(0b10_00_10_00), high, low, earlier[i])
		asm.VSHUFI64X2(operand.U8(0b11_01_11_01), high, low, later[i])
	}
	m.storeWords(earlier, 0)
	m.storeWords(later, 8)
}

// storeSixteen puts the parts of words w and w+8 side by side as it loads them, so that
// it can store two parts of a board at once.
func (m mover) storeSixteen() {
	oddParts := asm.K()
	asm.KMOVW(m.number(0b11_00_11_00).As32(), oddParts)
	for half := range 2 {
		var rows [8]vector
		for i := range rows {
			rows[i] = m.load(m.word(i).Offset(half * partBytes))
			asm.VMOVDQU64(m.word(i+8).Offset((half-1)*partBytes), oddParts, rows[i])
		}
		for i, both := range m.transposeParts(rows) {
			asm.VMOVDQU64(both.AsY(), m.board(8*half+i))
			asm.VEXTRACTI64X4(operand.U8(1), both, m.board(8*half+16+i))
		}
	}
}
