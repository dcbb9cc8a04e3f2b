package backtrack.puzzle.text;

import backtrack.puzzle.Queens;
import backtrack.puzzle.text.RowGrouping.Group;
import backtrack.puzzle.text.RowGrouping.Part;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Blocks of a few rows each that follow one another, such as the bands of several Sudokus with an
 * empty line after each. If one band is lost, counting off the rest would join parts of two boards.
 */
final class SudokuBandJoiner {
    /** Two of these must cost more than a board with no solution, or it would be split in two. */
    private static final int LACKS_BANDS = 3;

    private static final int ACROSS_A_BREAK = 2;
    private static final int TALLEST = 6;

    private final List<List<TextRow>> bands;
    private final int width;
    private final int perBoard;
    private final int narrowestGap;

    SudokuBandJoiner(List<List<TextRow>> bands) {
        this.bands = bands;
        width = GridShapes.usualWidth(rows(0, bands.size()));
        int height =
                bands.stream()
                        .mapToInt(List::size)
                        .sorted()
                        .skip(bands.size() / 2)
                        .findFirst()
                        .orElse(1);
        perBoard = width % height == 0 ? width / height : 0;
        narrowestGap = IntStream.range(1, bands.size()).map(this::gapBefore).min().orElse(0);
    }

    static boolean isBand(List<TextRow> rows) {
        int width = GridShapes.usualWidth(rows);
        return width >= 4
                && width <= Queens.MAX_SIZE
                && rows.size() <= Math.min(TALLEST, width / 2)
                && rows.stream().allMatch(it -> Math.abs(it.width() - width) <= 1)
                && !rows.stream().allMatch(TextRow::couldBeWhole)
                && !(rows.size() == 1
                        && rows.getFirst().style() == TextRow.Style.SEPARATED
                        && TableMargins.isCounting(rows.getFirst().cells()));
    }

    /** Whether two bands are of one shape, but for a lost or an added row or cell. */
    static boolean areAlike(List<TextRow> one, List<TextRow> other) {
        return Math.abs(one.size() - other.size()) <= 1
                && Math.abs(GridShapes.usualWidth(one) - GridShapes.usualWidth(other)) <= 1;
    }

    /**
     * The bands of each board, whole or not. Empty if counting them off will do.
     *
     * @param ended false if more may follow, so that the last board need not be whole
     */
    List<Part> boards(boolean ended) {
        if (perBoard < 2 || bands.size() <= perBoard) {
            return List.of();
        }
        int count = ended ? bands.size() : bands.size() - bands.size() % perBoard;
        List<Part> counted =
                IntStream.range(0, count / perBoard)
                        .mapToObj(at -> new Part(at * perBoard, (at + 1) * perBoard, true))
                        .toList();
        long odd =
                counted.stream()
                        .filter(
                                it ->
                                        cost(it.from(), it.to()) >= RowGrouping.NO_SOLUTION
                                                || breaks(it.from(), it.to()) > 0)
                        .count();
        if (count % perBoard == 0 && odd < 2) {
            return ended ? List.of() : counted;
        }
        List<Group> groups = new ArrayList<>();
        for (int from = 0; from < count; from++) {
            for (int to = from + 1; to <= Math.min(count, from + perBoard); to++) {
                groups.add(new Group(from, to, cost(from, to)));
            }
        }
        return RowGrouping.cheapest(count, groups).orElseThrow();
    }

    private int cost(int from, int to) {
        int doubt = RowGrouping.doubt(rows(from, to), width);
        // Part of a Sudoku has many solutions, and may lack any of its bands.
        int ofBoard =
                to - from == perBoard
                        ? doubt
                        : LACKS_BANDS + (doubt == RowGrouping.NO_SOLUTION ? 1 : 0);
        return ofBoard + ACROSS_A_BREAK * breaks(from, to);
    }

    /** How many of the gaps inside these bands are wider than others, as with a title in them. */
    private int breaks(int from, int to) {
        return (int)
                IntStream.range(from + 1, to).filter(at -> gapBefore(at) > narrowestGap).count();
    }

    private int gapBefore(int band) {
        TextRow above = bands.get(band - 1).getLast();
        TextRow below = bands.get(band).getFirst();
        boolean titled = above.notes().titleLine() != below.notes().titleLine();
        return below.line() - above.line() + (titled ? 1 : 0);
    }

    private List<TextRow> rows(int from, int to) {
        return bands.subList(from, to).stream().flatMap(List::stream).toList();
    }
}
