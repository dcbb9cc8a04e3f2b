package backtrack.puzzle.text;

import backtrack.puzzle.Board;
import backtrack.puzzle.Layout;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.text.LineReader.Line;
import backtrack.puzzle.text.TextRow.Notes;
import backtrack.puzzle.text.TextRow.Style;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sorts plain lines into comments, titles, rules, rows, and puzzles on one line. */
public final class LineClassifier {
    private static final Pattern COMMENT =
            Pattern.compile("^\\s*+(%|;(?=\\s*+\\p{L}{3})|--(?= \\p{L}{3}))|(?<!\\S)(#|//)");
    private static final Pattern HEX_COLOURS = Pattern.compile("#\\p{XDigit}{6}[\\s,;\"]++#");
    private static final Pattern VARIANT =
            Pattern.compile("(?i)\\s*+variant\\s*+[:=]\\s*+(\\S++).*");
    private static final Pattern SADMAN_TAG = Pattern.compile("#[ABCLSUHNT]([A-Z\\d].*|http.*)");
    private static final Pattern SECTION =
            Pattern.compile("\\s*+\\[(\\p{L}[\\p{L} ]{3,20})\\]\\s*+");
    private static final Pattern OTHER_SECTION =
            Pattern.compile("state|solution|pencil ?marks|candidates|colou?rs|history|moves");
    private static final Pattern CLASSIC_QUEENS =
            Pattern.compile("(?i)\\s*+classic queens (\\d{1,9})\\s*+");
    private static final Pattern HODOKU = Pattern.compile(":\\d{4}[^:]*+:[^:]*+:([\\d.+]++):.*");
    private static final Pattern RULE =
            Pattern.compile(
                    "(?=.*[=+~─])[\\s=*|+~─:.'-]*+|(?=.*--)(?=.*[*:.'])[*:.'|\\s]++-[-*:.'|\\s]*+");
    private static final Pattern DASHES = Pattern.compile("(?=.*\\|)[-|\\s]*+");

    private static final Layout CLASSIC = Layout.classic(9);

    private final PuzzlesFromBoards out;
    private final BoardsFromRows blocks;
    private final OneLineSudokus oneLiners = new OneLineSudokus();
    private final boolean hurried;
    private Notes notes = new Notes("", 0, "");
    private boolean inOtherSection;
    private boolean inLibrary;
    private int refusedLine;

    public LineClassifier(PuzzlesFromBoards out, boolean hurried) {
        this.out = out;
        this.hurried = hurried;
        blocks = new BoardsFromRows(out, hurried);
    }

    /** Takes the usual line of a long file, 81 digits and dots with perhaps its solution after. */
    private boolean acceptCommon(Line line) {
        String text = line.text();
        if ((text.length() != 81 && text.length() != 163)
                || inOtherSection
                || !blocks.isEmpty()
                || !out.expectsClassic(notes)) {
            return false;
        }
        int[] digits = new int[81];
        for (int at = 0; at < text.length(); at++) {
            char mark = text.charAt(at);
            if (at < 81 && (mark == '.' || CellSymbols.isDigit(mark))) {
                digits[at] = mark == '.' ? 0 : mark - '0';
            } else if (at == 81 ? mark != ',' : at < 81 || mark < '1' || mark > '9') {
                return false;
            }
        }
        out.found(new Sudoku(CLASSIC, Board.of(digits)), line.number(), notes);
        return true;
    }

    public void accept(Line line) {
        int number = line.number();
        if (number == refusedLine || acceptCommon(line)) {
            return;
        }
        String text = plain(line.text());
        Notes here = notes;
        Matcher comment = COMMENT.matcher(text);
        if (comment.find() && !HEX_COLOURS.matcher(text).find()) {
            here = noted(number, text.substring(comment.start()));
            text = text.substring(0, comment.start()).stripTrailing();
            notes = text.isEmpty() ? here : notes;
        }
        if (line.cut() && !areWhole(OneLineSudokus.in(text, true))) {
            refusedLine = number;
            blocks.flush();
            out.problem(number, "this line is over the limit of 1 MB for one puzzle.");
        } else if (text.isBlank() && !text.contains("\t\t\t")) {
            blocks.gap();
        } else if (!isNotation(number, text) && !inOtherSection && !isRule(text)) {
            cells(number, text, here);
        }
    }

    private static boolean areWhole(List<String> words) {
        return !words.isEmpty()
                && (words.getFirst().length() <= 625
                        || OneLineSudokus.areJoined(CellSymbols.each(words.getFirst())));
    }

    /** Undoes what typesetting does: wide digits, an ellipsis, long dashes, drawn lines. */
    private static String plain(String text) {
        if (text.chars().allMatch(it -> it < 0x80)) {
            return text;
        }
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("[│┃║┆┇┊┋╎╏¦]", "|")
                .replaceAll("[\u2500-\u257f]", "─")
                .replaceAll("[\u2010-\u2015\u2212]", "-")
                .replaceAll("[‘’“”]", "\"");
    }

    private static boolean isRule(String text) {
        boolean dottedCells = text.contains(". .") || (text.contains("..") && !text.contains("--"));
        // Up to five dashes between bars may be empty cells, which only the other rows can tell.
        return (!dottedCells && RULE.matcher(text).matches())
                || (text.contains("------") && DASHES.matcher(text).matches());
    }

    private Notes noted(int number, String comment) {
        String words = comment.replaceFirst("^\\s*+(#D(?=[A-Z])|[#/%;-]+)", "").strip();
        Matcher variant = VARIANT.matcher(words);
        if (variant.matches()) {
            return new Notes(notes.title(), notes.titleLine(), variant.group(1));
        }
        return words.isEmpty() || SADMAN_TAG.matcher(comment).matches()
                ? notes
                : titled(number, words);
    }

    private Notes titled(int number, String words) {
        String title = words.substring(0, Math.min(words.length(), 200)).replaceAll("\\p{Cc}", " ");
        return new Notes(title.strip(), number, notes.variant());
    }

    /** Takes a line that means something in one program's files. */
    private boolean isNotation(int number, String text) {
        Matcher section = SECTION.matcher(text);
        Matcher queens = CLASSIC_QUEENS.matcher(text);
        Matcher hodoku = HODOKU.matcher(text);
        if (section.matches() && !section.group(1).matches("[A-Z ]*([A-Z]) ?\\1[A-Z ]*|(. )+.")) {
            blocks.flush();
            inOtherSection =
                    OTHER_SECTION.matcher(section.group(1).toLowerCase(Locale.ROOT)).matches();
        } else if (queens.matches()) {
            blocks.flush();
            try {
                out.found(Queens.classic(Integer.parseInt(queens.group(1))), number, notes);
            } catch (IllegalArgumentException e) {
                out.problem(number, e.getMessage() + ".");
            }
        } else if (hodoku.matches()) {
            // Among plain puzzles, such a position is an example of a step and not one of them.
            inLibrary |= out.isEmpty();
            if (inLibrary) {
                cells(number, hodoku.group(1).replaceAll("\\+\\d", "."), notes);
            }
        } else {
            return text.startsWith("```") || text.startsWith("sep=");
        }
        return true;
    }

    private void cells(int number, String whole, Notes here) {
        if (oneLiners.lacksPuzzle(whole)) {
            blocks.flush();
            out.problem(number, "there is no whole puzzle in the puzzle's column.");
            return;
        }
        boolean jigsaw = out.expectsBoxes(here);
        String text = jigsaw ? whole : oneLiners.puzzleField(whole);
        List<String> puzzles = OneLineSudokus.in(text, jigsaw);
        if (!puzzles.isEmpty()) {
            blocks.flush();
            for (String puzzle : puzzles) {
                out.whole(new TextRow(number, CellSymbols.each(puzzle), Style.PACKED, "", here));
            }
            return;
        }
        Optional<TextRow> row = RowSplitter.split(number, text.replace("\\n", " "), here);
        if (row.isPresent()) {
            row(row.get());
        } else {
            blocks.gap();
            oneLiners.heading(text);
            boolean words = text.chars().anyMatch(Character::isLetter);
            notes =
                    VARIANT.matcher(text).matches()
                            ? noted(number, text)
                            : words ? titled(number, text) : notes;
        }
    }

    private void row(TextRow row) {
        boolean smallSudoku =
                blocks.isEmpty()
                        && row.style() == Style.PACKED
                        && row.couldBeWhole()
                        && row.isSudokuLike()
                        && CellSymbols.hasRepeats(row.cells());
        if (smallSudoku || (row.isLongSudoku() && row.isSudokuLike() && !row.isFiller())) {
            blocks.flush();
            out.whole(row);
        } else {
            blocks.add(row);
            if (hurried) {
                blocks.hurry();
            }
        }
    }

    /** As if there were an empty line here. */
    public void gap() {
        blocks.gap();
    }

    /** Reads the rows that are still held. */
    public void flush() {
        blocks.flush();
    }
}
