//go:build linux

package trials

import (
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"ninefold/internal/testenv"
	"ninefold/pipeline/corpus"
)

// The test runs itself again in namespaces of its own, with a network that reaches
// nothing else and processes that all end with it, and starts a one-node cluster there.
func TestSlurmRetriesOnlyAKilledTask(t *testing.T) {
	for _, tool := range []string{"slurmctld", "slurmd", "sbatch", "munged", "ip"} {
		testenv.Tool(t, tool)
	}
	if !inNamespaces(t, "--net", "--pid", "--mount-proc", "--fork", "--kill-child") {
		return
	}
	home := startCluster(t)
	dir := filepath.Join(home, `it's "my" $HOME; 100%a`)

	// The prolog holds task 1 back, so that it is sure to be running when it is killed.
	hold := filepath.Join(home, "hold-1")
	writeFile(t, hold, "")
	const count, partRows = 550, 100
	submit := append(generateArguments(dir, count, partRows), "--slurm", "3", "--sbatch=--time=5", "--sbatch=--job-name=mine", "--sbatch=--partition=unseen")
	ninefold(t, append(submit, "--sbatch=--partition=nowhere")...).must(t, 1, "sbatch refused", "partition")
	first := ninefold(t, submit...).must(t, 0, "3 shards of 3")
	task := regexp.MustCompile(`as job (\d+)`).FindStringSubmatch(first.stderr)[1] + "_1"
	waitUntil(t, "task 1", func() bool { _, err := os.Stat(hold + ".reached"); return err == nil })
	ninefold(t, submit...).must(t, 1, "still in the queue")
	tool(t, "scancel", "--full", "--signal=KILL", task)
	waitForEmptyQueue(t)
	if present := corpus.PartsPresent(dir); !slices.Equal(present, []int{0, 2, 3, 5}) {
		t.Fatalf("after the kill, the parts are %v", present)
	}
	ninefold(t, "export", dir).must(t, 1, "unfinished")

	os.Remove(hold)
	seedless := slices.DeleteFunc(submit, func(word string) bool { return word == "--seed" || word == "7" })
	ninefold(t, seedless...).must(t, 0, "1 shard of 3", "seed 7")
	waitForEmptyQueue(t)
	mustEqualOneRun(t, dir, count, partRows)
	ninefold(t, seedless...).must(t, 0, "nothing to submit")
	if logs, _ := os.ReadDir(filepath.Join(dir, "slurm-logs")); len(logs) != 6 {
		t.Errorf("want the logs of four tasks and one finishing job, and the list of jobs, got %v", logs)
	}
}

func tool(t *testing.T, name string, arguments ...string) string {
	t.Helper()
	return await(t, exec.Command(name, arguments...), func(*os.Process) {}).must(t, 0).stdout
}

func waitForEmptyQueue(t *testing.T) {
	waitUntil(t, "an empty queue", func() bool { time.Sleep(100 * time.Millisecond); return tool(t, "squeue", "--all", "--noheader") == "" })
}

func writeFile(t *testing.T, path, content string) {
	if err := os.WriteFile(path, []byte(content), 0o700); err != nil {
		t.Fatal(err)
	}
}

const slurmConf = `ClusterName=trial
SlurmctldHost=HOST(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket=HOME/munge.socket
StateSaveLocation=HOME/state
SlurmdSpoolDir=HOME/spool
SlurmctldPidFile=HOME/slurmctld.pid
SlurmdPidFile=HOME/slurmd.pid
TaskProlog=HOME/prolog
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
MailProg=/bin/true
NodeName=HOST NodeAddr=127.0.0.1 CPUs=3
PartitionName=only Nodes=HOST Default=YES
PartitionName=unseen Nodes=HOST Hidden=YES
`

const prolog = `#!/bin/sh
hold=HOME/hold-$SLURM_ARRAY_TASK_ID
if [ -e "$hold" ]; then touch "$hold.reached"; sleep 300; fi
`

// startCluster returns the folder that holds all of the cluster's files.
func startCluster(t *testing.T) string {
	home := t.TempDir()
	tool(t, "ip", "link", "set", "lo", "up")
	tool(t, "ip", "address", "add", "127.0.0.2/8", "dev", "lo") // without a second address, names do not resolve
	host, _ := os.Hostname()
	host, _, _ = strings.Cut(host, ".")
	fill := strings.NewReplacer("HOME", home, "HOST", host).Replace
	writeFile(t, filepath.Join(home, "slurm.conf"), fill(slurmConf))
	writeFile(t, filepath.Join(home, "prolog"), fill(prolog))
	writeFile(t, filepath.Join(home, "munge.key"), rand.Text()+rand.Text())
	t.Setenv("SLURM_CONF", filepath.Join(home, "slurm.conf"))

	daemon := func(name string, arguments ...string) {
		log, err := os.Create(filepath.Join(home, name+".log"))
		command := exec.Command(name, arguments...)
		command.Stdout, command.Stderr = log, log
		if err != nil || command.Start() != nil {
			t.Fatalf("cannot start %s", name)
		}
		t.Cleanup(func() {
			command.Process.Signal(syscall.SIGKILL)
			command.Wait()
			log.Close()
			if text, _ := os.ReadFile(log.Name()); t.Failed() {
				t.Logf("%s:\n%s", name, text)
			}
		})
	}
	for _, folder := range []string{home, filepath.Dir(home)} {
		os.Chmod(folder, 0o755) // munged wants its socket within everyone's reach
	}
	munged := []string{"--foreground", "--origin=127.0.0.1"}
	for option, name := range map[string]string{"key-file": "key", "socket": "socket", "pid-file": "pid", "seed-file": "seed"} {
		munged = append(munged, fmt.Sprintf("--%s=%s/munge.%s", option, home, name))
	}
	daemon("munged", munged...)
	waitUntil(t, "munged", func() bool { _, err := os.Stat(filepath.Join(home, "munge.socket")); return err == nil })
	daemon("slurmctld", "-D")
	daemon("slurmd", "-D")
	waitUntil(t, "an idle node", func() bool {
		state, _ := exec.Command("sinfo", "--partition=only", "--noheader", "--format=%T").Output()
		return string(state) == "idle\n"
	})
	return home
}
