package backtrack.puzzle.text;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a piece of text could be in a puzzle: a digit, an empty cell, the name of a region. */
final class CellSymbols {
    private static final String BLANKS = ".0_*?-xX·•□";
    private static final Set<String> NOTHING = Set.of("null", "none", "nil", "nan", "na", "-1");
    private static final Pattern NAME = Pattern.compile("[#\\p{L}][\\p{L}\\d _.-]{1,24}");
    private static final Pattern COLOUR =
            Pattern.compile(
                    "(?i)#\\p{XDigit}{6}|[\\w .-]*(red|orange|yellow|green|blue|purple|pink|brown"
                            + "|gr[ae]y|black|white|cyan|magenta|violet|teal|lime|beige|tan|gold"
                            + "|silver|navy|olive|maroon|indigo|coral|salmon|lavender|turquoise"
                            + "|aqua|peach|mint)");
    private static final List<String> ASCII =
            IntStream.range(0, 128).mapToObj(Character::toString).toList();

    private CellSymbols() {}

    /** A cell for each character. */
    static List<String> each(String text) {
        return text.codePoints()
                .mapToObj(it -> it < ASCII.size() ? ASCII.get(it) : Character.toString(it))
                .toList();
    }

    /** Whether this is one of the usual ways to write an empty cell. */
    static boolean isBlank(String cell) {
        return switch (cell.length()) {
            case 0 -> true;
            case 1 -> BLANKS.contains(cell);
            default ->
                    (cell.length() == 2
                                    && cell.charAt(0) == cell.charAt(1)
                                    && isBlank(cell.substring(1)))
                            || NOTHING.contains(cell.toLowerCase(Locale.ROOT));
        };
    }

    /** The value of one or two digits, or else -1. */
    static int number(String cell) {
        boolean digits =
                !cell.isEmpty()
                        && cell.length() <= 2
                        && isDigit(cell.charAt(0))
                        && isDigit(cell.charAt(cell.length() - 1));
        return digits ? Integer.parseInt(cell) : -1;
    }

    static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    static boolean isLetters(String cell) {
        return !cell.isEmpty() && cell.chars().allMatch(Character::isLetter);
    }

    static boolean isOneCell(String text) {
        return text.codePointCount(0, text.length()) <= 2 || isBlank(text);
    }

    /** Whether nearly all of a text is digits and blanks, so that a slip of the finger passes. */
    static boolean isSudokuLike(String text) {
        long good = text.chars().filter(it -> isDigit(it) || BLANKS.indexOf(it) >= 0).count();
        return good * 5 >= text.length() * 4L;
    }

    /** Whether words are a row of regions: they are colours, or one stands beside itself. */
    static boolean areNames(List<String> words) {
        if (words.size() < 4 || !words.stream().allMatch(NAME.asMatchPredicate())) {
            return false;
        }
        // These are whole rows, such as AABB, or boxes of blanks, such as xxx.
        boolean rows =
                words.stream()
                        .allMatch(it -> it.length() == words.size() || it.matches("[xX][\\dxX]*"));
        return words.stream().allMatch(COLOUR.asMatchPredicate())
                || (!rows
                        && words.stream().noneMatch(it -> it.matches("[A-Z]*([A-Z])\\1\\1[A-Z]*"))
                        && IntStream.range(1, words.size())
                                .anyMatch(at -> words.get(at).equals(words.get(at - 1))));
    }

    /** Whether any mark but a blank comes twice, as it cannot in a row of a Sudoku. */
    static boolean hasRepeats(List<String> cells) {
        List<String> marks = cells.stream().filter(it -> !isBlank(it)).toList();
        return marks.stream().distinct().count() < marks.size();
    }

    /** A mark as a message quotes it: short, and with nothing that a terminal would obey. */
    static String quote(String mark) {
        String start = mark.length() > 20 ? mark.substring(0, 20) + "…" : mark;
        return "'" + start.replaceAll("\\p{C}", "?") + "'";
    }
}
