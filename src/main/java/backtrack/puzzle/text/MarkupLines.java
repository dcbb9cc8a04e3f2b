package backtrack.puzzle.text;

import backtrack.puzzle.text.LineReader.Line;

import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns HTML and XML into plain lines: a table's row into cells joined by commas, and an OpenSudoku
 * game into its 81 givens. Jsoup reads each tag's attributes and the entities. It is given a tag at
 * a time, because even its streaming parser keeps a whole run of text, and the start of every line.
 */
public final class MarkupLines {
    private static final Pattern START =
            Pattern.compile(
                    "(?i)<(\\?xml|!doctype|(html|table|tbody|tr|pre|div|p|br|opensudoku|game"
                            + "|sudokus?|puzzles?)([\\s/>]|$))");
    private static final Pattern NAME = Pattern.compile("/?[\\w:-]*+");
    private static final Set<String> INLINE =
            Set.of("a", "b", "i", "u", "em", "strong", "span", "font", "tt", "code", "input");

    private final Consumer<Line> out;
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder row = new StringBuilder();
    private @Nullable StringBuilder tag;
    private String hiddenUntil = "";
    private boolean started;
    private boolean openSudoku;
    private boolean inCell;
    private int line;
    private int rowLine;

    public MarkupLines(Consumer<Line> out) {
        this.out = out;
    }

    /** Whether this line is markup: all are, from the first tag on. */
    public boolean claims(String next) {
        return started
                || (next.indexOf('<') >= 0 && !next.startsWith("#") && START.matcher(next).find());
    }

    public void accept(Line next) {
        started = true;
        line = next.number();
        next.text().chars().forEach(it -> accept((char) it));
        if (!next.cut()) {
            accept('\n');
        }
    }

    private void accept(char next) {
        if (tag == null) {
            if (next == '<') {
                tag = new StringBuilder();
            } else if (next == '\n' && !inCell) {
                endText();
            } else if (hiddenUntil.isEmpty() && text.length() < LineReader.LIMIT) {
                text.append(next);
            }
        } else if (next == '<' && !isInComment(tag)) {
            tag.setLength(0);
        } else if (next == '>' && !isInComment(tag)) {
            String whole = tag.toString();
            tag = null;
            tag(whole);
        } else if (tag.isEmpty() && !Character.isLetter(next) && "/!?".indexOf(next) < 0) {
            tag = null;
            accept(next);
        } else {
            tag.setLength(Math.min(tag.length(), LineReader.LIMIT));
            tag.append(next);
        }
    }

    private static boolean isInComment(StringBuilder tag) {
        return tag.length() >= 3
                && tag.substring(0, 3).equals("!--")
                && !tag.substring(tag.length() - 2).equals("--");
    }

    private void tag(String whole) {
        Matcher start = NAME.matcher(whole);
        String name = start.lookingAt() ? start.group().toLowerCase(Locale.ROOT) : "";
        if (!hiddenUntil.isEmpty()) {
            hiddenUntil = name.equals(hiddenUntil) ? "" : hiddenUntil;
            return;
        }
        switch (name) {
            case "script", "style", "solution" ->
                    hiddenUntil = whole.endsWith("/") ? "" : "/" + name;
            case "opensudoku" -> openSudoku = true;
            case "td", "th" -> {
                endCell();
                rowLine = row.isEmpty() ? line : rowLine;
                text.setLength(0);
                inCell = true;
            }
            case "/td", "/th" -> endCell();
            case "tr", "/tr" -> endRow();
            case "table", "/table" -> finish();
            case "/name" -> {
                out.accept(new Line(line, "# " + plain(text).strip()));
                text.setLength(0);
            }
            default -> {
                if (!inCell && !INLINE.contains(name.replace("/", ""))) {
                    endText();
                }
            }
        }
        if (!name.isEmpty() && whole.contains("=")) {
            int end = whole.length() - (whole.endsWith("/") ? 1 : 0);
            // A tag that was cut at a > in quotes needs them closed, or jsoup drops all of it.
            String alone = "<a " + whole.substring(name.length(), end) + ">\"'>";
            for (Element element : Parser.xmlParser().parseInput(alone, "").children()) {
                for (Attribute it : element.attributes()) {
                    attribute(name, it.getKey().toLowerCase(Locale.ROOT), it.getValue());
                }
            }
        }
    }

    private void attribute(String element, String name, String value) {
        if (element.equals("input") && inCell) {
            text.append(name.equals("value") && text.length() < LineReader.LIMIT ? value : "");
        } else if (element.equals("folder") && name.equals("name")) {
            out.accept(new Line(line, "# " + value));
        } else if (element.equals("game") && name.equals("data")) {
            out.accept(new Line(line, value.startsWith("version") ? givens(value) : value));
        } else if (value.length() == 81
                && CellSymbols.isSudokuLike(value)
                && !name.contains("sol")) {
            out.accept(new Line(line, value));
        }
    }

    /** In a saved game a cell is its digit, then notes, then 1 if the player may change it. */
    private static String givens(String saved) {
        String[] fields = saved.replaceFirst("version: *\\d+\\s*", "").split("\\|", -1);
        int each = Math.max(3, fields.length / 81);
        StringBuilder givens = new StringBuilder();
        for (int at = 0; at + each <= fields.length; at += each) {
            givens.append(fields[at + each - 1].equals("1") ? "0" : fields[at]);
        }
        return givens.toString();
    }

    private void endText() {
        String plain = plain(text);
        text.setLength(0);
        if (!openSudoku && !plain.isBlank()) {
            out.accept(new Line(line, plain));
        }
    }

    private void endCell() {
        if (inCell && row.length() < LineReader.LIMIT) {
            row.append(',').append(plain(text).replaceAll("[\\h\\s]+", " ").strip());
        }
        text.setLength(inCell ? 0 : text.length());
        inCell = false;
    }

    private void endRow() {
        endCell();
        if (!row.isEmpty()) {
            out.accept(new Line(rowLine, row.substring(1)));
            row.setLength(0);
        }
    }

    /** Ends a table, or the text. */
    public void finish() {
        endRow();
        endText();
        out.accept(new Line(line, ""));
    }

    private static String plain(StringBuilder marked) {
        return Parser.unescapeEntities(marked.toString(), true).replace('\u00a0', ' ');
    }
}
