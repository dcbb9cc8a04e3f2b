package backtrack.puzzle;

import backtrack.puzzle.reasoning.SudokuReasoning;
import backtrack.puzzle.solving.SeededRandom;

import java.util.List;

/** Puzzles to try a solver on. Each has exactly one solution, and a seed always gives the same. */
public final class Samples {
    /** The smallest Queens sample. */
    public static final int SMALLEST_QUEENS = Generator.SMALLEST_QUEENS;

    /** The largest Queens sample. */
    public static final int LARGEST_QUEENS = Generator.LARGEST_QUEENS;

    /** The sizes of the Sudoku samples. */
    public static final List<Integer> SUDOKU_SIZES = List.of(4, 6, 9, 16);

    /** A search is short enough to watch if it places at most this many digits for each cell. */
    private static final int WATCHABLE = 10;

    private Samples() {}

    /** The Queens board that {@link Generator#queens(int, long)} gives. */
    public static Queens queens(int size, long seed) {
        return Generator.queens(size, seed);
    }

    /** An easy Sudoku, with enough givens that a search from the top left is short. */
    public static Sudoku sudoku(int size, long seed) {
        if (!SUDOKU_SIZES.contains(size)) {
            throw new IllegalArgumentException(
                    "Sudoku samples have 4, 6, 9 or 16 rows, not " + size);
        }
        return sudoku(Layout.classic(size), seed);
    }

    /** The same for any layout that the {@link Generator} takes. */
    public static Sudoku sudoku(Layout layout, long seed) {
        Sudoku easy = Generator.sudoku(layout, seed, Difficulty.EASY);
        SudokuReasoning marks = SudokuReasoning.of(easy, easy.givens());
        marks.solves(Difficulty.EASY);
        int[] solution = marks.board().values();
        int[] givens = easy.givens().values();
        Peers peers = new Peers(easy);
        for (int cell : new SeededRandom(seed).shuffled(givens.length)) {
            if (givens[cell] == Board.EMPTY) {
                if (new Rows(easy, peers, givens).solve(0)) {
                    break;
                }
                int opposite = givens.length - 1 - cell;
                givens[cell] = solution[cell];
                givens[opposite] = solution[opposite];
            }
        }
        return new Sudoku(layout, Board.of(givens));
    }

    /** The search that the lessons teach, which gives up when it is no longer watchable. */
    private static final class Rows {
        private final Peers peers;
        private final Sudoku rules;
        private final int[] board;
        private int placementsLeft;

        Rows(Sudoku rules, Peers peers, int[] givens) {
            this.rules = rules;
            this.peers = peers;
            board = givens.clone();
            placementsLeft = WATCHABLE * rules.pieces();
        }

        boolean solve(int cell) {
            if (cell == board.length) {
                return true;
            } else if (board[cell] != Board.EMPTY || !rules.has(Cell.at(cell, rules.size()))) {
                return solve(cell + 1);
            }
            for (int digit = 1; digit <= rules.symbols(); digit++) {
                if (peers.allow(board, cell, digit) && placementsLeft-- > 0) {
                    board[cell] = digit;
                    if (solve(cell + 1)) {
                        return true;
                    }
                    board[cell] = Board.EMPTY;
                }
            }
            return false;
        }
    }
}
