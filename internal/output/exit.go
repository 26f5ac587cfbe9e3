package output

import "sync"

// underWay has the way to tidy up after each piece of this process's unfinished work.
var underWay struct {
	sync.Mutex
	tidyings map[*func()]bool
}

func onAbandon(tidy func()) (cancel func()) {
	underWay.Lock()
	defer underWay.Unlock()
	if underWay.tidyings == nil {
		underWay.tidyings = map[*func()]bool{}
	}
	underWay.tidyings[&tidy] = true
	return func() {
		underWay.Lock()
		defer underWay.Unlock()
		delete(underWay.tidyings, &tidy)
	}
}

// Abandon removes the drafts of a process that is about to exit with work under way.
// Nothing can be written after it.
func Abandon() {
	underWay.Lock()
	for tidy := range underWay.tidyings {
		(*tidy)()
	}
}
