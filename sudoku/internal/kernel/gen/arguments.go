package main

import "github.com/mmcloughlin/avo/gotypes"

// argument loads an integer or a pointer.
func (s isa) argument(name string) scalar { return s.loadScalar(locate(s.argumentNamed(name))) }

// parameter loads a pointer argument, as the memory that it points at.
func parameter(name string) memory { return memory{Base: target.argument(name)} }

func (s isa) sliceStart(name string) memory {
	return memory{Base: s.loadScalar(locate(s.argumentNamed(name).Base()))}
}

func (s isa) sliceLength(name string) scalar {
	return s.loadScalar(locate(s.argumentNamed(name).Len()))
}

// field is a struct's field, by its unsafe.Offsetof.
func field(of memory, offset uintptr) memory { return of.Offset(int(offset)) }

func (s isa) result(index int, value scalar) {
	place, bytes := locate(s.resultAt(index))
	s.storeScalar(value, place, bytes)
}

func locate(part gotypes.Component) (place memory, bytes int) {
	found, err := part.Resolve()
	check(err)
	return found.Addr, int(gotypes.Sizes.Sizeof(found.Type))
}
