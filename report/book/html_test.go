package book

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"ninefold/internal/testenv/browser"
)

func TestHTMLPrintsToTheSamePages(t *testing.T) {
	t.Parallel()
	const title = "Käse & <b>Wein</b> </style>"
	chromium := browser.Start(t)
	for name, change := range map[string]func(*testing.T, *Design){
		"bound": func(_ *testing.T, d *Design) { d.Title, d.Trim, d.Hints = title, "5.06x7.81", true },
		"loose": func(t *testing.T, d *Design) {
			d.Title, d.Author, d.Font, d.Trim, d.Binding, d.PerPage = title, "数独", japaneseFont(t), "A4", "none", 4
		},
	} {
		t.Run(name, func(t *testing.T) {
			made := makeBook(t, "6x6-easy=2,hard=5", func(d *Design, _ *Selection) { change(t, d) })
			page := chromium.Open(t, filepath.Join(made.dir, "book.html"))
			if got := browser.Eval[string](page, "document.title"); got != title || page.Count("b") > 0 {
				t.Errorf("the title became %q", got)
			}
			printed := filepath.Join(t.TempDir(), "printed.pdf")
			os.WriteFile(printed, page.PDF(), 0o666)
			if states := browser.Eval[[]string](page, "[...document.fonts].map(font => font.status)"); !slices.Equal(slices.Compact(states), []string{"loaded"}) {
				t.Errorf("the embedded fonts are %q", states)
			}

			want, got := readPages(t, made.pdf), readPages(t, printed)
			if len(got) != len(want) {
				t.Fatalf("the HTML prints to %d pages, and the PDF has %d", len(got), len(want))
			}
			for i := range want {
				if math.Abs(got[i].Width-want[i].Width) > 1 || math.Abs(got[i].Height-want[i].Height) > 1 || len(got[i].Words) != len(want[i].Words) {
					t.Fatalf("page %d is %v by %v with %d words, want %v by %v with %d",
						i+1, got[i].Width, got[i].Height, len(got[i].Words), want[i].Width, want[i].Height, len(want[i].Words))
				}
				for _, w := range want[i].Words {
					if !slices.ContainsFunc(got[i].Words, func(g word) bool {
						return g.Text == w.Text && math.Abs(g.Left-w.Left) < 1 && math.Abs(g.Bottom-w.Bottom) < 1.5
					}) {
						t.Fatalf("page %d of the HTML lacks %+v", i+1, w)
					}
				}
			}
		})
	}
}
