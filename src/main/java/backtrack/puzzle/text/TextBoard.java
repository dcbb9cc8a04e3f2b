package backtrack.puzzle.text;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Layout;
import backtrack.puzzle.PuzzleText.Unreadable;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;

/** A square of marks, and what they mean: the regions of Queens, or the givens of a Sudoku. */
final class TextBoard {
    private final List<TextRow> rows;
    private final List<String> cells;
    private final List<String> marks;
    private final int size;

    TextBoard(List<TextRow> rows) {
        this.rows = rows;
        size = rows.size();
        cells = rows.stream().flatMap(it -> it.cells().stream()).toList();
        marks = cells.stream().distinct().toList();
    }

    int size() {
        return size;
    }

    List<String> cells() {
        return cells;
    }

    /** In Queens, like marks lie side by side. In a Sudoku they never do, but for a slip. */
    boolean looksLikeQueens() {
        boolean digits = marks.stream().anyMatch(it -> CellSymbols.number(it) > 0);
        boolean blanks =
                marks.stream()
                        .anyMatch(it -> CellSymbols.isBlank(it) && CellSymbols.number(it) < 0);
        boolean numbers = marks.stream().allMatch(it -> CellSymbols.number(it) >= 0);
        int touching = touching();
        if (marks.contains(OverlappingGrids.GAP) || marks.stream().allMatch(CellSymbols::isBlank)) {
            return false;
        } else if (size == 16 || size == 25 || size == Layout.OVERLAPPING_SIZE) {
            return touching >= 2 * size && (marks.size() > 11 || !digits);
        } else if (!digits || !Sudoku.SIZES.contains(size)) {
            return !digits || !blanks;
        } else if (!numbers) {
            return !blanks && marks.size() == size && touching >= size;
        } else if (rows.getFirst().line() == rows.getLast().line()
                && rows.getFirst().style() == TextRow.Style.PACKED) {
            return false;
        }
        return marks.size() == size
                ? touching >= Math.max(3, size / 2)
                : marks.size() > 1 && touching * 2 > cells.size();
    }

    private int touching() {
        int pairs = 0;
        for (int at = 0; at < cells.size(); at++) {
            String cell = cells.get(at);
            if (!CellSymbols.isBlank(cell) && !cell.equals(OverlappingGrids.GAP)) {
                pairs += at % size > 0 && cell.equals(cells.get(at - 1)) ? 1 : 0;
                pairs += at >= size && cell.equals(cells.get(at - size)) ? 1 : 0;
            }
        }
        return pairs;
    }

    Queens queens() throws Unreadable {
        if (marks.contains("")) {
            throw fault(cells.indexOf(""), "a cell of this row is empty, and each needs a region.");
        } else if (marks.size() != size) {
            throw new Unreadable(
                    rows.getFirst().line(),
                    "a Queens board of %s rows needs as many regions, and this has %s."
                            .formatted(size, marks.size()));
        }
        return Queens.of(letters());
    }

    /** The rows with one character for each mark: its own, if all are letters or digits. */
    List<String> letters() {
        boolean plain = marks.stream().allMatch(mark -> mark.matches("[A-Za-z0-9]"));
        List<String> letters = new ArrayList<>();
        for (TextRow row : rows) {
            StringBuilder text = new StringBuilder();
            for (String cell : row.cells()) {
                text.append(plain ? cell.charAt(0) : letter(marks.indexOf(cell)));
            }
            letters.add(text.toString());
        }
        return letters;
    }

    private static char letter(int number) {
        return PuzzleWriter.LETTERS.charAt(Math.min(number, PuzzleWriter.LETTERS.length() - 1));
    }

    Board givens(Layout layout) throws Unreadable {
        int symbols = layout.symbols();
        ToIntFunction<String> alphabet = alphabet(symbols);
        int[] values = marks.stream().mapToInt(alphabet).toArray();
        int[] digits = new int[cells.size()];
        List<Integer> others = new ArrayList<>();
        for (int at = 0; at < digits.length; at++) {
            int value = values[marks.indexOf(cells.get(at))];
            if (!layout.has(Cell.at(at, size))) {
                if (value > 0) {
                    throw fault(at, "%s is outside every grid of a %s.", layout);
                }
            } else if (value >= 1 && value <= symbols) {
                digits[at] = value;
            } else {
                others.add(at);
            }
        }
        checkBlanks(others, symbols);
        return Board.of(digits);
    }

    /** Any one mark may stand for the empty cells. A second is more likely a slip than a blank. */
    private void checkBlanks(List<Integer> places, int symbols) throws Unreadable {
        List<String> blanks = places.stream().map(cells::get).map(TextBoard::blank).toList();
        String usual =
                blanks.stream()
                        .distinct()
                        .max(
                                (a, b) ->
                                        Collections.frequency(blanks, a)
                                                - Collections.frequency(blanks, b))
                        .orElse(".");
        boolean isMark =
                CellSymbols.isBlank(usual)
                        || (usual.codePointCount(0, usual.length()) == 1
                                && CellSymbols.number(usual) < 0
                                && Collections.frequency(blanks, usual) > 3);
        for (int at = 0; at < blanks.size(); at++) {
            String mark = blanks.get(at);
            if (mark.matches("u?[1-9]{3,9}")) {
                throw fault(places.get(at), "%s looks like pencil marks. Give only the givens.");
            } else if (!mark.equals(".") && !(isMark && mark.equals(usual))) {
                throw fault(
                        places.get(at),
                        "%s is not a number from 1 to %s, nor %s for an empty cell.",
                        symbols,
                        isMark && !usual.equals(".") ? CellSymbols.quote(usual) : "a dot");
            }
        }
    }

    private static String blank(String mark) {
        return mark.isEmpty() || mark.equals("0") || mark.equals("00")
                ? "."
                : mark.toLowerCase(Locale.ROOT);
    }

    /** Large grids count from 1 or from 0, and go on with numbers or letters; or start at A. */
    private ToIntFunction<String> alphabet(int symbols) {
        if (symbols <= 9) {
            return CellSymbols::number;
        } else if (marks.stream().noneMatch(it -> CellSymbols.number(it) > 0)) {
            return mark -> CellSymbols.isLetters(mark) ? value(mark) - 9 : -1;
        }
        long zeros = cells.stream().filter(it -> CellSymbols.number(it) == 0).count();
        boolean hasLast = marks.stream().anyMatch(it -> value(it) == symbols);
        int shift = zeros > 0 && zeros <= symbols + 2 && !hasLast ? 1 : 0;
        return mark -> value(mark) < 0 ? -1 : value(mark) + shift;
    }

    private static int value(String mark) {
        return mark.length() == 1 ? Character.digit(mark.charAt(0), 36) : CellSymbols.number(mark);
    }

    /** A fault at a cell. If the message has places for values, the cell's mark is the first. */
    private Unreadable fault(int at, String message, Object... values) {
        List<Object> all = new ArrayList<>(List.of(CellSymbols.quote(cells.get(at))));
        all.addAll(List.of(values));
        return new Unreadable(rows.get(at / size).line(), message.formatted(all.toArray()));
    }
}
