//go:build linux

package trials

import (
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

	"ninefold/internal/output"
	"ninefold/internal/testenv"
)

// killAtChange kills a process when it has made, moved or removed so many files in a folder.
// A kill at a random time would seldom meet the few moments in which the files change places.
func killAtChange(t *testing.T, dir string, changes int) (meanwhile func(*os.Process), stop func() error) {
	descriptor, err := syscall.InotifyInit1(syscall.IN_NONBLOCK | syscall.IN_CLOEXEC)
	if err == nil {
		_, err = syscall.InotifyAddWatch(descriptor, dir, syscall.IN_CREATE|syscall.IN_MOVED_TO|syscall.IN_DELETE)
	}
	if err != nil {
		t.Fatal(err)
	}
	events := os.NewFile(uintptr(descriptor), dir)
	return func(process *os.Process) {
		go func() {
			for event := make([]byte, 80); changes > 0; changes-- { // room for one with a long name, or two
				if _, err := events.Read(event); err != nil {
					return
				}
			}
			process.Kill()
		}()
	}, events.Close
}

func TestEveryWriterFinishesAfterAKill(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 3))
	kills, amongDrafts, inCommit := testenv.TrialSize(len(writers), 200), 0, 0
	eachStage(t, t.TempDir(), kills, func(t *testing.T, s *stage, _ int) {
		for window := s.took; ; window /= 2 { // until a kill lands
			s.before.restore(t, s.out)
			kill, stop := killAtChange(t, s.out, 1+random.IntN(10))
			if random.IntN(3) == 0 {
				kill = func(process *os.Process) { time.Sleep(time.Duration(random.Int64N(int64(window + 1)))); process.Kill() }
			}
			end := await(t, s.command(), kill)
			if stop(); end.code != 0 {
				end.must(t, -1)
				break
			}
		}
		if _, err := os.Stat(filepath.Join(s.out, ".ninefold-commit.json")); err == nil {
			inCommit++
			return
		} else if drafts, _ := filepath.Glob(filepath.Join(s.out, ".ninefold-*.tmp")); drafts != nil {
			amongDrafts++
		}
		if left := readTree(t, s.out); slices.Contains(s.arguments, "--force") && !left.looksLike(s.before) && !left.looksLike(s.after) {
			t.Errorf("%v was killed, and left neither the old output nor the new: it changed %v", s.arguments, left.differences(s.before))
		}
	})
	t.Logf("%d kills: %d left drafts, and %d more left a commit half done", kills, amongDrafts, inCommit)
}

func TestEveryWriterFinishesAfterAFullDisk(t *testing.T) {
	if !inNamespaces(t, "--map-root-user", "--mount") {
		return
	}
	disk := t.TempDir()
	if err := syscall.Mount("tmpfs", disk, "tmpfs", 0, "size=16m"); err != nil {
		t.Fatal(err)
	}
	defer syscall.Unmount(disk, 0)
	random := rand.New(rand.NewPCG(4, 4))
	filler, trials := filepath.Join(disk, "filler"), testenv.TrialSize(len(writers), 50)
	eachStage(t, disk, trials, func(t *testing.T, s *stage, _ int) {
		defer os.Remove(filler)
		pages := 0
		for _, content := range s.after {
			pages += len(content)/os.Getpagesize() + 1
		}
		for room := random.IntN(pages); ; room /= 2 { // until the disk is too small
			os.Remove(filler)
			s.before.restore(t, s.out)
			var space syscall.Statfs_t
			syscall.Statfs(disk, &space)
			if err := os.WriteFile(filler, make([]byte, (int(space.Bavail)-room)*int(space.Bsize)), 0o666); err != nil {
				t.Fatal(err)
			}
			if end := s.run(t); end.code != 0 || room == 0 {
				end.must(t, 1, "cannot write out", "no space left on device")
				break
			}
		}
		resumes := s.arguments[0] == "verify" || s.arguments[0] == "generate" && !slices.Contains(s.arguments, "--force")
		changed := slices.DeleteFunc(readTree(t, s.out).differences(s.before), func(name string) bool { return strings.HasPrefix(name, output.Successor) })
		if len(changed) > 0 && !resumes {
			t.Errorf("%v failed, but changed %v", s.arguments, changed)
		}
	})
	t.Logf("%d full disks", trials)
}

func TestSIGTERMStopsACommandThatIsBlockedOnAPipe(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	ninefold(t, generateArguments(filepath.Join(home, "in"), 3000, 3000)...).must(t, 0)
	if err := syscall.Mkfifo(filepath.Join(home, "fifo"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"grade - --out out", "solve fifo", "export in", "export in --out fifo"} {
		// Nobody writes to standard input, and nobody reads standard output.
		command := exec.Command("ninefold", strings.Fields(line)...)
		command.Dir = home
		command.StdinPipe()
		command.StdoutPipe()
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		defer command.Process.Kill()
		waitUntil(t, line+" to block", func() bool { return isBlocked(command.Process.Pid) })
		start := time.Now()
		command.Process.Signal(syscall.SIGTERM)
		limit := time.AfterFunc(20*time.Second, func() { command.Process.Kill() })
		command.Wait()
		if limit.Stop(); command.ProcessState.ExitCode() != 1 {
			t.Errorf("%s ended with %v", line, command.ProcessState)
		}
		t.Logf("%s stopped in %v", line, time.Since(start).Round(time.Millisecond))
	}
	if left, _ := os.ReadDir(home); len(left) != 2 {
		t.Errorf("left %v", left)
	}
}

// isBlocked reports whether all of a process's threads stay asleep for a while.
func isBlocked(pid int) bool {
	for range 10 {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/status", pid))
		for _, thread := range threads {
			if status, _ := os.ReadFile(thread); !strings.Contains(string(status), "State:\tS") {
				return false
			}
		}
		time.Sleep(10 * time.Millisecond)
	}
	return true
}
