package browser

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func write(t *testing.T, html string) string {
	path := filepath.Join(t.TempDir(), "a page.html")
	if err := os.WriteFile(path, []byte("<!doctype html>"+html), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestBrowser(t *testing.T) {
	chromium := Start(t)

	t.Run("acts and captures", func(t *testing.T) {
		page := chromium.Open(t, write(t, `<button onclick="this.innerText++">0</button><div style="height:2000px"></div>`))
		page.Click("button")
		page.Press(" ")
		if got := page.Text("button"); got != "2" {
			t.Errorf("a click and a key press counted %s", got)
		}
		if !bytes.HasPrefix(page.PDF(), []byte("%PDF")) {
			t.Error("printing gave no PDF")
		}
		picture, err := png.DecodeConfig(bytes.NewReader(page.Screenshot()))
		if err != nil || picture.Height < 2000 {
			t.Errorf("screenshot: %+v, %v", picture, err)
		}
	})

	t.Run("records requests and errors", func(t *testing.T) {
		path := write(t, `<script src="other.js"></script>`)
		if err := os.WriteFile(filepath.Join(filepath.Dir(path), "other.js"), []byte(`throw new Error("broken")`), 0o644); err != nil {
			t.Fatal(err)
		}
		page := chromium.Open(t, path)
		if got := page.Requests(); len(got) != 1 || !strings.HasSuffix(got[0], "other.js") {
			t.Errorf("requests: %q", got)
		}
		if got := strings.Join(page.Errors(), "\n"); !strings.Contains(got, "broken") {
			t.Errorf("errors: %q", got)
		}
	})
}
