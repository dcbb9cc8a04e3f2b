package backtrack.puzzle.text;

import backtrack.puzzle.text.TextRow.Notes;
import backtrack.puzzle.text.TextRow.Style;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Splits a line into cells, whatever separates them, and tells cells from words. */
final class RowSplitter {
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,;:|!+/\\\\\\[\\](){}\"'`&]+");
    private static final Pattern LABEL =
            Pattern.compile("(?i)^\\s*+((row|line|r) ?)?\\d\\d?[:)]\\s|^[^=\"']*+=\\s*+(?=[\"'])");
    private static final Pattern DATE =
            Pattern.compile(
                    "\\s*+(\\d{4}-[01]\\d-[0-3]\\d(\\D.*)?|[0-3]\\d[./-][0-3]\\d[./-](19|20)\\d\\d\\s*)");
    private static final Pattern CAPITALISED = Pattern.compile("\\p{Lu}\\p{Ll}{2}");
    private static final Pattern WORD = Pattern.compile("[\\p{L}&&[^xXo]]\\p{L}|=");
    private static final Pattern DECIMAL = Pattern.compile("^(\\d\\d?)\\.0+$");

    private RowSplitter() {}

    /** The cells of a line, or none if it is words. */
    static Optional<TextRow> split(int line, String whole, Notes notes) {
        String text = LABEL.matcher(whole).replaceFirst("").replace("[ ]", "[.]");
        if (DATE.matcher(text).matches()) {
            return Optional.empty();
        }
        List<String> words = SEPARATOR.splitAsStream(text).filter(it -> !it.isEmpty()).toList();
        List<String> cells = drawn(text).or(() -> fields(text)).orElse(words);
        boolean pairs = cells.size() <= 3 && cells.stream().allMatch(it -> it.length() == 2);
        if (cells.isEmpty()) {
            return Optional.empty();
        } else if (CellSymbols.areNames(cells)
                || arePencilMarks(cells)
                || (!pairs
                        && cells.size() > 1
                        && cells.stream().allMatch(CellSymbols::isOneCell))) {
            return Optional.of(new TextRow(line, cells, Style.SEPARATED, whole, notes));
        } else if (words.isEmpty() || areWords(words)) {
            return Optional.empty();
        }
        Style style = words.size() == 1 ? Style.PACKED : Style.GROUPED;
        return Optional.of(
                new TextRow(line, CellSymbols.each(String.join("", words)), style, whole, notes));
    }

    /** The fields of a spreadsheet's or a table's row, in which an empty cell is left empty. */
    private static Optional<List<String>> fields(String text) {
        for (String separator : List.of(",", ";", "\t", "|")) {
            if (!text.contains(separator)) {
                continue;
            }
            String inner = separator.equals("|") ? withoutFrame(text) : text;
            List<String> fields =
                    Stream.of(inner.split(separator.equals("|") ? "\\|+" : separator, -1))
                            .map(RowSplitter::field)
                            .toList();
            if (separator.equals("|") && hasOnlyEmptyCells(inner)) {
                fields = Stream.of(inner.split("\\|", -1)).map(RowSplitter::field).toList();
            }
            if (fields.size() >= 4 && fields.indexOf("") == fields.size() - 1) {
                // A row that has its own blank marks, or is regions, only ends with a separator.
                List<String> before = fields.subList(0, fields.size() - 1);
                if (before.stream().anyMatch(CellSymbols::isBlank)
                        || CellSymbols.hasRepeats(before)) {
                    fields = before;
                }
            }
            if (fields.size() >= (separator.equals("\t") ? 2 : 4)
                    && (fields.stream().allMatch(CellSymbols::isOneCell)
                            || CellSymbols.areNames(fields))) {
                return Optional.of(fields);
            }
        }
        return Optional.empty();
    }

    /** Two bars side by side are an empty cell where nothing is padded, and else a thick line. */
    private static boolean hasOnlyEmptyCells(String inner) {
        return !inner.contains(" ") && !inner.contains(".") && !inner.contains("0");
    }

    private static String field(String text) {
        String field = text.strip();
        if (field.length() < 2) {
            return field;
        }
        field = field.replace("\"", "").replace("'", "").strip();
        if (field.length() > 4 && field.startsWith("**") && field.endsWith("**")) {
            field = field.substring(2, field.length() - 2);
        }
        return DECIMAL.matcher(field).replaceFirst("$1");
    }

    private static String withoutFrame(String text) {
        String inner = text.strip();
        return inner.length() > 1 && inner.startsWith("|") && inner.endsWith("|")
                ? inner.substring(1, inner.length() - 1)
                : text;
    }

    /** Boxes between bars, where an empty cell is a space: "| 5 3 _ |" without the underscore. */
    private static Optional<List<String>> drawn(String text) {
        String[] boxes = withoutFrame(text).split("\\|", -1);
        int length = boxes[0].length();
        if (boxes.length < 2 || boxes.length > 3 || (length != 5 && length != 7)) {
            return Optional.empty();
        }
        List<String> cells = new ArrayList<>();
        for (String box : boxes) {
            if (box.length() != length || !box.matches("( [1-9 ])+ ")) {
                return Optional.empty();
            }
            for (int at = 1; at < length; at += 2) {
                cells.add(box.substring(at, at + 1).strip());
            }
        }
        return Optional.of(cells);
    }

    private static boolean arePencilMarks(List<String> words) {
        return words.size() == 9
                && words.stream().allMatch(it -> it.matches("u?[1-9]{1,9}"))
                && words.stream().anyMatch(it -> it.length() < 8);
    }

    private static boolean areWords(List<String> words) {
        boolean even = words.stream().allMatch(it -> it.length() == words.getFirst().length());
        for (String word : words) {
            if ((word.length() <= 26 && CAPITALISED.matcher(word).find())
                    || (!even && WORD.matcher(word).find())) {
                return true;
            }
        }
        return false;
    }
}
