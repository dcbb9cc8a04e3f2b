package backtrack.classroom.coursework;

import org.apache.commons.csv.CSVFormat;

import java.util.List;
import java.util.regex.Pattern;

/** Writes rows as CSV that is safe to open in a spreadsheet. */
final class CsvWriter {
    /** Also after a semicolon, where some countries' spreadsheets start a new cell. */
    private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(?=[\\h\"]*[=+@-])");

    static final String BYTE_ORDER_MARK = "\uFEFF";

    private CsvWriter() {}

    /** A cell that a spreadsheet would take for a formula gets an apostrophe. */
    static String of(List<List<String>> rows) {
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            Object[] cells =
                    row.stream().map(it -> FORMULA.matcher(it).replaceAll("$1'")).toArray();
            text.append(CSVFormat.RFC4180.format(cells)).append('\n');
        }
        return forExcel(text.toString());
    }

    /** Excel reads UTF-8 only after a byte-order mark. ASCII needs none, which suits scripts. */
    static String forExcel(String text) {
        return text.chars().allMatch(it -> it < 128) ? text : BYTE_ORDER_MARK + text;
    }

    /** A cell that was written here, without its apostrophes. */
    static String unguarded(String cell) {
        return cell.replaceAll("(^|[;\\t\\r\\n])'(?=[\\h\"]*[=+@-])", "$1");
    }
}
