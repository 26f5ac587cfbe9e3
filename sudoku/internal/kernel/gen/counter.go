package main

func init() {
	families["counter"] = func(s isa) {
		if s == neon {
			return
		}
		s.slice()
		s.meet()
		if s == avx2 {
			s.pass()
		}
	}
}
