package backtrack.puzzle;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Finds a puzzle's solutions, always filling the row or cell with the fewest choices next. */
public final class Solutions {
    private record Choice(int cell, int piece) {}

    private final Puzzle puzzle;
    private final Peers peers;
    private final int[] board;

    /** For each piece and cell, how many pieces on the board forbid it there. */
    private final int[][] forbidden;

    private final int limit;
    private final List<Board> found = new ArrayList<>();

    private long effort;

    private Solutions(Puzzle puzzle, Board start, int limit, long effort) {
        this.effort = effort;
        this.puzzle = puzzle;
        this.limit = limit;
        peers = new Peers(puzzle);
        board = start.values();
        forbidden = new int[numbers() + 1][board.length];
        start.filled()
                .forEach(cell -> forbid(new Choice(cell.index(puzzle.size()), start.at(cell)), 1));
        if (puzzle.clashes(start).isEmpty()) {
            search();
        }
    }

    /** At most {@code limit} solutions of a puzzle. */
    public static List<Board> of(Puzzle puzzle, int limit) {
        return of(puzzle, limit, Long.MAX_VALUE);
    }

    /** At most {@code limit} solutions, from those that this many placements reach. */
    public static List<Board> of(Puzzle puzzle, int limit, long placements) {
        return new Solutions(puzzle, puzzle.givens(), limit, placements).found;
    }

    /** At most {@code limit} solutions that keep every piece of a position. */
    public static List<Board> from(Puzzle puzzle, Board position, int limit) {
        return new Solutions(puzzle, position, limit, Long.MAX_VALUE).found;
    }

    /** How many solutions a puzzle has, or {@code limit} if it has more. */
    public static long count(Puzzle puzzle, long limit) {
        return of(puzzle, (int) Math.min(limit, Integer.MAX_VALUE)).size();
    }

    private int numbers() {
        return puzzle instanceof Sudoku sudoku ? sudoku.symbols() : puzzle.size();
    }

    private void forbid(Choice choice, int by) {
        for (int peer : peers.of(choice.cell())) {
            forbidden[choice.piece()][peer] += by;
        }
    }

    /** Whether a region or a column has neither a queen nor room for one. Rows show that late. */
    private boolean isHopeless(Queens queens) {
        int size = queens.size();
        BitSet regions = new BitSet();
        BitSet columns = new BitSet();
        for (int cell = 0; cell < board.length; cell++) {
            if (forbidden[Board.QUEEN][cell] == 0) {
                regions.set(queens.region(Cell.at(cell, size)));
                columns.set(cell % size);
            }
        }
        return regions.cardinality() < size || columns.cardinality() < size;
    }

    private void search() {
        if (puzzle instanceof Queens queens && !queens.isClassic() && isHopeless(queens)) {
            return;
        }
        List<Choice> fewest = null;
        int slots = puzzle instanceof Queens ? puzzle.size() : board.length;
        for (int slot = 0; slot < slots && (fewest == null || fewest.size() > 1); slot++) {
            if (isOpen(slot)) {
                List<Choice> choices = choices(slot);
                fewest = fewest == null || choices.size() < fewest.size() ? choices : fewest;
            }
        }
        if (fewest == null) {
            found.add(Board.of(board));
            return;
        }
        for (Choice choice : fewest) {
            if (found.size() < limit && effort-- > 0) {
                board[choice.cell()] = choice.piece();
                forbid(choice, 1);
                search();
                forbid(choice, -1);
                board[choice.cell()] = Board.EMPTY;
            }
        }
    }

    /** A slot takes one piece: it is a row in Queens and a cell in Sudoku. */
    private Choice choice(int slot, int number) {
        return puzzle instanceof Queens
                ? new Choice(slot * puzzle.size() + number, Board.QUEEN)
                : new Choice(slot, number + 1);
    }

    private boolean isOpen(int slot) {
        for (int number = 0; number < numbers(); number++) {
            if (board[choice(slot, number).cell()] != Board.EMPTY) {
                return false;
            }
        }
        return puzzle.has(Cell.at(slot, puzzle.size()));
    }

    private List<Choice> choices(int slot) {
        List<Choice> choices = new ArrayList<>();
        for (int number = 0; number < numbers(); number++) {
            Choice choice = choice(slot, number);
            if (forbidden[choice.piece()][choice.cell()] == 0) {
                choices.add(choice);
            }
        }
        return choices;
    }
}
