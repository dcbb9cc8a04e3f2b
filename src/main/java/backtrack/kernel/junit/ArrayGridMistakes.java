package backtrack.kernel.junit;

import static backtrack.kernel.junit.AnswerMistakeDetector.same;

import backtrack.kernel.protocol.AnswerMistake;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** The mistakes in handling a grid. */
final class ArrayGridMistakes {
    private ArrayGridMistakes() {}

    /** A copy shares a row with its original, and that row has changed since. */
    static final class ShallowCopy implements AnswerMistakeDetector.Sign {
        private record Copy(Object from, Object to, List<?> rows, List<String> were, int line) {}

        private static final int MOST = 100;

        private final List<Copy> copies = new ArrayList<>();

        @Override
        public void hear(CallInstrumenter.Act act) {
            Object from = act.operand(0);
            Object to = act.name().equals("arraycopy") ? act.operand(2) : act.result();
            if (act.is("clone", "copyOf", "arraycopy", "<init>")
                    && from != null
                    && to != null
                    && copies.size() < MOST
                    && !rows(from).isEmpty()) {
                copies.add(new Copy(from, to, rows(from), texts(rows(from)), act.line()));
            }
        }

        private static List<?> rows(Object grid) {
            Collection<?> items =
                    switch (grid) {
                        case Object[] array -> Arrays.asList(array);
                        case Collection<?> all -> all;
                        case Map<?, ?> map -> map.values();
                        default -> List.of();
                    };
            return items.stream()
                    .filter(
                            it ->
                                    it instanceof Collection<?>
                                            || (it != null && it.getClass().isArray()))
                    .toList();
        }

        private static List<String> texts(List<?> rows) {
            return rows.stream().map(row -> Arrays.deepToString(new Object[] {row})).toList();
        }

        private static boolean hasSharedChange(Copy copy) {
            List<String> now = texts(copy.rows());
            for (int at = 0; at < now.size(); at++) {
                Object row = copy.rows().get(at);
                if (!now.get(at).equals(copy.were().get(at))
                        && !same(copy.from(), copy.to())
                        && rows(copy.from()).stream().anyMatch(it -> same(it, row))
                        && rows(copy.to()).stream().anyMatch(it -> same(it, row))) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public Optional<AnswerMistake> conclude(TestExampleData facts, Throwable failure) {
            // A copy made by a loop calls nothing, but shows between the input and the result.
            if (facts.get("grid") instanceof int[][] grid
                    && facts.get("cells") instanceof int[][] before
                    && facts.get("result") instanceof int[][] result) {
                copies.add(new Copy(grid, result, rows(grid), texts(rows(before)), 0));
            }
            for (Copy copy : copies) {
                if (hasSharedChange(copy)) {
                    String sentence =
                            (copy.line() > 0 ? "The copy made at line " + copy.line() : "The copy")
                                    + " has the very same rows as the original, so a change to one"
                                    + " changed both. Copy each row too.";
                    return Optional.of(new AnswerMistake("shallow-copy", copy.line(), sentence));
                }
            }
            return Optional.empty();
        }
    }

    /**
     * Asked about one cell of a Sudoku, the code read a box's worth of cells in the wrong place.
     */
    static final class BoxFormula implements AnswerMistakeDetector.Sign {
        private record Spot(int row, int column) {}

        private final int[][] grid;
        private final @Nullable Spot asked;
        private final Map<Spot, Integer> linesByRead = new LinkedHashMap<>();

        BoxFormula(TestExampleData facts) {
            grid = facts.get("grid") instanceof int[][] sudoku ? sudoku : new int[0][];
            List<Integer> cell = facts.cell();
            asked = cell.isEmpty() ? null : new Spot(cell.getFirst(), cell.getLast());
        }

        @Override
        public void hear(CallInstrumenter.Act act) {
            for (int row = 0; asked != null && row < grid.length; row++) {
                if (same(grid[row], act.operand(0))
                        && act.operand(1) instanceof Integer column
                        && row != asked.row()
                        && column != asked.column()) {
                    linesByRead.putIfAbsent(new Spot(row, column), act.line());
                }
            }
        }

        private int span(ToIntFunction<Spot> axis) {
            IntSummaryStatistics all =
                    linesByRead.keySet().stream().mapToInt(axis).summaryStatistics();
            return all.getMax() - all.getMin() + 1;
        }

        @Override
        public Optional<AnswerMistake> conclude(TestExampleData facts, Throwable failure) {
            int box = (int) Math.sqrt(grid.length);
            // Code that reads more widely is going through the whole grid, which is allowed.
            if (asked == null
                    || linesByRead.isEmpty()
                    || box * box != grid.length
                    || span(Spot::row) > box
                    || span(Spot::column) > box) {
                return Optional.empty();
            }
            int top = asked.row() / box * box;
            int left = asked.column() / box * box;
            for (Map.Entry<Spot, Integer> read : linesByRead.entrySet()) {
                Spot spot = read.getKey();
                if (spot.row() / box * box != top || spot.column() / box * box != left) {
                    return Optional.of(
                            new AnswerMistake(
                                    "box-formula",
                                    read.getValue(),
                                    String.format(
                                            Locale.ROOT,
                                            "Line %d looks at row %d, column %d. But this cell's"
                                                + " box starts at row %d, column %d, and is %d"
                                                + " cells each way. Try your formula for the box's"
                                                + " corner with `row` = %d and `col` = %d.",
                                            read.getValue(),
                                            spot.row(),
                                            spot.column(),
                                            top,
                                            left,
                                            box,
                                            asked.row(),
                                            asked.column())));
                }
            }
            return Optional.empty();
        }
    }
}
