package backtrack.puzzle.text;

import backtrack.puzzle.text.TextRow.Style;

import java.util.List;
import java.util.stream.IntStream;

/** Takes off what a table has around a board: a header, a column of labels, empty margins. */
final class TableMargins {
    private TableMargins() {}

    /** A header and a column of labels add one to each side, and so leave a square. */
    static boolean isLabelled(List<TextRow> rows) {
        List<String> top = rows.getFirst().cells();
        return top.size() > 4
                && top.size() == rows.size()
                && CellSymbols.number(top.getFirst()) < 0
                && !CellSymbols.isLetters(top.getFirst())
                && isCounting(top.subList(1, top.size()))
                && isCounting(column(rows.subList(1, rows.size()), 0));
    }

    /** Takes off the empty columns of a board that does not fill its sheet, where that is plain. */
    static List<TextRow> withoutMargins(List<TextRow> rows) {
        int width = rows.getFirst().width();
        int left = 0;
        int right = width;
        while (left < right && column(rows, left).stream().allMatch(String::isEmpty)) {
            left++;
        }
        while (left < right && column(rows, right - 1).stream().allMatch(String::isEmpty)) {
            right--;
        }
        return columns(rows, left, right);
    }

    static List<TextRow> withoutLabels(List<TextRow> rows) {
        int size = rows.getFirst().width() - 1;
        boolean labelled =
                size >= 4
                        && (rows.size() == size || rows.size() == size + 1)
                        && isCounting(column(rows.subList(rows.size() - size, rows.size()), 0));
        return labelled ? columns(rows, 1, size + 1) : rows;
    }

    static List<TextRow> withoutHeader(List<TextRow> rows) {
        TextRow top = rows.getFirst();
        if (top.width() == 0 || rows.size() % top.width() != 1) {
            return rows;
        }
        List<TextRow> rest = rows.subList(1, rows.size());
        boolean header =
                (top.style() == Style.SEPARATED && isCounting(top.cells()))
                        || (GridShapes.isEmpty(top) && top.text().contains("|"))
                        || (top.cells().stream().allMatch(CellSymbols::isLetters)
                                && !top.isSudokuLike()
                                && rest.stream().allMatch(TextRow::isSudokuLike));
        return header ? rest : rows;
    }

    /** Whether labels run 0, 1, 2 or 1, 2, 3 or A, B, C (perhaps with no I) or c1, c2, c3. */
    static boolean isCounting(List<String> labels) {
        String joined = String.join("", labels);
        return joined.equalsIgnoreCase("ABCDEFGHJ")
                || (joined.length() == labels.size()
                        && PuzzleWriter.LETTERS.regionMatches(true, 0, joined, 0, joined.length()))
                || countsFrom(0, labels)
                || countsFrom(1, labels);
    }

    private static boolean countsFrom(int first, List<String> labels) {
        return IntStream.range(0, labels.size())
                .allMatch(at -> labels.get(at).matches("[rcRC]?" + (first + at)));
    }

    private static List<String> column(List<TextRow> rows, int at) {
        return rows.stream().map(it -> it.cells().get(at)).toList();
    }

    private static List<TextRow> columns(List<TextRow> rows, int from, int to) {
        return rows.stream().map(it -> it.with(it.cells().subList(from, to))).toList();
    }
}
