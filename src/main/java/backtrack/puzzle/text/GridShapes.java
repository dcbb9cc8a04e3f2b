package backtrack.puzzle.text;

import backtrack.puzzle.Layout;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Tells whether some rows are whole boards, once their rules, labels and margins are taken off. */
final class GridShapes {
    private static final int OVERLAPPING = Layout.OVERLAPPING_SIZE;

    private GridShapes() {}

    /** The boards that these rows are, each as a square, or none if they are not just that. */
    static List<List<TextRow>> boards(List<TextRow> rows) {
        if (rows.isEmpty()) {
            return List.of();
        }
        List<TextRow> first = rows.subList(0, Math.min(OVERLAPPING, rows.size()));
        if (rows.size() % OVERLAPPING == 0 && OverlappingGrids.spread(first).isPresent()) {
            List<List<TextRow>> boards = new ArrayList<>();
            cut(rows, OVERLAPPING)
                    .forEach(it -> OverlappingGrids.spread(it).ifPresent(boards::add));
            return boards.size() * OVERLAPPING == rows.size() ? boards : List.of();
        }
        List<TextRow> even = padded(rows);
        int width = even.getFirst().width();
        if (even.stream().anyMatch(it -> it.width() != width) || areWholePuzzles(even)) {
            return List.of();
        } else if (width * even.size() == 81 && (width == 1 || width == 27)) {
            List<String> cells = even.stream().flatMap(it -> it.cells().stream()).toList();
            return List.of(fold(even.getFirst().with(cells)));
        }
        return squares(even)
                .or(() -> squares(TableMargins.withoutMargins(even)))
                .or(() -> squares(TableMargins.withoutHeader(TableMargins.withoutMargins(even))))
                .or(() -> squares(TableMargins.withoutHeader(TableMargins.withoutLabels(even))))
                .orElse(List.of());
    }

    private static Optional<List<List<TextRow>>> squares(List<TextRow> rows) {
        int size = rows.isEmpty() ? 0 : rows.getFirst().width();
        if (size == 0 || size > Queens.MAX_SIZE || (size < 4 && !isTinyBoard(rows))) {
            return Optional.empty();
        } else if (rows.size() % size == 0 && !TableMargins.isLabelled(rows)) {
            return Optional.of(cut(rows, size));
        }
        // A spreadsheet has an empty row between boards.
        List<List<TextRow>> parted = cut(rows, size + 1);
        boolean fits =
                (rows.size() + 1) % (size + 1) == 0
                        && parted.stream()
                                .allMatch(it -> it.size() == size || isEmpty(it.getLast()));
        return fits && parted.size() > 1
                ? Optional.of(parted.stream().map(it -> it.subList(0, size)).toList())
                : Optional.empty();
    }

    /** Below four rows, only capital letters make a board: anything else is a heading. */
    private static boolean isTinyBoard(List<TextRow> rows) {
        List<String> marks = rows.stream().flatMap(it -> it.cells().stream()).distinct().toList();
        return marks.size() == rows.size()
                && marks.stream().allMatch(it -> it.matches(rows.size() == 1 ? "A" : "[A-Z]"));
    }

    /** Sixteen 4×4 puzzles, a line each, have the shape of one 16×16 board. */
    private static boolean areWholePuzzles(List<TextRow> rows) {
        List<TextRow> whole = rows.stream().filter(TextRow::couldBeWhole).toList();
        return whole.size() * 4 >= rows.size() * 3
                && whole.stream().anyMatch(it -> CellSymbols.hasRepeats(it.cells()))
                && rows.stream().flatMap(it -> it.cells().stream()).distinct().count()
                        < rows.getFirst().width();
    }

    /** Editors take the spaces and tabs off the ends of lines, and with them the last blanks. */
    private static List<TextRow> padded(List<TextRow> rows) {
        int size = rows.size();
        if (size == 9
                && all(rows, it -> it.text().matches("[1-9 ]{1,9}"))
                && rows.stream().anyMatch(it -> it.text().contains("  "))
                && rows.stream().anyMatch(it -> it.text().length() == 9)) {
            return rows.stream()
                    .map(
                            it ->
                                    it.with(
                                            CellSymbols.each(
                                                    "%-9s".formatted(it.text()).replace(' ', '.'))))
                    .toList();
        } else if (Sudoku.SIZES.contains(size)
                && all(rows, it -> it.width() <= size && it.text().matches("[\\t\\d]*+(?<!\\t)"))
                && rows.stream().anyMatch(it -> it.width() == size && it.cells().contains(""))) {
            List<TextRow> padded = new ArrayList<>();
            for (TextRow row : rows) {
                List<String> cells = new ArrayList<>(row.cells());
                cells.addAll(Collections.nCopies(size - row.width(), ""));
                padded.add(row.with(cells));
            }
            return padded;
        }
        return rows;
    }

    /** Leaves out the rows that are only a line of a mark which the other rows do not use. */
    static List<TextRow> withoutRules(List<TextRow> rows) {
        List<TextRow> real = rows.stream().filter(it -> !it.isFiller()).toList();
        if (real.size() == rows.size() || (real.isEmpty() && all(rows, GridShapes::isEmpty))) {
            return rows;
        }
        List<String> blanks =
                real.stream()
                        .flatMap(it -> it.cells().stream())
                        .filter(CellSymbols::isBlank)
                        .distinct()
                        .toList();
        int width = usualWidth(real);
        Predicate<TextRow> isRow =
                it ->
                        (blanks.contains(it.cells().getFirst())
                                        || (blanks.isEmpty() && rows.size() == width))
                                && (it.width() == width
                                        || real.stream()
                                                .anyMatch(row -> row.width() == it.width()));
        return rows.stream().filter(it -> !it.isFiller() || isRow.test(it)).toList();
    }

    /** The width that most rows have; on a tie, the greater. */
    static int usualWidth(List<TextRow> rows) {
        Map<Integer, Integer> counts = new HashMap<>();
        rows.forEach(it -> counts.merge(it.width(), 1, Integer::sum));
        return counts.entrySet().stream()
                .max(
                        Map.Entry.<Integer, Integer>comparingByValue()
                                .thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    /** The rows of a square board that stands on one line. */
    static List<TextRow> fold(TextRow whole) {
        return cut(whole.cells(), (int) Math.sqrt(whole.width())).stream()
                .map(whole::with)
                .toList();
    }

    static <T> List<List<T>> cut(List<T> all, int length) {
        List<List<T>> pieces = new ArrayList<>();
        for (int at = 0; at < all.size(); at += length) {
            pieces.add(all.subList(at, Math.min(at + length, all.size())));
        }
        return pieces;
    }

    static boolean isEmpty(TextRow row) {
        return row.cells().stream().allMatch(String::isEmpty);
    }

    private static boolean all(List<TextRow> rows, Predicate<TextRow> test) {
        return rows.stream().allMatch(test);
    }
}
