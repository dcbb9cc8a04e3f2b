/** Makes puzzles that have exactly one solution. */
package backtrack.puzzle.generating;
