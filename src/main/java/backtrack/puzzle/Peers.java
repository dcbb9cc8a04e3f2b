package backtrack.puzzle;

import java.util.stream.IntStream;

/**
 * For each cell, the cells that may not hold the same piece. It answers what {@link
 * Puzzle#conflicts} does, on a flat array and without the reason, for loops that ask millions of
 * times.
 */
public final class Peers {
    private final Puzzle puzzle;
    private final int[][] peers;

    /** The peers under a puzzle's rules. Each cell's are worked out when first needed. */
    public Peers(Puzzle puzzle) {
        this.puzzle = puzzle;
        peers = new int[puzzle.size() * puzzle.size()][];
    }

    /** Whether a piece may go on a cell, given a board's values in reading order. */
    public boolean allow(int[] board, int cell, int piece) {
        for (int peer : of(cell)) {
            if (board[peer] == piece) {
                return false;
            }
        }
        return true;
    }

    public int[] of(int index) {
        if (peers[index] == null) {
            Cell cell = Cell.at(index, puzzle.size());
            peers[index] =
                    IntStream.range(0, peers.length)
                            .filter(other -> other != index)
                            .filter(
                                    it ->
                                            puzzle.ruleBetween(cell, Cell.at(it, puzzle.size()))
                                                    .isPresent())
                            .toArray();
        }
        return peers[index];
    }
}
