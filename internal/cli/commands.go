package cli

// commands lists every command, in the order of the help. Each call makes them
// afresh, since a command holds the values of its options.
func commands() []*command {
	return []*command{
		// generate

		gradeCommand(),

		solveCommand(),

		// explain

		// export

		reportCommand(),

		// book

		// compare

		// dedupe

		// verify

		// play

		completionCommand(),
	}
}
