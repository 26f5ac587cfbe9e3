// Ninefold generates, grades, compares and prints Sudoku puzzles in bulk.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"ninefold/cli"
	"ninefold/internal/output"
)

// stopTime is how long a command has to stop by itself after a signal. It cannot while it is blocked on a pipe.
const stopTime = 500 * time.Millisecond

func main() {
	// Later signals are caught too, since timeout, systemd and scancel send two.
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		time.Sleep(stopTime)
		abandon()
	})
	// A closed pipe then shows as a failed write, so that `| head` is no failure under pipefail.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	os.Exit(cli.Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// abandon ends the program, even if standard error or the disk is blocked too.
func abandon() {
	time.AfterFunc(stopTime/2, func() { os.Exit(1) })
	output.Abandon()
	fmt.Fprintln(os.Stderr, "ninefold: interrupted")
	os.Exit(1)
}
