/** The rules of Queens and Sudoku as immutable values, and sample puzzles. Plain Java. */
package backtrack.puzzle;
