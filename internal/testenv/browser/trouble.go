package browser

import (
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// trouble collects what a self-contained page must never do.
type trouble struct {
	mutex            sync.Mutex
	opened           []string
	requests, errors []string
}

func (t *trouble) allow(address string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.opened = append(t.opened, address)
}

func (t *trouble) record(event any) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		address := event.Request.URL
		if !strings.HasPrefix(address, "data:") && !strings.HasPrefix(address, "blob:") && !slices.Contains(t.opened, address) {
			t.requests = append(t.requests, address)
		}
	case *runtime.EventExceptionThrown:
		t.errors = append(t.errors, (&chromedp.ExceptionError{ExceptionDetails: event.ExceptionDetails}).Error())
	case *log.EventEntryAdded:
		if event.Entry.Level == "error" {
			t.errors = append(t.errors, event.Entry.Text)
		}
	}
}

func (t *trouble) take(list *[]string) []string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	taken := *list
	*list = nil
	return taken
}

// Requests takes the addresses that the page has asked for, other than its own.
// Any that nobody takes fail the test at its end.
func (p *Page) Requests() []string { return p.trouble.take(&p.trouble.requests) }

// Errors takes the page's uncaught exceptions and the errors in the browser's log.
// Any that nobody takes fail the test at its end.
func (p *Page) Errors() []string { return p.trouble.take(&p.trouble.errors) }
