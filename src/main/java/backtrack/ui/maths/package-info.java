/** The window on Sudoku's mathematics: its graph, fill orders, symmetries and the 4×4 grids. */
package backtrack.ui.maths;
