package grids

import (
	"bytes"
	"slices"

	"ninefold/pipeline/formats/internal/cells"
)

// withoutPadding drops the empty lines that only make a frame roomier. In a grid whose
// blanks are spaces they are rows.
func withoutPadding(rows []Row) []Row {
	filled, dotted := 0, 0
	for i := range rows {
		filled += min(rows[i].Width(), 1)
		dotted += min(rows[i].blanks, 1)
	}
	if dotted < filled && dotted*4 < filled*3 {
		return rows
	}
	kept, gap := rows[:0], 0
	for _, row := range rows {
		if gap += row.gap; row.Width() > 0 {
			row.gap, gap = gap, 0
			kept = append(kept, row)
		}
	}
	return kept
}

// withoutNumbering drops the numbers before the rows of a grid, and those above its columns.
func withoutNumbering(rows []Row) []Row {
	kept := rows[:0]
	for i := 0; i < len(rows); i++ {
		size := 0
		for i+size < len(rows) && rows[i+size].Width() > 0 && int(rows[i+size].digits[0]) == size+1 {
			size++
		}
		numbered := cells.IsSize(size) && !slices.ContainsFunc(rows[i:i+size], func(row Row) bool {
			return row.Width() != size+1 && !outsideFrame(&row)
		})
		if !numbered {
			kept = append(kept, rows[i])
			continue
		}
		if above := len(kept) - 1; above >= 0 && countsUp(kept[above].digits, 1) && kept[above].Width() == size {
			rows[i].gap += kept[above].gap
			kept = kept[:above]
		}
		for _, row := range rows[i : i+size] {
			row.text[bytes.IndexAny(row.text, "123456789")] = ' '
			row.digits = row.digits[1:]
			kept = append(kept, row)
		}
		i += size - 1
	}
	return kept
}

// outsideFrame reports whether a row has one digit before a frame that is closed on the right.
func outsideFrame(row *Row) bool {
	return len(row.bars) >= 3 && len(bytes.TrimSpace(row.text[:row.bars[0]])) == 1 &&
		len(bytes.TrimSpace(row.text[row.bars[len(row.bars)-1]+1:])) == 0
}

// betweenNumericTitles splits rows at lone lines such as "2026" or "1/200", if whole
// grids lie between them. Otherwise those lines are damaged rows, and it returns nil.
func betweenNumericTitles(rows []Row, size int) (parts [][]Row) {
	start := 0
	for i := range rows {
		row := &rows[i]
		if row.Kind == Pencil || len(row.bars) > 0 || row.Width() == size && row.foreign == 0 {
			continue
		}
		if (i-start)%size != 0 || i == start && i > 0 {
			return nil
		}
		parts, start = append(parts, rows[start:i]), i+1
	}
	if start == 0 || (len(rows)-start)%size != 0 || len(rows) <= size {
		return nil
	}
	if last := &rows[len(rows)-1]; start == len(rows) && !numeric(last) {
		return nil // the start of a grid that was cut off
	}
	return append(parts, rows[start:])
}
