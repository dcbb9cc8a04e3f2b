package backtrack.kernel.junit;

import backtrack.kernel.protocol.AnswerMistake;
import backtrack.kernel.protocol.BoardData;
import backtrack.kernel.protocol.TestResult;
import backtrack.puzzle.Board;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;

import org.jspecify.annotations.Nullable;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * What a test says of one example. They come as a Map from {@code checks/support/Example.java},
 * which must also run without the kit.
 */
record TestExampleData(Map<?, ?> all) {
    static final TestExampleData NONE = new TestExampleData(Map.of());

    /** The facts that a failure carries, if it is an example's. */
    static @Nullable TestExampleData of(Throwable failure) {
        return failure instanceof AssertionError
                        && failure instanceof Supplier<?> example
                        && example.get() instanceof Map<?, ?> facts
                ? new TestExampleData(facts)
                : null;
    }

    @Nullable Object get(String name) {
        return all.get(name);
    }

    @SuppressWarnings("ReferenceEquality") // Two examples may well say the same.
    boolean isOf(TestExampleData other) {
        return all == other.all;
    }

    boolean isSearch() {
        return all.containsKey("search");
    }

    /** The row and column that the call is about, or nothing. */
    List<Integer> cell() {
        return get("cell") instanceof List<?> cell
                ? cell.stream().map(Integer.class::cast).toList()
                : List.of();
    }

    TestResult.@Nullable Call call(int number) {
        if (!(get("call") instanceof String text)) {
            return null;
        }
        BoardData board = picture("cells");
        int cell =
                board == null || cell().isEmpty()
                        ? -1
                        : cell().getFirst() * board.board().size() + cell().getLast();
        return new TestResult.Call(number, text, board, cell, isSearch());
    }

    /** The name is {@code expected} or {@code got}. */
    TestResult.Side side(String name) {
        return new TestResult.Side(
                get(name + "Text") instanceof String text ? TestFailureText.shorten(text) : "",
                picture(name + "Cells"));
    }

    @Nullable AnswerMistake advice() {
        return get("advice") instanceof List<?> advice
                ? new AnswerMistake("" + advice.getFirst(), 0, "" + advice.getLast())
                : null;
    }

    private @Nullable BoardData picture(String name) {
        if (!(get(name) instanceof int[][] cells)) {
            return null;
        }
        try {
            Board board = board(cells);
            Puzzle puzzle =
                    get("regions") instanceof String[] regions
                            ? new Queens(board.size(), List.of(regions))
                            : new Sudoku(
                                    get("cells") instanceof int[][] givens ? board(givens) : board);
            return BoardData.of(puzzle, board);
        } catch (IllegalArgumentException _) {
            // A test of bad input may hand over something that is no board.
            return null;
        }
    }

    private static Board board(int[][] cells) {
        return Board.of(Arrays.stream(cells).flatMapToInt(Arrays::stream).toArray());
    }
}
