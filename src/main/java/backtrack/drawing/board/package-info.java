/** A puzzle's board on a grid: its squares, its pieces, and the marks of a move. */
package backtrack.drawing.board;
