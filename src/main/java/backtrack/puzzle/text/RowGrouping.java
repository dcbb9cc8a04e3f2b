package backtrack.puzzle.text;

import backtrack.puzzle.Board;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.solving.Solutions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Decides which rows belong together where the layout alone does not say. Each way to group some of
 * them has a cost, which is how unlikely it is. The cheapest groups that cover all the rows win,
 * and where two such covers differ, neither is trusted.
 */
final class RowGrouping {
    /** The items from one index up to another. */
    record Group(int from, int to, int cost) {}

    /** A group of the cheapest cover or, if not certain, a stretch that has several. */
    record Part(int from, int to, boolean certain) {}

    static final int SEVERAL_SOLUTIONS = 2;
    static final int NO_SOLUTION = 4;

    private static final int NO_COVER = Integer.MAX_VALUE / 4;
    private static final int PLACEMENTS = 20_000;

    private RowGrouping() {}

    /** Empty if the groups cannot cover all the items. */
    static Optional<List<Part>> cheapest(int items, List<Group> possible) {
        List<Group> groups =
                possible.stream().sorted(Comparator.comparingInt(Group::from)).toList();
        int[] before = new int[items + 1];
        int[] after = new int[items + 1];
        Arrays.fill(before, 1, items + 1, NO_COVER);
        Arrays.fill(after, 0, items, NO_COVER);
        for (Group group : groups) {
            before[group.to()] = Math.min(before[group.to()], before[group.from()] + group.cost());
        }
        for (Group group : groups.reversed()) {
            after[group.from()] = Math.min(after[group.from()], group.cost() + after[group.to()]);
        }
        if (before[items] == NO_COVER) {
            return Optional.empty();
        }
        List<Part> parts = new ArrayList<>();
        for (Group group : groups) {
            if (before[group.from()] + group.cost() + after[group.to()] > before[items]) {
                continue;
            }
            if (!parts.isEmpty() && group.from() < parts.getLast().to()) {
                Part rival = parts.removeLast();
                parts.add(new Part(rival.from(), Math.max(rival.to(), group.to()), false));
            } else {
                parts.add(new Part(group.from(), group.to(), true));
            }
        }
        return Optional.of(parts);
    }

    /** How unlikely it is that someone meant these rows as a Sudoku, or as the top of one. */
    static int doubt(List<TextRow> rows, int size) {
        if (!Sudoku.SIZES.contains(size)
                || size > 16
                || !rows.stream().allMatch(TextRow::isSudokuLike)) {
            return 0;
        }
        int[] digits = new int[size * size];
        for (int row = 0; row < Math.min(size, rows.size()); row++) {
            List<String> cells = rows.get(row).cells();
            for (int column = 0; column < size && cells.size() == size; column++) {
                int digit = CellSymbols.number(cells.get(column));
                digits[row * size + column] = digit > 0 && digit <= size ? digit : Board.EMPTY;
            }
        }
        Solutions.Found found = Solutions.within(new Sudoku(Board.of(digits)), 2, PLACEMENTS);
        return found.ranOut() || found.boards().size() > 1
                ? SEVERAL_SOLUTIONS
                : found.boards().isEmpty() ? NO_SOLUTION : 0;
    }
}
