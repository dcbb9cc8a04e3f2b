/** The window in which Queens and Sudoku are played and made. The rules are in {@code puzzle}. */
package backtrack.ui.game;
