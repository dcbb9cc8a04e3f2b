package backtrack.puzzle.text;

import backtrack.puzzle.Queens;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds whole Sudokus among the other things on a line: solutions, ratings, names, numbers. */
final class OneLineSudokus {
    private static final Pattern BETWEEN = Pattern.compile("[\\s,;:|/\\\\=&#\\[\\](){}<>\"'`]+");
    private static final Pattern SMALL = Pattern.compile("[0-4._*xX-]{14,18}");
    private static final Pattern HEADER =
            Pattern.compile("(?i)(puzzle|quiz|quizze|question|problem|sudoku|board|grid|region)s?");
    private static final Pattern FIELD = Pattern.compile("[,;\t]");

    /** The column that a header calls the puzzle, or -1. */
    private int column = -1;

    private int columns;

    /** Takes note of a line of words, which may be a table's header. */
    void heading(String text) {
        List<String> names = fields(text);
        for (int at = 0; at < names.size() && names.size() > 1; at++) {
            if (HEADER.matcher(names.get(at)).matches()) {
                column = at;
                columns = names.size();
                return;
            }
        }
    }

    /** The puzzle's field, if the line is a record under a header, and else the whole line. */
    String puzzleField(String text) {
        List<String> fields = column < 0 ? List.of() : fields(text);
        boolean fits =
                column >= 0
                        && (fields.size() == columns || fields.size() == columns + 1)
                        && fields.get(column).length() >= 12
                        && (CellSymbols.isSudokuLike(fields.get(column))
                                || in(text, false).isEmpty());
        return fits ? fields.get(column) : text;
    }

    /** Whether the line is a record with a solution but nothing in the puzzle's column. */
    boolean lacksPuzzle(String text) {
        List<String> fields = column < 0 ? List.of() : fields(text);
        return column >= 0
                && fields.size() >= columns
                && fields.get(column).length() < 12
                && !in(text, false).isEmpty()
                && in(text, false).stream().allMatch(OneLineSudokus::isFull);
    }

    private static List<String> fields(String text) {
        List<String> fields = new ArrayList<>();
        StringBuilder field = new StringBuilder();
        String[] parts = text.split("\"", -1);
        for (int part = 0; part < parts.length; part++) {
            String[] pieces =
                    part % 2 == 1 ? new String[] {parts[part]} : FIELD.split(parts[part], -1);
            for (int at = 0; at < pieces.length; at++) {
                if (at > 0) {
                    fields.add(field.toString().strip());
                    field.setLength(0);
                }
                field.append(pieces[at]);
            }
        }
        fields.add(field.toString().strip());
        return fields;
    }

    /**
     * The words of a line that are meant as whole puzzles, even if they are damaged.
     *
     * @param withFull whether a full grid beside a puzzle is wanted too, and is not its solution
     */
    static List<String> in(String text, boolean withFull) {
        if (text.length() < 16) {
            return List.of();
        } else if (text.length() == 81 && text.matches("[1-9 ]+") && text.contains("  ")) {
            return List.of(text.replace(' ', '.'));
        }
        List<String> words = BETWEEN.splitAsStream(text).filter(it -> !it.isEmpty()).toList();
        List<String> found = words.stream().filter(it -> isCandidate(it, words.size())).toList();
        int longest = found.stream().mapToInt(String::length).max().orElse(0);
        if (longest <= Queens.MAX_SIZE && found.size() * 4 < words.size() && words.size() > 14) {
            // The rows of a 16×16 board side by side, of which a few happen to be sparse.
            return List.of();
        }
        found = found.stream().filter(it -> it.length() * 2 > Math.min(longest, 81)).toList();
        if (withFull || found.isEmpty()) {
            return found;
        } else if (found.stream().allMatch(OneLineSudokus::isFull)) {
            List<String> stumps =
                    words.stream().filter(it -> it.matches("(?=.*\\.\\.)[\\d.]{9,40}")).toList();
            return stumps.isEmpty() ? found : stumps;
        }
        return found.stream().filter(it -> !isFull(it)).toList();
    }

    private static boolean isCandidate(String word, int words) {
        int length = word.length();
        if (word.chars().allMatch(it -> it == '-' || it == '_' || it == '*')) {
            return false;
        } else if (length > Queens.MAX_SIZE) {
            return length == 256
                    || length == 625
                    || (CellSymbols.isSudokuLike(word) && (length > 40 || words > 1))
                    || (length == 81 && word.replaceAll("\\d", "").chars().distinct().count() == 1);
        }
        return words > 1 && SMALL.matcher(word).matches();
    }

    private static boolean isFull(String word) {
        boolean large = word.length() > 81 && word.length() % 81 != 0;
        return large
                ? word.chars().allMatch(Character::isLetterOrDigit)
                        && word.chars().filter(it -> it == '0').count() <= 25
                : word.chars().allMatch(it -> it >= '1' && it <= '9');
    }

    /**
     * Whether cells are Sudokus of 81 cells with nothing between them. Any long enough run could be
     * cut up so, and so the first few must look like puzzles.
     */
    static boolean areJoined(List<String> cells) {
        int puzzles = Math.min(cells.size() / 81, 8);
        long plausible =
                IntStream.range(0, puzzles)
                        .filter(at -> isPlausible(cells.subList(at * 81, at * 81 + 81)))
                        .count();
        return cells.size() % 81 == 0 && puzzles > 1 && plausible * 2 >= puzzles;
    }

    private static boolean isPlausible(List<String> cells) {
        return !cells.stream().allMatch(CellSymbols::isBlank)
                && IntStream.range(0, 9)
                        .noneMatch(
                                row -> CellSymbols.hasRepeats(cells.subList(row * 9, row * 9 + 9)));
    }
}
