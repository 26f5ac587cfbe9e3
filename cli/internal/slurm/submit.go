package slurm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// CheckReady makes sure that there is an sbatch, and that no job for the corpus is still in the queue.
func (j *Jobs) CheckReady(ctx context.Context) error {
	if _, err := exec.LookPath("sbatch"); err != nil {
		return errors.New("--slurm needs sbatch, which is not on the PATH: run this on the cluster's login node, or add --dry-run to see the scripts")
	}
	return j.checkQueue(ctx)
}

// ErrRefused marks a submission that queued nothing. After any other error a job may be in the queue.
var ErrRefused = errors.New("sbatch refused the job")

// Submit queues the array, if any shard is left, and the finishing job. It returns the ids that it got.
func (j *Jobs) Submit(ctx context.Context) (array, finish string, err error) {
	logs := filepath.Join(j.Dir, LogFolder)
	if err := os.Mkdir(logs, 0o777); err != nil && !errors.Is(err, os.ErrExist) {
		return "", "", err
	}
	var taken []job
	submit := func(script string, options []string) (string, error) {
		job, err := sbatch(ctx, script, options)
		if err != nil {
			if errors.Is(err, ErrRefused) && taken == nil {
				os.Remove(logs) // if it is empty
			}
			return "", err
		}
		taken = append(taken, job)
		return job.id, j.list(taken)
	}
	options := j.finishOptions()
	if len(j.Shards) > 0 {
		if array, err = submit(j.shardScript(), j.arrayOptions()); err != nil {
			return array, "", err
		}
		options = append(append(options, "--dependency=afterok:"+array), taken[0].where()...)
	}
	finish, err = submit(j.finishScript(), options)
	return array, finish, err
}

func sbatch(ctx context.Context, script string, options []string) (job, error) {
	answer, err := run(ctx, script, "sbatch", options...)
	switch jobs := jobsIn(answer); {
	case jobs != nil && err != nil:
		return job{}, fmt.Errorf("job %s was submitted, but sbatch then failed (%w): see its log, and look in squeue before you submit again", jobs[0].id, err)
	case jobs != nil:
		return jobs[0], nil
	case err != nil:
		return job{}, refusal(err)
	}
	return job{}, fmt.Errorf("sbatch gave no job number, but said %q: look in squeue before you submit again", strings.TrimSpace(answer))
}

func refusal(err error) error {
	if err == nil || errors.Is(err, context.Canceled) {
		return err
	}
	return fmt.Errorf("%w (%w): change --slurm or --sbatch, and run the command again", ErrRefused, err)
}

// run returns a program's output. Its error is what the program said.
func run(ctx context.Context, input, program string, arguments ...string) (string, error) {
	command := exec.CommandContext(ctx, program, arguments...)
	command.Stdin, command.WaitDelay = strings.NewReader(input), 500*time.Millisecond
	// These would hide jobs from squeue, or make an array of the finishing job.
	command.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return strings.HasPrefix(setting, "SQUEUE_") || strings.HasPrefix(setting, "SBATCH_ARRAY_INX=")
	})
	output, err := command.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return string(output), cmp.Or(ctx.Err(), errors.New(cmp.Or(strings.TrimSpace(string(exit.Stderr)), exit.Error())))
	}
	return string(output), err
}
