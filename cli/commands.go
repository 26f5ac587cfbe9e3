package cli

// makers make every command, in the order of the help. Each call makes one afresh,
// since a command holds the values of its options.
var makers = []struct {
	name string
	make func() *command
}{
	{"generate", generateCommand},
	{"grade", gradeCommand},
	{"solve", solveCommand},
	{"refine", refineCommand},
	{"explain", explainCommand},
	{"export", exportCommand},
	{"report", reportCommand},
	{"book", bookCommand},
	{"compare", compareCommand},
	{"dedupe", dedupeCommand},
	{"verify", verifyCommand},
	{"play", playCommand},
	{"completion", completionCommand},
}

// commands lists every command or, to start sooner, only the one that some arguments begin with.
func commands(arguments ...string) (all []*command) {
	for _, maker := range makers {
		if len(arguments) > 0 && arguments[0] == maker.name {
			return []*command{maker.make()}
		}
	}
	for _, maker := range makers {
		all = append(all, maker.make())
	}
	return all
}
