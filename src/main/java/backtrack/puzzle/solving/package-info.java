/** Finds and counts solutions: the plain search of the lessons, and the tuned ones. */
package backtrack.puzzle.solving;
