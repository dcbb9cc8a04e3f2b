/** Reads puzzles from the many ways in which people write them down, and writes them. */
package backtrack.puzzle.text;
