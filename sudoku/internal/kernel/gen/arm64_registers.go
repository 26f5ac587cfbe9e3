package main

import (
	"fmt"
	"log"
	"slices"

	"github.com/mmcloughlin/avo/reg"
)

// armLine is an instruction or a label whose registers are still virtual.
type armLine struct {
	format   string
	operands []any
	code     uint32 // not 0 for a WORD
}

const labelFormat = "\n%v:"

type (
	jumpTo string           // a label, as a branch's operand
	quad   struct{ vector } // a vector by the name that loads and stores use
)

// Go keeps R18 for the platform, and R27 to R30 for the assembler and the runtime.
var armRegisters = map[reg.Kind]uint32{reg.KindGP: (1<<27 - 1) &^ (1 << 18), reg.KindVector: 1<<32 - 1}

func virtualIn(operand any) (reg.Register, bool) {
	if place, isMemory := operand.(memory); isMemory {
		operand = place.Base
	}
	register, isRegister := operand.(reg.Register)
	return register, isRegister && register.ID().IsVirtual()
}

// span is the lines in which a register is in use, or that a loop repeats.
type span struct {
	id          reg.ID
	first, last int
}

// spans gives each register the lines from its first use to its last, and the whole of
// any loop that it enters or leaves.
func spans(lines []armLine) []*span {
	var all, loops []*span
	byID, labels := map[reg.ID]*span{}, map[jumpTo]int{}
	for at, line := range lines {
		if line.format == labelFormat {
			labels[jumpTo(line.operands[0].(string))] = at
		}
		for _, operand := range line.operands {
			if register, found := virtualIn(operand); found {
				if id := register.ID(); byID[id] == nil {
					byID[id] = &span{id: id, first: at}
					all = append(all, byID[id])
				}
				byID[register.ID()].last = at
			} else if label, jumps := operand.(jumpTo); jumps {
				if start, back := labels[label]; back {
					loops = append(loops, &span{first: start, last: at})
				}
			}
		}
	}
	for _, s := range all {
		for range loops { // one loop may draw it into another
			for _, l := range loops {
				if s.first <= l.last && l.first <= s.last && (s.first < l.first || l.last < s.last) {
					s.first, s.last = min(s.first, l.first), max(s.last, l.last)
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *span) int { return a.first - b.first })
	return all
}

// allocate gives each virtual register the lowest real one that is free for all its span.
func allocate(routine string, lines []armLine) map[reg.ID]uint32 {
	numbers, freeFrom := map[reg.ID]uint32{}, map[reg.Kind]*[32]int{reg.KindGP: {}, reg.KindVector: {}}
	for _, s := range spans(lines) {
		kind, number := s.id.Kind(), uint32(0)
		for armRegisters[kind]>>number&1 == 0 || freeFrom[kind][number] > s.first {
			if number++; number == 32 {
				log.Fatalf("%s runs out of registers at its instruction %d", routine, s.first)
			}
		}
		numbers[s.id], freeFrom[kind][number] = number, s.last+1
	}
	return numbers
}

func (l armLine) text(numbers map[reg.ID]uint32) string {
	names, code := slices.Clone(l.operands), l.code
	for i, operand := range l.operands {
		register, found := virtualIn(operand)
		if !found {
			if parameter, isMemory := operand.(memory); isMemory {
				names[i] = parameter.Asm()
			}
			continue
		}
		number := numbers[register.ID()]
		switch operand := operand.(type) {
		case memory:
			names[i] = fmt.Sprintf("%d(R%d)", operand.Disp, number)
		case quad:
			names[i] = fmt.Sprint("F", number)
		case vector:
			names[i] = fmt.Sprint("V", number)
		default:
			names[i] = fmt.Sprint("R", number)
		}
		if l.code != 0 {
			code |= number << []int{0, 5, 16}[len(l.operands)-1-i]
		}
	}
	switch text := fmt.Sprintf(l.format, names...); {
	case l.format == labelFormat:
		return text
	case l.code != 0:
		return fmt.Sprintf("\tWORD $%#08x // %s", code, text)
	default:
		return "\t" + text
	}
}
