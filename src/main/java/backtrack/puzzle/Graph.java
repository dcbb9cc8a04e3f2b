package backtrack.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A puzzle as a graph: a vertex for each cell, and an edge between two cells that may not hold the
 * same piece. Solving a Sudoku is colouring its graph, with a colour for each digit.
 */
public record Graph(Puzzle puzzle) {
    /** Two cells that a rule ties together, the earlier in reading order first. */
    public record Edge(Cell one, Cell other) {}

    /** The cells, in reading order. */
    public List<Cell> vertices() {
        return IntStream.range(0, puzzle.size() * puzzle.size())
                .mapToObj(index -> Cell.at(index, puzzle.size()))
                .filter(puzzle::has)
                .toList();
    }

    /** The cells that share an edge with this one, in reading order. */
    public List<Cell> neighbours(Cell cell) {
        return vertices().stream()
                .filter(other -> !other.equals(cell) && puzzle.ruleBetween(cell, other).isPresent())
                .toList();
    }

    /** Every edge once, even where two rules give it. */
    public List<Edge> edges() {
        List<Edge> edges = new ArrayList<>();
        for (Cell one : vertices()) {
            for (Cell other : neighbours(one)) {
                if (one.index(puzzle.size()) < other.index(puzzle.size())) {
                    edges.add(new Edge(one, other));
                }
            }
        }
        return edges;
    }
}
