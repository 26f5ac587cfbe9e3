package browser

import (
	"context"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// timeLimit is long because it only ends a test that has already failed.
const timeLimit = 2 * time.Minute

// Page is one tab with storage of its own. Its methods end the test on any failure.
type Page struct {
	t       testing.TB
	ctx     context.Context
	trouble *trouble
}

// NewPage opens an empty tab of desktop size, which closes when the test ends.
func (b *Browser) NewPage(t testing.TB) *Page {
	t.Helper()
	return newPage(b.ctx, t, chromedp.WithNewBrowserContext())
}

// NewTab opens an empty tab that shares the page's storage.
func (p *Page) NewTab() *Page {
	p.t.Helper()
	return newPage(p.ctx, p.t)
}

func newPage(parent context.Context, t testing.TB, options ...chromedp.ContextOption) *Page {
	t.Helper()
	p := &Page{t: t, trouble: &trouble{}}
	ctx, cancel := chromedp.NewContext(parent, append(options, chromedp.WithListener(p.trouble.record))...)
	p.ctx = ctx
	t.Cleanup(func() {
		for _, address := range p.Requests() {
			t.Errorf("the page asked for %s", address)
		}
		for _, message := range p.Errors() {
			t.Errorf("the page failed: %s", message)
		}
		cancel()
	})
	// The tab lives as long as the context of its first action, so that one has no deadline.
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	p.Desktop()
	return p
}

// Run performs any action of chromedp and returns its value.
func Run[T any](p *Page, what string, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, timeLimit)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatalf("%s: %v", what, err)
	}
	return value
}

// Eval returns the value of a JavaScript expression, or of the promise that it gives.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return Run(p, expression, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Load shows a file from disk.
func (p *Page) Load(path string) {
	p.t.Helper()
	absolute, err := filepath.Abs(path)
	if err != nil {
		p.t.Fatal(err)
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")}
	p.trouble.allow(address.String())
	Run(p, "opening "+path, chromedp.Navigate(address.String()))
}

// Reload loads the same file again.
func (p *Page) Reload() {
	p.t.Helper()
	Run(p, "reloading", chromedp.Reload())
}

// BeforeLoad runs a script ahead of the page's own, at every later load.
func (p *Page) BeforeLoad(script string) {
	p.t.Helper()
	Run(p, "adding a script", Command(page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
}

// WaitFor waits until a JavaScript expression is true.
func (p *Page) WaitFor(expression string) {
	p.t.Helper()
	Run(p, "waiting for "+expression, chromedp.Poll[bool]("Boolean("+expression+")", chromedp.WithPollingInterval(10*time.Millisecond)))
}

// Text is the text shown by the first element that a CSS selector matches.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return Eval[string](p, fmt.Sprintf("document.querySelector(%q).innerText", selector))
}

// Count is the number of elements that a CSS selector matches.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return Eval[int](p, fmt.Sprintf("document.querySelectorAll(%q).length", selector))
}

// Desktop makes the window 1280 × 800.
func (p *Page) Desktop() {
	p.t.Helper()
	Run(p, "resizing", chromedp.EmulateViewport(1280, 800))
}

// Phone makes the window a touch screen of 390 × 760.
func (p *Page) Phone() {
	p.t.Helper()
	p.TouchScreen(390, 760)
}

// TouchScreen makes the window that of a phone of any size.
func (p *Page) TouchScreen(width, height int64) {
	p.t.Helper()
	Run(p, "resizing", chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)))
}

// Screenshot is the whole page as a PNG, with what lies below the window.
func (p *Page) Screenshot() []byte {
	p.t.Helper()
	return Run(p, "taking a screenshot", chromedp.FullScreenshot(100))
}

// PDF prints the page with its backgrounds, on the paper that its CSS asks for.
func (p *Page) PDF() []byte {
	p.t.Helper()
	return Run(p, "printing", chromedp.PrintToPDF(chromedp.PDFPreferCSSPageSize(), chromedp.PDFPrintBackground()))
}

// LandscapePDF prints the page on Letter paper that lies on its side, with no backgrounds.
func (p *Page) LandscapePDF() []byte {
	p.t.Helper()
	return Run(p, "printing", chromedp.PrintToPDF(chromedp.PDFLandscape()))
}

// Command makes an action of a DevTools command.
func Command[P, R any](command cdp.Command[P, R], parameters P) chromedp.Action[R] {
	return func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, parameters)
	}
}
