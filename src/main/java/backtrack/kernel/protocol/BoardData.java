package backtrack.kernel.protocol;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Layout;
import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.Variant;

import org.jspecify.annotations.Nullable;

import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A board to draw under a cell.
 *
 * @param variant its name, since only plain values cross the {@link MessageChannel}
 * @param regions the letters of a Queens board's regions or of a Sudoku's irregular boxes
 */
public record BoardData(
        boolean sudoku,
        String variant,
        List<String> regions,
        List<Integer> givens,
        List<Integer> values)
        implements Serializable {
    private static final String BLANKS = ".-_0 ";

    public static BoardData of(Puzzle puzzle, Board board) {
        return new BoardData(
                puzzle instanceof Sudoku,
                puzzle.variant().name(),
                switch (puzzle) {
                    case Queens queens -> queens.regions();
                    case Sudoku sudoku -> sudoku.layout().boxLetters();
                },
                Arrays.stream(puzzle.givens().values()).boxed().toList(),
                Arrays.stream(board.values()).boxed().toList());
    }

    private static Board board(List<Integer> values) {
        return Board.of(values.stream().mapToInt(Integer::intValue).toArray());
    }

    public Board board() {
        return board(values);
    }

    public Puzzle puzzle() {
        Board start = board(givens);
        if (!sudoku) {
            return new Queens(start.size(), regions);
        }
        int symbols = start.size() == Layout.OVERLAPPING_SIZE ? 9 : start.size();
        Variant rules = Variant.valueOf(variant);
        return new Sudoku(
                rules == Variant.JIGSAW ? Layout.jigsaw(regions) : Layout.of(rules, symbols),
                start);
    }

    /** Reads a puzzle, or a square array as a Sudoku, as queens on a board, or as regions. */
    public static Optional<BoardData> read(@Nullable Object value) {
        if (value instanceof Puzzle puzzle) {
            return Optional.of(of(puzzle, puzzle.givens()));
        }
        List<String> rows = rows(value);
        int size = rows.size();
        if (size < 4
                || size > Queens.MAX_SIZE
                || rows.stream().anyMatch(it -> it.length() != size)) {
            return Optional.empty();
        }
        String cells = String.join("", rows);
        String marks = cells.replaceAll("[" + BLANKS.replace("-", "\\-") + "]", "");
        if (marks.matches("Q+|1+") && marks.length() <= size) {
            Board board =
                    Board.of(cells.chars().map(it -> BLANKS.indexOf(it) < 0 ? 1 : 0).toArray());
            return Optional.of(of(Queens.classic(size), board));
        } else if (!(value instanceof int[][])
                && cells.matches("[A-Za-z]+")
                && cells.chars().distinct().count() == size) {
            return Optional.of(of(Queens.of(rows), Board.empty(size)));
        } else if (marks.chars().allMatch(it -> it > '0' && it <= '0' + size)) {
            int[] digits = cells.chars().map(it -> BLANKS.indexOf(it) < 0 ? it - '0' : 0).toArray();
            Board board = Board.of(digits);
            return Layout.suggestedBy(board).map(layout -> of(new Sudoku(layout, board), board));
        }
        return Optional.empty();
    }

    /** The same board with a queen in each row that the list has a column for. */
    public BoardData withQueens(List<Integer> columns) {
        int size = board().size();
        if (columns.size() > size || columns.stream().anyMatch(column -> column >= size)) {
            throw new IllegalArgumentException(
                    columns + " does not fit on a board of " + size + " rows and columns");
        }
        Board board = Board.empty(size);
        for (int row = 0; row < columns.size(); row++) {
            if (columns.get(row) >= 0) {
                board = board.with(new Cell(row, columns.get(row)), Board.QUEEN);
            }
        }
        return of(new Queens(size, regions), board);
    }

    /** Each row as text, with the number {@code n} as the character {@code '0' + n}. */
    private static List<String> rows(@Nullable Object value) {
        List<String> rows = new ArrayList<>();
        if (value instanceof Object[] array && array.length <= Queens.MAX_SIZE) {
            for (Object row : array) {
                rows.add(row instanceof String text ? text : text(row));
            }
        }
        return rows;
    }

    private static String text(@Nullable Object row) {
        if (row == null || !row.getClass().isArray() || Array.getLength(row) > Queens.MAX_SIZE) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < Array.getLength(row); index++) {
            text.append(
                    switch (Array.get(row, index)) {
                        case Character character -> character.charValue();
                        case Boolean queen -> queen ? 'Q' : '.';
                        case Integer number when number >= 0 && number <= 25 ->
                                (char) ('0' + number);
                        // A gap between a Samurai's grids.
                        case Integer number
                                when number == -1
                                        && Array.getLength(row) == Layout.OVERLAPPING_SIZE ->
                                ' ';
                        case null, default -> '!';
                    });
        }
        return text.toString();
    }
}
