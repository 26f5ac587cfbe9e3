package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"ninefold/report/play"
	"ninefold/sudoku"
	"ninefold/sudoku/rate"
)

type playFlags struct {
	input inputFlags
	fresh play.Fresh
	out   string
	title string
	limit int64
	force bool
}

func playCommand() *command {
	flags := playFlags{out: "play.html", fresh: play.Fresh{PerStage: play.DefaultPerStage, Edges: rate.DefaultEdges()}}
	limit := countOption(&flags.limit, "limit", "take only the first `N` puzzles of the FILEs").withDefault("all")
	return &command{
		name:     "play",
		operands: "[FILE...]",
		summary:  "Write a web page for playing puzzles offline",
		description: `With no FILE the page holds fresh puzzles for every stage: 4 × 4, 6 × 6, Latin squares at three
levels, 9 × 9 at each grade, diagonal, windoku, jigsaw, killer, 16 × 16 and samurai. Otherwise it holds
the puzzles given, up to ` + grouped(play.MaxPuzzles) + `, sorted into stages. If they have dates, the page opens on today's
and hides later ones. Open it in a browser, or put it on a website: it needs no network.

` + fileOperandHelp,
		examples: []string{
			"ninefold play --out play.html",
			"ninefold play --rules killer --out killer.html",
			"ninefold play --size 4 --rules sudoku --out children.html",
			"ninefold play puzzles.txt --limit 100 --title 'Club puzzles' --out mine.html",
		},
		options: slices.Concat([]*option{
			outOption(&flags.out, "write the page to `FILE`; an earlier play page there is replaced"),
			switchOption(&flags.force, "force", "replace --out even if it is some other file"),
			textOption(&flags.title, "title", "the page's `TITLE`").withDefault("Ninefold"),
			sizeOption(&flags.input.Size, "only grids of `N` × N cells").withDefault("any"),
			rulesOption(&flags.input.Rules, "the only `RULES` to make, or those of FILEs that state none").withDefault("all, or sudoku for FILEs"),
			limit, limit.alsoNamed("count"),
			numberOption(&flags.fresh.PerStage, "per-stage", "with no FILE, make `N` puzzles for each stage", 1, 200),
			seedOption(&flags.fresh.Seed),
			techniqueEdgesOption(&flags.fresh.Edges),
			workersOption(&flags.fresh.Workers),
		}, flags.input.fileOptions()),
		run: flags.run,
	}
}

func (f *playFlags) run(call *invocation) error {
	if err := f.checkOut(call); err != nil {
		return err
	}
	gather := f.readPuzzles
	if len(call.operands) == 0 {
		gather = f.makePuzzles
	}
	puzzles, err := gather(call)
	if err != nil {
		return err
	}
	page, err := play.Collect(call.ctx, puzzles, f.fresh.Edges, f.fresh.Workers)
	if err != nil {
		return err
	}
	if page.Unsolvable > 0 {
		call.warn("left out %s with no solution", counted(page.Unsolvable, "puzzle"))
	}
	if page.Complete > 0 {
		call.warn("left out %s with no blank", counted(page.Complete, "grid"))
	}
	if page.Undecided > 0 {
		call.warn("left out %s whose solutions would take too long to count", counted(page.Undecided, "puzzle"))
	}
	page.Title = f.title
	if err := os.MkdirAll(filepath.Dir(f.out), 0o777); err != nil {
		return err
	}
	if err := call.writeFile(f.out, page.Write); err != nil {
		return err
	}
	call.say("Wrote %s: %s in %s. Open it in a browser.", f.out, counted(page.Puzzles(), "puzzle"), counted(page.Stages(), "stage"))
	if len(call.operands) == 0 && !call.given("seed") {
		call.say("Add --seed %d to make these puzzles again.", f.fresh.Seed)
	}
	return nil
}

func (f *playFlags) checkOut(call *invocation) error {
	replaces, err := call.checkFile(f.out, call.operands)
	if err != nil || !replaces || f.force || play.IsPage(f.out) {
		return err
	}
	if info, err := os.Stat(f.out); err != nil || info.Size() == 0 {
		return err
	}
	return fmt.Errorf("%s holds other work: choose another --out, or add --force to replace it", f.out)
}

func (f *playFlags) makePuzzles(call *invocation) ([]play.Puzzle, error) {
	if call.given("limit") {
		return nil, usageErrorf("--limit and --count choose from FILEs: for fresh puzzles use --per-stage")
	}
	f.fresh.Kinds = slices.DeleteFunc(play.DefaultKinds(), func(kind sudoku.Kind) bool {
		return call.given("size") && kind.Size() != f.input.Size || call.given("rules") && kind.Rules() != f.input.Rules
	})
	if len(f.fresh.Kinds) == 0 {
		kind, err := sudoku.KindOf(f.input.Size, cmp.Or(f.input.Rules, "sudoku"))
		if err != nil {
			return nil, usageError(err)
		}
		f.fresh.Kinds = append(f.fresh.Kinds, kind)
	}
	return f.fresh.Puzzles(call.ctx)
}

func (f *playFlags) readPuzzles(call *invocation) (puzzles []play.Puzzle, err error) {
	if call.given("per-stage") {
		return nil, usageErrorf("--per-stage is for fresh puzzles: to take fewer from FILEs use --limit")
	}
	limit := int64(play.MaxPuzzles + 1)
	if call.given("limit") {
		limit = min(limit, f.limit)
	}
	rows, err := call.firstRows(&f.input, int(limit))
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 && call.rejected > 0 {
		return nil, errReported
	}
	if len(rows) > play.MaxPuzzles {
		return nil, fmt.Errorf("a page holds at most %s puzzles, and the input has more: choose fewer with --limit N, which takes the first N, or give a smaller file",
			grouped(play.MaxPuzzles))
	}
	for i := range rows {
		puzzles = append(puzzles, play.FromRow(&rows[i]))
	}
	return puzzles, nil
}
