package backtrack.puzzle.text;

import backtrack.puzzle.Board;
import backtrack.puzzle.Cell;
import backtrack.puzzle.Layout;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A board's cells in reading order, squeezed into letters and digits for a {@code PuzzleId}. */
public final class PuzzleIdEncoding {
    private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    private static final String DIGITS = "123456789ABCDEFGHIJKLMNOP";
    private static final int LONGEST_GAP = 26;
    private static final Pattern RUN = Pattern.compile("([A-Za-z])(\\d{0,4})");

    private PuzzleIdEncoding() {}

    /** Regions that are named by anything but letters get letters, in reading order. */
    public static Queens lettered(Queens queens) {
        String cells = String.join("", queens.regions());
        if (cells.chars().allMatch(it -> LETTERS.indexOf(it) >= 0)) {
            return queens;
        }
        List<Integer> names = cells.chars().distinct().boxed().toList();
        if (names.size() > LETTERS.length()) {
            throw new IllegalArgumentException("this board has too many regions to play");
        }
        return Queens.of(
                Board.letterRows(
                        queens.size(),
                        cell -> LETTERS.charAt(names.indexOf((int) queens.region(cell)))));
    }

    /** A letter for each region, and after it the length of its run if that is over 1. */
    public static String ofRegions(List<String> rows) {
        return Pattern.compile("(.)\\1++")
                .matcher(String.join("", rows))
                .replaceAll(run -> run.group(1) + run.group().length());
    }

    public static List<String> regions(String text, int size) {
        StringBuilder cells = new StringBuilder();
        Matcher run = RUN.matcher(text);
        for (int at = 0; at < text.length() && cells.length() <= size * size; at = run.end()) {
            if (!run.region(at, text.length()).lookingAt()) {
                throw new IllegalArgumentException("'" + text.charAt(at) + "' is not a region");
            }
            cells.repeat(run.group(1), run.group(2).isEmpty() ? 1 : Integer.parseInt(run.group(2)));
        }
        checkCount(cells.length(), size * size);
        return Board.letterRows(size, cell -> cells.charAt(cell.index(size)));
    }

    /** 1 to 9, then A for 10 and so on. Small letters are runs of empty cells: a is 1, b is 2. */
    public static String ofGivens(Sudoku sudoku) {
        StringBuilder cells = new StringBuilder();
        for (Cell cell : sudoku.layout().cells()) {
            int digit = sudoku.givens().at(cell);
            cells.append(digit == Board.EMPTY ? '.' : DIGITS.charAt(digit - 1));
        }
        return Pattern.compile("\\.{1," + LONGEST_GAP + "}")
                .matcher(cells)
                .replaceAll(gap -> Character.toString('a' + gap.group().length() - 1));
    }

    public static Sudoku givens(String text, Layout layout) {
        List<Integer> digits = new ArrayList<>();
        for (int at = 0; at < text.length(); at++) {
            char mark = text.charAt(at);
            int digit = DIGITS.indexOf(mark) + 1;
            if (mark >= 'a' && mark <= 'z') {
                IntStream.rangeClosed('a', mark).forEach(_ -> digits.add(Board.EMPTY));
            } else if (digit >= 1 && digit <= layout.symbols()) {
                digits.add(digit);
            } else {
                throw new IllegalArgumentException("'" + mark + "' is not a digit of this Sudoku");
            }
        }
        checkCount(digits.size(), layout.cells().size());
        int[] values = new int[layout.size() * layout.size()];
        for (int at = 0; at < digits.size(); at++) {
            values[layout.cells().get(at).index(layout.size())] = digits.get(at);
        }
        return new Sudoku(layout, Board.of(values));
    }

    private static void checkCount(int found, int needed) {
        if (found < needed) {
            throw new IllegalArgumentException(
                    "it ends after %s of the board's %s cells. Copy the whole of it"
                            .formatted(found, needed));
        } else if (found > needed) {
            throw new IllegalArgumentException("it has more than the board's " + needed + " cells");
        }
    }
}
