package main

func init() {
	families["counter"] = func(s isa) {
		if s == neon {
			arm.slice()
			arm.meet()
			arm.pass()
			return
		}
		s.slice()
		s.meet()
		if s == avx2 {
			s.pass()
		}
	}
}
