// Package browser drives a headless Chromium in tests. Every page of Ninefold is one
// self-contained file, so a test fails if its page throws or asks for anything else.
package browser

import (
	"context"
	"os"
	"testing"

	"github.com/chromedp/chromedp"

	"ninefold/internal/testenv"
)

// Browser is a running Chromium. Subtests can share one, since starting it is slow.
type Browser struct{ ctx context.Context }

// Start runs Chromium until the test ends. Without Chromium, or under -short, the test is skipped.
func Start(t testing.TB) *Browser {
	t.Helper()
	if testing.Short() {
		t.Skipf("%s drives Chromium, which -short leaves out", t.Name())
	}
	program := testenv.Tool(t, "chromium", "chromium-browser", "google-chrome", "chrome")
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// Each window would otherwise draw Chromium's own toolbar as web pages, which doubles a test's work.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses to run as root with its sandbox
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting %s: %v", program, err)
	}
	return &Browser{ctx}
}

// Open shows a file in a new page.
func (b *Browser) Open(t testing.TB, path string) *Page {
	t.Helper()
	page := b.NewPage(t)
	page.Load(path)
	return page
}
