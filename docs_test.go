package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"ninefold/internal/testenv"
)

// hangLimit only tells a hang from a slow machine.
const hangLimit = 5 * time.Minute

var (
	codeBlock = regexp.MustCompile("(?ms)^ *```(\\w*)([^\n]*)\n(.*?)^ *```$")
	fileTitle = regexp.MustCompile(`title="([^"]+)"`)
)

func pages(t *testing.T) []string {
	t.Helper()
	found, _ := filepath.Glob("*.md")
	docs, _ := filepath.Glob("docs/*.md")
	if len(docs) == 0 {
		t.Fatal("there are no pages under docs")
	}
	return append(found, docs...)
}

func readPage(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// TestDocsCommands follows each page in an empty folder. It runs every line of an sh
// block that starts with "ninefold " or "go run . ", and saves a block that has
// title="NAME" after its language as that file.
func TestDocsCommands(t *testing.T) {
	shell := testenv.Tool(t, "bash")
	for _, page := range pages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			for _, block := range codeBlock.FindAllStringSubmatch(readPage(t, page), -1) {
				language, title, body := block[1], fileTitle.FindStringSubmatch(block[2]), block[3]
				if title != nil {
					if err := os.WriteFile(filepath.Join(folder, title[1]), []byte(body), 0o644); err != nil {
						t.Fatal(err)
					}
				} else if language == "sh" {
					runCommands(t, shell, folder, body)
				}
			}
		})
	}
}

func runCommands(t *testing.T, shell, folder, block string) {
	for line := range strings.Lines(strings.ReplaceAll(block, "\\\n", "")) {
		line = strings.TrimSpace(line)
		if arguments, found := strings.CutPrefix(line, "go run . "); found {
			line = "ninefold " + arguments
		}
		if !strings.HasPrefix(line, "ninefold ") {
			continue
		}
		ctx, cancel := context.WithTimeout(t.Context(), hangLimit)
		command := exec.CommandContext(ctx, shell, "-o", "pipefail", "-c", line) // TestMain put ninefold on the PATH
		var messages strings.Builder
		command.Dir, command.Stderr, command.WaitDelay = folder, &messages, time.Second
		err := command.Run()
		cancel()
		if err != nil {
			t.Fatalf("%s\n%v: %s", line, err, messages.String())
		}
	}
}

var (
	inlineCode = regexp.MustCompile("`[^`\n]*`")
	link       = regexp.MustCompile(`\]\(([^)#\s]*)(?:#([^)\s]*))?\)`)
	heading    = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInSlug  = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestDocsLinks(t *testing.T) {
	for _, page := range pages(t) {
		prose := inlineCode.ReplaceAllString(codeBlock.ReplaceAllString(readPage(t, page), ""), "code")
		for _, found := range link.FindAllStringSubmatch(prose, -1) {
			path, anchor := filepath.Join(filepath.Dir(page), found[1]), found[2]
			if found[1] == "" {
				path = page
			}
			if strings.Contains(found[1], "://") {
				continue
			}
			if _, err := os.Stat(path); err != nil {
				t.Errorf("%s links to %s, which is not there", page, found[1])
			} else if anchor != "" && !hasHeading(readPage(t, path), anchor) {
				t.Errorf("%s links to #%s, but %s has no such heading", page, anchor, path)
			}
		}
	}
}

func hasHeading(page, anchor string) bool {
	for _, found := range heading.FindAllStringSubmatch(page, -1) {
		if strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-") == anchor {
			return true
		}
	}
	return false
}
