package phrase

// english is the phrases of a book as it comes, but for the names of techniques.
// The keys are promised to configs.
var english = []Phrase{
	{"copyright", "Copyright © {year} {author}"},
	{"rights", "All rights reserved. No part of this book may be reproduced without written permission."},
	{"colophon", "Every puzzle in this book has exactly one solution, and none appears twice."},
	{"contents", "Contents"},

	{"how-to-play", "How to play"},
	{"rules-sudoku", "To solve a Sudoku, fill its empty cells so that every row, every column and every box holds each digit from 1 to {size} once. The printed digits stay as they are."},
	{"rules-latin", "A Latin square has no boxes. Fill the empty cells so that every row and every column holds each digit from 1 to {size} once."},
	{"rules-sizes", "A larger grid takes more digits: as many as it has rows."},
	{"figure-sudoku", "No digit repeats in a row, in a column or in a box."},
	{"figure-latin", "No digit repeats in a row or in a column."},
	{"figure-first-step", "The shaded lines have their {digit}, so one cell is left for it in the first box."},
	{"advice", "Take one digit at a time and ask where it can still go. When that stops working, take one cell and ask which digits still fit. " +
		"Write those small in a corner, and cross them out as you learn more."},
	{"promise", "There is no arithmetic, and you never have to guess: each puzzle has one solution, and reasoning will find it."},

	{"sudoku", "{size} × {size} Sudoku"},
	{"latin", "{size} × {size} Latin squares"},
	{"easy", "Easy"},
	{"medium", "Medium"},
	{"hard", "Hard"},
	{"expert", "Expert"},
	{"about-easy", "Start here. At every step there is a digit that you can place just by looking."},
	{"about-medium", "These ask for a closer look. A few pencil marks may help."},
	{"about-hard", "Keep pencil marks. Some digits must be ruled out before the next one shows."},
	{"about-expert", "Each of these turns on a rare pattern or a chain of reasoning. Take your time."},
	{"chapter", "Chapter {number}"},
	{"shape-and-level", "{shape} · {level}"},
	{"puzzle", "Puzzle {number}"},
	{"puzzles", "Puzzles {first}–{last}"},
	{"answer-on", "Answer on page {page}"},
	{"hint-on", "Hint on page {page}"},

	{"hints", "Hints"},
	{"about-hints", "Each hint names the hardest technique that the puzzle needs, and says where to look when you get there. " +
		"Rows count from the top, columns from the left, and boxes in reading order."},
	{"nudge-start", "At the start, look at {place}."},
	{"nudge", "With about {empty} cells left, look at {place}."},
	{"digit-in", "the {digit}s in {place}"},
	{"missing-in", "the missing {digit} in {place}"},
	{"mark-in", "the possible {digit} in {place}"},
	{"row", "row\u00a0{number}"},
	{"column", "column\u00a0{number}"},
	{"box", "box\u00a0{number}"},
	{"cell", "row\u00a0{row},\u00a0column\u00a0{column}"},
	{"and", "{first} and {second}"},
	{"techniques", "The techniques"},

	{"answers", "Answers"},
	{"about-answers", "The digits that were given are bold, on grey."},
	{"puzzle-on", "Page {page}"},
	{"notes", "Notes"},

	{"cover-count", "{count} puzzles"},
	{"cover-levels", "{first} to {last}"},
	{"cover-large-print", "Large print"},
	{"cover-blurb", "Find a pencil and a quiet moment. Each chapter starts gently and asks a little more with every page. " +
		"Every puzzle has exactly one solution, and all the answers are at the back."},
}
