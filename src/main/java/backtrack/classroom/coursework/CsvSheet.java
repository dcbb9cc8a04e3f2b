package backtrack.classroom.coursework;

import backtrack.lesson.LessonException;
import backtrack.lesson.TextFileReader;
import backtrack.platform.FileFailures;
import backtrack.platform.TextEncoding;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A CSV file whose cells can be changed one at a time. Every other character stays as it was, which
 * no parser that drops quotes, spaces and line ends could promise.
 */
final class CsvSheet {
    private static final String QUOTED = " *+\"[^\"]*+(?:\"\"[^\"]*+)*+\"";
    private static final Pattern STARTS_QUOTED = Pattern.compile(QUOTED);

    /** One record, which may run over several lines. */
    final class Row {
        private final long line;
        private final List<String> written = new ArrayList<>();
        private String end = "";

        private Row(long line) {
            this.line = line;
        }

        long line() {
            return line;
        }

        /** Without its quotes and the spaces round it, or "" where there is no such cell. */
        String get(int column) {
            String cell = column < 0 || column >= written.size() ? "" : written.get(column);
            Matcher quoted = STARTS_QUOTED.matcher(cell);
            return quoted.lookingAt()
                    ? (cell.substring(cell.indexOf('"') + 1, quoted.end() - 1).replace("\"\"", "\"")
                                    + cell.substring(quoted.end()))
                            .strip()
                    : cell.strip();
        }

        List<String> cells() {
            return IntStream.range(0, written.size()).mapToObj(this::get).toList();
        }

        void set(int column, String value) {
            while (written.size() <= column) {
                written.add("");
            }
            if (!get(column).equals(value)) {
                boolean quote =
                        written.get(column).startsWith("\"")
                                || value.chars()
                                        .anyMatch(it -> (separator + "\"\r\n").indexOf(it) >= 0);
                written.set(column, quote ? '"' + value.replace("\"", "\"\"") + '"' : value);
            }
        }
    }

    private final char separator;
    private final List<Row> rows = new ArrayList<>();

    /** The text has no byte-order mark. */
    CsvSheet(String text, char separator) {
        this.separator = separator;
        Matcher cell =
                Pattern.compile(
                                "((?:%s)?[^%s\r\n]*+)([%2$s]|\r\n?|\n|\\z)"
                                        .formatted(QUOTED, separator))
                        .matcher(text);
        long line = 1;
        Row row = new Row(line);
        while (cell.find() && (cell.start() < text.length() || !row.written.isEmpty())) {
            row.written.add(cell.group(1));
            line += (cell.group() + " ").lines().count() - 1;
            if (!cell.group(2).equals(String.valueOf(separator))) {
                row.end = cell.group(2);
                rows.add(row);
                row = new Row(line);
            }
        }
    }

    /** A text file with its own line ends, and with its byte-order mark if it has one. */
    static String exactText(Path file, TextEncoding encoding) throws LessonException {
        try {
            var charset = TextFileReader.contents(file, encoding).charset();
            return new String(Files.readAllBytes(file), charset);
        } catch (IOException e) {
            throw new CourseworkException(file + ": " + FileFailures.cause(e) + ".");
        }
    }

    List<Row> rows() {
        return rows;
    }

    Row at(long line) {
        return rows.stream().filter(it -> it.line == line).findFirst().orElseThrow();
    }

    String text() {
        return rows.stream()
                .map(it -> String.join(String.valueOf(separator), it.written) + it.end)
                .collect(Collectors.joining());
    }

    /** As a spreadsheet writes one that is not negative, with a decimal point or comma. */
    static Optional<BigDecimal> number(String cell) {
        return Optional.of(cell)
                .filter(it -> it.matches("(\\d{1,9}([.,]\\d{0,30})?|[.,]\\d{1,30})(E[-+]\\d\\d)?"))
                .map(it -> new BigDecimal(it.replace(',', '.')));
    }

    /** Whether two cells say the same, as 7.5 and 7,50 do. */
    static boolean same(String one, String other) {
        return one.lines().toList().equals(other.lines().toList())
                || number(one)
                        .flatMap(it -> number(other).map(it::compareTo))
                        .equals(Optional.of(0));
    }
}
