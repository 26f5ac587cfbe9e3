//go:build unix

package trials

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"ninefold/internal/testenv"
	"ninefold/pipeline/corpus"
)

func TestKillsAtRandomMomentsLoseNothing(t *testing.T) {
	t.Parallel()
	kills, partRows := testenv.TrialSize(10, 100), testenv.TrialSize(200, 1000)
	dir := filepath.Join(t.TempDir(), "out")
	random := rand.New(rand.NewPCG(1, 1))
	count, parts, fruitful := 0, 0, 0
	window := 50 * time.Millisecond // follows the length of a run, however busy the machine
	for landed := 0; landed < kills; {
		// Each run is asked for a little more than there is, so that kills also meet the stats, report and manifest.
		count = max(count, parts*partRows+partRows/2+random.IntN(3*partRows))
		end := await(t, exec.Command("ninefold", generateArguments(dir, count, partRows)...), func(process *os.Process) {
			time.Sleep(time.Duration(random.Int64N(int64(window))))
			process.Kill()
		})
		if end.code > 0 || strings.Contains(end.stderr, "warning") {
			t.Fatalf("the run after a kill: exit code %d, %s", end.code, end.stderr)
		}
		now := len(corpus.PartsPresent(dir))
		switch {
		case now < parts:
			t.Fatalf("%d parts have become %d", parts, now)
		case end.code == 0:
			window -= window / 4
		case now > parts:
			landed, fruitful = landed+1, fruitful+1
		default:
			landed, window = landed+1, window+window/4
		}
		parts = now
	}
	ninefold(t, generateArguments(dir, count, partRows)...).must(t, 0)
	mustEqualOneRun(t, dir, count, partRows)
	t.Logf("%d kills, %d of them after a new part, on the way to %d rows", kills, fruitful, count)
}

func TestSignalsStopARunAndSayHowToGoOn(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "out")
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		before := len(corpus.PartsPresent(dir))
		await(t, exec.Command("ninefold", "generate", "--count", "1e12", "--part-rows", "50", "--out", dir), func(process *os.Process) {
			waitUntil(t, "a part", func() bool { return len(corpus.PartsPresent(dir)) > before })
			process.Signal(signal)
		}).must(t, 1, "interrupted", "same command again")
		mustBeTidy(t, dir)
	}
	for _, reader := range []string{"export", "report", "verify", "grade", "solve"} {
		if end := ninefold(t, reader, dir).must(t, 1, "unfinished"); end.stdout != "" {
			t.Errorf("%s printed %q", reader, end.stdout)
		}
	}
}

// A real disk, in a mount namespace of the test's own, grows by a page at a time until the run fits.
func TestAFullDiskNamesTheFileAndLosesNothing(t *testing.T) {
	t.Parallel()
	disk, kept := t.TempDir(), filepath.Join(t.TempDir(), "kept")
	const script = `disk=$1 kept=$2 size=4; shift 2
		mount -t tmpfs -o size=${size}k tmpfs "$disk" || exit 77
		until ninefold "$@"; do
			[ $? = 1 ] && [ $size -lt 2000 ] || exit 1
			size=$((size + STEP))
			mount -o remount,size=${size}k "$disk"
		done
		cp -R "$disk/out" "$kept"`
	command := exec.Command(testenv.Tool(t, "unshare"), append([]string{"--map-root-user", "--mount", "sh", "-c", script, "sh", disk, kept},
		generateArguments(filepath.Join(disk, "out"), 300, 100)...)...)
	command.Env = append(command.Environ(), fmt.Sprint("STEP=", os.Getpagesize()/1024))
	end := await(t, command, func(*os.Process) {})
	if end.code == 77 || strings.HasPrefix(end.stderr, "unshare:") {
		t.Skipf("%s needs leave to mount a tmpfs in a namespace: %s", t.Name(), end.stderr)
	}
	for _, name := range []string{"part-00000.parquet", "part-00002.parquet", "stats.parquet", "report.html", "out"} {
		end.must(t, 0, name+": no space left on device", "make room")
	}
	mustEqualOneRun(t, kept, 300, 100)
}

func TestFlipsAndCutsGiveTheRightRowsOrNameThePart(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "out")
	ninefold(t, "generate", "--count", "300", "--part-rows", "200", "--seed", "7", "--out", dir).must(t, 0)
	export := []string{"export", "--format", "csv", dir}
	want := ninefold(t, export...).must(t, 0).stdout
	path := corpus.PartPath(dir, 1)
	sound, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(2, 2))
	refused, peak := 0, int64(0)
	trials := testenv.TrialSize(20, 2000)
	for trial := range trials {
		damaged, at := bytes.Clone(sound), random.IntN(len(sound))
		if trial%4 == 0 {
			damaged = damaged[:at]
		} else {
			damaged[at] ^= 1 << random.IntN(8)
		}
		if err := os.WriteFile(path, damaged, 0o666); err != nil {
			t.Fatal(err)
		}
		end := ninefold(t, export...)
		if peak = max(peak, end.peakBytes); end.code == 0 && end.stdout == want {
			continue
		}
		refused++
		if end.must(t, 1, path); !strings.HasPrefix(want, end.stdout) || strings.Count(end.stdout, "\n") > 201 {
			t.Fatalf("trial %d printed rows of the damaged part", trial)
		}
	}
	if peak > 256<<20 {
		t.Errorf("a reader took %d MB", peak>>20)
	}
	t.Logf("%d of %d were refused, in at most %d MB", refused, trials, peak>>20)
}

func TestShardsUnderGNUParallel(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "out")
	count, partRows := testenv.TrialSize(1050, 1_000_000), testenv.TrialSize(100, 65536)
	arguments := generateArguments(dir, count, partRows)
	// This stands in for ssh. Like a login, it starts in the home folder and sets SHELL, without which
	// parallel runs nothing and exits 0.
	login := filepath.Join(t.TempDir(), "login")
	if err := os.WriteFile(login, []byte("#!/bin/sh\ncd; export SHELL=/bin/sh; while [ \"$1\" != -- ]; do shift; done; shift; exec sh -c \"$*\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	parallel := exec.Command(testenv.Tool(t, "parallel"), slices.Concat([]string{"--sshlogin", "4/" + login + " node", "--halt", "now,fail=1", "ninefold"}, arguments,
		strings.Fields("--workers 1 --shard {}/4 ::: 3 1 3 0 2 1 0 2"))...)
	parallel.Env = append(parallel.Environ(), "HOME="+t.TempDir(), "SHELL=")
	await(t, parallel, func(*os.Process) {}).must(t, 0)
	ninefold(t, "export", dir).must(t, 1, "unfinished")
	ninefold(t, arguments...).must(t, 0, "Nothing was left to make")
	mustEqualOneRun(t, dir, count, partRows)
}
