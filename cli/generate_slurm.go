package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"ninefold/cli/internal/slurm"
	"ninefold/pipeline"
)

// slurmFlags turn a generate command into jobs on a cluster.
type slurmFlags struct {
	shards int
	sbatch []string
	print  bool
}

func (f *slurmFlags) options() []*option {
	return []*option{
		numberOption(&f.shards, "slurm", "submit the run to Slurm, as an array of `N` shards and a job that finishes the corpus", 1, 1<<22),
		listOption(&f.sbatch, "sbatch", "pass one `OPTION` on to sbatch, as in --sbatch=--time=2:00:00; may be repeated"),
		switchOption(&f.print, "dry-run", "print the Slurm scripts, and submit nothing"),
	}
}

func (f *slurmFlags) check(call *invocation) error {
	if call.given("slurm") && call.given("shard") {
		return usageErrorf("--slurm does not go with --shard, since it gives each task its own shard: leave --shard out")
	}
	if !call.given("slurm") && (f.print || f.sbatch != nil) {
		return usageErrorf("--sbatch and --dry-run need --slurm N")
	}
	return usageError(slurm.CheckOptions(f.sbatch))
}

func (f *slurmFlags) submit(call *invocation, order pipeline.Order) error {
	jobs := slurm.Jobs{ShardCount: f.shards, Options: f.sbatch}
	var err error
	if jobs.Dir, err = filepath.Abs(order.Dir); err != nil {
		return err
	}
	if call.given("workers") {
		jobs.Options = append([]string{"--cpus-per-task=" + strconv.Itoa(order.Workers)}, jobs.Options...)
	}
	if !f.print {
		if err := jobs.CheckReady(call.ctx); err != nil {
			return err
		}
	}
	run, err := order.Open(call.ctx)
	if err != nil {
		return err
	}
	defer run.Close()
	run.OnKeep(call.sayKept)
	jobs.Shards = run.ShardsLeft(f.shards)
	if jobs.Command, err = taskCommand(call, order, run, jobs.Dir); err != nil {
		return err
	}
	if parts := run.Plan.PartCount(); parts < f.shards {
		call.warn("the corpus has only %s for %d shards: lower --part-rows to use them all", counted(parts, "part"), f.shards)
	}
	switch {
	case run.Finished() && hasReport(order.Dir):
		call.say("%s is finished, with %s: there is nothing to submit.", order.Dir, counted(run.Plan.Rows, "puzzle"))
		return nil
	case f.print:
		if order.Force { // a submission begins the new corpus itself, and the jobs find it
			jobs.Command = append(jobs.Command, "--force")
		}
		fmt.Fprint(call.stdout, jobs.Script())
		return nil
	}
	return submitJobs(call, order, run, jobs)
}

// taskCommand spells the recipe out, so that the jobs need no config and draw no seed.
func taskCommand(call *invocation, order pipeline.Order, run *pipeline.Run, dir string) ([]string, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(program, filepath.Join(os.TempDir(), "go-build")) {
		call.warn("'go run' removes %s when it ends, so the jobs will not find it: use 'go install .' and run that", program)
	}
	command := []string{program, "generate", "--out", dir, "--count", strconv.FormatInt(run.Plan.Rows, 10)}
	if call.given("max-attempts") {
		command = append(command, "--max-attempts", strconv.FormatInt(order.MaxAttempts, 10))
	}
	return append(command, run.Plan.Arguments()...), nil
}

func submitJobs(call *invocation, order pipeline.Order, run *pipeline.Run, jobs slurm.Jobs) error {
	if err := run.Reserve(); err != nil {
		return err
	}
	run.Unlock() // tasks may start at once
	array, finish, err := jobs.Submit(call.ctx)
	switch {
	case err != nil && array == "":
		if errors.Is(err, slurm.ErrRefused) {
			run.Withdraw()
		}
		return err
	case err != nil:
		return errors.Join(fmt.Errorf("job %s is making the shards, but nothing will finish the corpus: run the same command again when it ends", array), err)
	case array != "":
		call.say("Submitted %s of %d as job %s, with seed %d.", counted(len(jobs.Shards), "shard"), jobs.ShardCount, array, *run.Plan.Seed)
	}
	call.say("Submitted job %s, which finishes %s. The logs go to %s.", finish, order.Dir, filepath.Join(order.Dir, slurm.LogFolder))
	call.say("If a job fails, run the same command again: it submits only what is missing.")
	return nil
}
