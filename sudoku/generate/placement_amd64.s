//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define tables SI
#define at DI
#define choicesLow R8
#define choicesHigh R9
#define openLow R10
#define openHigh R11
#define random R12
#define lacking R13

// func advanceBMI2(t *placementTables, path *placementPath, placed int) int
TEXT ·advanceBMI2(SB), NOSPLIT, $0-32
	MOVQ  t+0(FP), tables
	MOVQ  placed+16(FP), at
	MOVQ  at, ret+24(FP)
	IMULQ $placement__size, at
	ADDQ  path+8(FP), at
	MOVQ  placement_choices(at), choicesLow
	MOVQ  placement_choices+8(at), choicesHigh
	MOVQ  placement_open(at), openLow
	MOVQ  placement_open+8(at), openHigh
	MOVQ  placement_random(at), random
	MOVL  placement_lacking(at), lacking
	JMP   test

draw:
	// DX = random.next()
	MOVQ  $0x9e3779b97f4a7c15, AX
	ADDQ  AX, random
	MOVQ  random, DX
	SHRQ  $30, DX
	XORQ  random, DX
	MOVQ  $0xbf58476d1ce4e5b9, AX
	IMULQ AX, DX
	MOVQ  DX, AX
	SHRQ  $27, AX
	XORQ  AX, DX
	MOVQ  $0x94d049bb133111eb, AX
	IMULQ AX, DX
	MOVQ  DX, AX
	SHRQ  $31, AX
	XORQ  AX, DX

	// BX = the choices in the low word, CX = all choices, DX = n, R14 = its fraction
	POPCNTQ choicesLow, BX
	POPCNTQ choicesHigh, CX
	ADDQ    BX, CX
	MULXQ   CX, R14, DX
	CMPQ    R14, CX
	JCS     testBias

drawn:
	// CX, AX = the low and high word of the set of the nth choice alone
	MOVL    $1, AX
	SHLXQ   DX, AX, CX
	PDEPQ   choicesLow, CX, CX
	SUBQ    BX, DX
	SHLXQ   DX, AX, AX
	PDEPQ   choicesHigh, AX, AX
	MOVL    $0, BX
	MOVL    $const_lowCells, DX
	CMOVQCC BX, CX
	CMOVQCS BX, AX
	CMOVQCS BX, DX

	XORQ   CX, choicesLow
	XORQ   AX, choicesHigh
	MOVQ   choicesLow, placement_choices(at)
	MOVQ   choicesHigh, placement_choices+8(at)
	ANDNQ  placement_empty(at), CX, choicesLow
	ANDNQ  placement_empty+8(at), AX, choicesHigh
	ORQ    CX, AX
	TZCNTQ AX, AX
	ADDQ   DX, AX
	MOVB   AX, placement_cell(at)
	MOVQ   random, placement_random(at)

	// The next placement. Its choices are now all empty cells, which is right for a new digit.
	ADDQ  $placement__size, at
	INCQ  ret+24(FP)
	MOVQ  choicesLow, placement_empty(at)
	MOVQ  choicesHigh, placement_empty+8(at)
	DECL  lacking
	JZ    newDigit
	ADDQ  AX, AX
	MOVQ  placementTables_takes(tables)(AX*8), choicesLow
	MOVQ  placementTables_takes+8(tables)(AX*8), choicesHigh
	ANDNQ openLow, choicesLow, choicesLow
	ANDNQ openHigh, choicesHigh, choicesHigh

store:
	MOVQ choicesLow, openLow
	MOVQ choicesHigh, openHigh
	MOVQ openLow, placement_open(at)
	MOVQ openHigh, placement_open+8(at)
	MOVL lacking, placement_lacking(at)

test:
	MOVQ choicesLow, AX
	ORQ  choicesHigh, AX
	JNZ  draw
	MOVQ AX, placement_choices(at)
	MOVQ AX, placement_choices+8(at)
	RET

newDigit:
	MOVQ placementTables_size(tables), lacking
	JMP  store

testBias:
	// The rest of unbiased: draw again if the fraction is below -CX % CX.
	MOVQ DX, R15
	MOVQ CX, AX
	NEGQ AX
	XORL DX, DX
	DIVQ CX
	CMPQ R14, DX
	JCS  draw
	MOVQ R15, DX
	JMP  drawn
