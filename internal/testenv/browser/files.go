package browser

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// Upload chooses a file in the file field that a CSS selector matches.
func (p *Page) Upload(selector, path string) {
	p.t.Helper()
	Run(p, "choosing "+path, chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

// Download runs an action that makes the page offer a file of a given name, and returns where that went.
func (p *Page) Download(name string, action func()) string {
	p.t.Helper()
	folder := p.t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder,
		BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
	})
	if err != nil {
		p.t.Fatalf("allowing downloads: %v", err)
	}
	action()
	path := filepath.Join(folder, name)
	Run(p, "waiting for "+name, chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		for ctx.Err() == nil {
			if info, err := os.Stat(path); err == nil && info.Size() > 0 {
				return nil
			}
			time.Sleep(10 * time.Millisecond)
		}
		return ctx.Err()
	}))
	return path
}
