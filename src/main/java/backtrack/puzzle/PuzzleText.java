package backtrack.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the first puzzle of a text: a Sudoku on one line or as a grid, or a Queens board with one
 * letter or number a cell. Titles, comments, rules between boxes and separators are passed over.
 */
public final class PuzzleText {
    private static final Pattern SEPARATOR = Pattern.compile("[\\h,;|!+\\[\\]{}\"'\u2500-\u257f]+");
    private static final Pattern RULE =
            Pattern.compile(
                    "(?=.*[=*+\u2500-\u257f])[\\h=*|+\u2500-\u257f-]*+|\\h*+\\|?-{3,}+[\\h|-]*+");
    private static final Pattern TITLE = Pattern.compile("\\p{Lu}\\p{Ll}{2}|:|^```|^sep=");
    private static final Pattern BLANK = Pattern.compile("[.0_*?-]");
    private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";

    /** A text that holds no puzzle, and why. */
    public static final class Unreadable extends Exception {
        private final int line;

        Unreadable(int line, String message) {
            super(message);
            this.line = line;
        }

        /** The line at fault, from 1, or 0 if it is the text as a whole. */
        public int line() {
            return line;
        }
    }

    private record Row(int line, List<String> cells) {}

    /** The two puzzles. */
    public enum Kind {
        QUEENS,
        SUDOKU
    }

    /** What the user says that a text holds. Whatever is left empty is told from the text. */
    public record Options(Optional<Kind> kind, Optional<Variant> variant) {
        /** Tell everything from the text. */
        public static final Options ANY = new Options(Optional.empty(), Optional.empty());
    }

    private PuzzleText() {}

    /** Text that reads back as an equal puzzle. It ends with a line break. */
    public static String write(Puzzle puzzle) {
        return Notation.write(puzzle);
    }

    /**
     * A board on one line. A Sudoku is its cells in reading order, without gaps: digits and dots up
     * to 9 symbols, and above that numbers joined by commas, with 0 for an empty cell. Queens is
     * the queens' columns, row by row, joined by commas.
     */
    public static String line(Puzzle puzzle, Board board) {
        return Notation.line(puzzle, board);
    }

    /** Reads the first puzzle of a text. */
    public static Puzzle read(String text) throws Unreadable {
        return read(text, Options.ANY);
    }

    /** Reads the first puzzle of a text, as the options say. */
    public static Puzzle read(String text, Options options) throws Unreadable {
        var classic = Pattern.compile("classic queens (\\d\\d?)").matcher(text);
        var named = Pattern.compile("# variant: (\\S+)").matcher(text);
        Optional<Variant> said = named.find() ? Variant.named(named.group(1)) : Optional.empty();
        Variant variant = options.variant().or(() -> said).orElse(null);
        try {
            if (classic.lookingAt()) {
                return Queens.classic(Integer.parseInt(classic.group(1)));
            } else if (variant == Variant.SAMURAI || variant == Variant.TRIPLE_X) {
                Layout layout = Layout.of(variant, 9);
                String marks = text.replaceAll("#.*|\\s", "").replace('.', '0');
                if (marks.length() != layout.cells().size()) {
                    throw new Unreadable(1, "this is not the shape of a " + variant + ".");
                }
                int[] digits = new int[layout.size() * layout.size()];
                for (int at = 0; at < marks.length(); at++) {
                    digits[layout.cells().get(at).index(layout.size())] = marks.charAt(at) - '0';
                }
                return new Sudoku(layout, Board.of(digits));
            } else if (variant == Variant.JIGSAW) {
                List<String> boxes = text.lines().filter(it -> it.matches("[A-Z]+")).toList();
                Puzzle cells = read(text.replaceAll("(?m)^[A-Z]+$", ""), Optional.of("sudoku"));
                return new Sudoku(Layout.jigsaw(boxes), cells.givens());
            }
            Optional<Kind> kind =
                    variant == Variant.REGIONS ? Optional.of(Kind.QUEENS) : options.kind();
            Puzzle puzzle = read(text, kind.map(it -> it.name().toLowerCase(Locale.ROOT)));
            if (variant == Variant.X) {
                return new Sudoku(Layout.of(variant, puzzle.size()), puzzle.givens());
            }
            return variant == Variant.CLASSIC && puzzle instanceof Queens
                    ? Queens.classic(puzzle.size())
                    : puzzle;
        } catch (IllegalArgumentException e) {
            throw new Unreadable(1, e.getMessage() + ".");
        }
    }

    /**
     * Reads a puzzle.
     *
     * @param kind {@code queens} or {@code sudoku}, or empty to tell from the text
     */
    public static Puzzle read(String text, Optional<String> kind) throws Unreadable {
        List<Row> rows = rows(text);
        if (rows.isEmpty()) {
            throw new Unreadable(
                    0,
                    "there is no puzzle here. A Sudoku is a grid of digits with a dot for each"
                            + " empty cell, and a Queens board has a letter for each cell.");
        }
        Row first = rows.getFirst();
        int width = first.cells().size();
        boolean isSquareOfSize = Sudoku.SIZES.stream().anyMatch(size -> size * size == width);
        if (isSquareOfSize
                && (width > 16 || rows.size() != 16)
                && !kind.equals(Optional.of("queens"))
                && hasOnlyDigits(first)) {
            return sudoku(List.of(first), (int) Math.sqrt(width));
        }
        if (width > Queens.MAX_SIZE) {
            throw new Unreadable(
                    first.line(),
                    "this line has "
                            + width
                            + " cells. A Sudoku on one line has 16, 36 or 81, and a board has at"
                            + " most 32 in a row.");
        }
        List<Row> grid = square(rows);
        long marks = grid.stream().flatMap(row -> row.cells().stream()).distinct().count();
        boolean letters =
                grid.stream()
                                .noneMatch(row ->
                                        row.cells().stream().anyMatch(BLANK.asMatchPredicate()))
                        && grid.stream()
                                .anyMatch(row ->
                                        row.cells().stream().distinct().count() < grid.size());
        boolean queens =
                kind.map("queens"::equals)
                        .orElse(
                                letters
                                        || (marks == grid.size()
                                                && !Sudoku.SIZES.contains(grid.size())));
        return queens ? queens(grid) : sudoku(grid, grid.size());
    }

    private static boolean hasOnlyDigits(Row row) {
        return row.cells().stream()
                .allMatch(cell -> cell.matches("\\d+|[xX]") || BLANK.matcher(cell).matches());
    }

    /** The lines of the first block of cells. */
    private static List<Row> rows(String text) {
        List<Row> rows = new ArrayList<>();
        List<String> lines = text.lines().toList();
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at).replaceFirst("(#|//).*", "");
            List<String> cells = cells(line);
            boolean title = TITLE.matcher(line).find() || (rows.isEmpty() && cells.size() < 4);
            if (!title && !cells.isEmpty() && !RULE.matcher(line).matches()) {
                rows.add(new Row(at + 1, cells));
            } else if (!rows.isEmpty()
                    && (title || rows.size() >= rows.getFirst().cells().size())) {
                break;
            }
        }
        return rows;
    }

    private static List<String> cells(String line) {
        List<String> fields =
                Stream.of(line.split("[,;\t]", -1))
                        .map(it -> it.replace("\"", "").strip())
                        .toList();
        if (fields.size() > 3
                && fields.subList(0, fields.size() - 1).contains("")
                && fields.stream().allMatch(it -> it.matches("\\w{0,2}"))) {
            // A spreadsheet leaves an empty cell empty.
            return fields.stream().map(it -> it.isEmpty() ? "." : it).toList();
        }
        List<String> words = SEPARATOR.splitAsStream(line).filter(it -> !it.isEmpty()).toList();
        boolean numbers = words.size() > 9 && words.stream().allMatch(it -> it.length() <= 2);
        return numbers
                ? words
                : String.join("", words).codePoints().mapToObj(Character::toString).toList();
    }

    private static List<Row> square(List<Row> rows) throws Unreadable {
        // The second and third rows outvote a first row that is the odd one.
        int size =
                rows.size() > 2 && rows.get(1).cells().size() == rows.get(2).cells().size()
                        ? rows.get(1).cells().size()
                        : rows.getFirst().cells().size();
        List<Row> grid = rows.subList(0, Math.min(size, rows.size()));
        for (Row row : grid) {
            if (row.cells().size() != size) {
                throw new Unreadable(
                        row.line(),
                        "this row has "
                                + row.cells().size()
                                + " cells, and the others have "
                                + size
                                + ".");
            }
        }
        if (grid.size() < size) {
            throw new Unreadable(
                    grid.getLast().line(),
                    "the board ends here, after " + grid.size() + " of its " + size + " rows.");
        }
        // Whole boards may follow. Any other row could as well be a heading above the board.
        if (rows.size() % size != 0) {
            throw new Unreadable(
                    rows.get(size).line(),
                    "the rows have "
                            + size
                            + " cells, but there are "
                            + rows.size()
                            + " of them. A board is square: take out any heading, or put an empty"
                            + " line after the board.");
        }
        return grid;
    }

    private static Sudoku sudoku(List<Row> rows, int size) throws Unreadable {
        if (!Sudoku.SIZES.contains(size)) {
            throw new Unreadable(
                    rows.getFirst().line(),
                    "a Sudoku has 4, 6, 9, 16 or 25 rows, and this has " + size + ".");
        }
        List<Integer> digits = new ArrayList<>();
        for (Row row : rows) {
            for (String cell : row.cells()) {
                boolean blank =
                        BLANK.matcher(cell).matches() || cell.toLowerCase(Locale.ROOT).equals("x");
                int digit = blank ? 0 : cell.matches("\\d{1,2}") ? Integer.parseInt(cell) : -1;
                if (digit < 0 || digit > size) {
                    throw new Unreadable(
                            row.line(),
                            "'"
                                    + cell
                                    + "' is not a number from 1 to "
                                    + size
                                    + ", nor a dot for an empty cell.");
                }
                digits.add(digit);
            }
        }
        return new Sudoku(Board.of(digits.stream().mapToInt(Integer::intValue).toArray()));
    }

    private static Queens queens(List<Row> rows) throws Unreadable {
        List<String> marks = rows.stream().flatMap(row -> row.cells().stream()).distinct().toList();
        if (marks.size() != rows.size()) {
            throw new Unreadable(
                    rows.getFirst().line(),
                    "a Queens board of "
                            + rows.size()
                            + " rows needs as many regions, and this has "
                            + marks.size()
                            + ".");
        }
        boolean plain = marks.stream().allMatch(mark -> mark.matches("[A-Za-z0-9]"));
        List<String> regions = new ArrayList<>();
        for (Row row : rows) {
            StringBuilder letters = new StringBuilder();
            row.cells()
                    .forEach(mark ->
                            letters.append(
                                    plain ? mark.charAt(0) : LETTERS.charAt(marks.indexOf(mark))));
            regions.add(letters.toString());
        }
        return Queens.of(regions);
    }
}
