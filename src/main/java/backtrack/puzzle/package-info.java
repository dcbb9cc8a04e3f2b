/**
 * The rules of Queens and Sudoku as immutable values, and the entry points that the docs show. The
 * entry points leave their work to the rooms.
 */
package backtrack.puzzle;
