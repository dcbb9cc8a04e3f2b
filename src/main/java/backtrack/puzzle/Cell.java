package backtrack.puzzle;

/** A square of a board. Rows and columns count from 0, from the top left. */
public record Cell(int row, int column) {
    /** The cell at a place in reading order, on a board with this many columns. */
    public static Cell at(int index, int size) {
        return new Cell(index / size, index % size);
    }

    /** This cell's place in reading order, on a board with this many columns. */
    public int index(int size) {
        return row * size + column;
    }

    @Override
    public String toString() {
        return "row " + row + ", column " + column;
    }
}
