/** Grids of any number of rows and columns: where the cells are, and their squares and borders. */
package backtrack.drawing.grid;
