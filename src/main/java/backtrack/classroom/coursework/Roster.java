package backtrack.classroom.coursework;

import backtrack.lesson.LessonException;
import backtrack.lesson.TextFile;

import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Reads a class list as a spreadsheet or a learning platform saved it. */
public final class Roster {
    /**
     * Someone in the class.
     *
     * @param id their number, user name or address, or ""
     * @param label the name, with whatever tells it from a namesake's
     * @param ids every number, user name and address in their row, the best first, without what a
     *     platform puts before a number: Moodle's "Participant " or Brightspace's "#"
     */
    public record Learner(String name, String id, String label, List<String> ids) {}

    private record Row(long line, List<String> cells) {}

    static final int MOST = 5_000;

    /** How far down a heading may be, under a title. */
    private static final int TITLE_ROWS = 20;

    private final Path file;
    private final Consumer<String> notices;

    private Roster(Path file, Consumer<String> notices) {
        this.file = file;
        this.notices = notices;
    }

    /**
     * The learners, in the file's order.
     *
     * @param nameColumns the headings of the columns that make a name, or none to look for them
     */
    public static List<Learner> read(Path file, List<String> nameColumns, Consumer<String> notices)
            throws LessonException {
        Roster roster = new Roster(file, notices);
        if (file.toString().matches("(?i).*\\.(xlsx?|ods|numbers)")) {
            throw roster.fault(0, "this is a workbook. Save its sheet as CSV, and give that file.");
        }
        List<Learner> learners = roster.learners(TextFile.read(file), nameColumns);
        if (learners.isEmpty()) {
            throw roster.fault(0, "there are no names in it.");
        } else if (learners.size() > MOST) {
            throw roster.fault(0, "it has more than " + MOST + " names, the limit.");
        }
        return labelled(learners);
    }

    private List<Learner> learners(String text, List<String> nameColumns) {
        List<Row> best = List.of();
        Columns columns = null;
        for (char separator : ",;\t|".toCharArray()) {
            List<Row> rows = rows(text, separator);
            for (int at = 0; at < Math.min(rows.size(), TITLE_ROWS); at++) {
                Columns found =
                        Columns.in(rows.get(at).cells(), nameColumns, separator).orElse(null);
                if (found != null && (columns == null || found.isLikelierThan(columns))) {
                    columns = found;
                    best = rows.subList(at + 1, rows.size());
                }
            }
        }
        if (columns != null) {
            return under(columns, best);
        } else if (!nameColumns.isEmpty()) {
            throw fault(0, "no row has the headings " + String.join(", ", nameColumns) + ".");
        }
        return withNoHeading(text);
    }

    private List<Row> rows(String text, char separator) {
        CSVFormat format =
                CSVFormat.RFC4180
                        .builder()
                        .setDelimiter(separator)
                        .setIgnoreSurroundingSpaces(true)
                        .setTrailingData(true)
                        .get();
        List<Row> rows = new ArrayList<>();
        long line = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                List<String> cells = new ArrayList<>(record.stream().map(Names::tidy).toList());
                while (!cells.isEmpty() && cells.getLast().isEmpty()) {
                    cells.removeLast();
                }
                if (!String.join("", cells).matches("[,;|\"\\s-]*|(?i)sep=.?|```.*|#\\s.*")) {
                    rows.add(new Row(line, cells));
                }
                line = parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException _) {
            // It may only be the wrong separator. A row with no cells marks the place.
            rows.add(new Row(line, List.of()));
        }
        return rows;
    }

    private List<Learner> under(Columns columns, List<Row> rows) {
        List<Learner> learners = new ArrayList<>();
        Set<List<String>> seen = new HashSet<>();
        for (Row row : rows) {
            List<String> cells = whole(row);
            if (columns.width() > 1 && cells.size() > columns.width()) {
                throw fault(
                        row.line(),
                        "this row has %d cells, and the heading has %d. Put quotes round a cell that holds a '%s'."
                                .formatted(cells.size(), columns.width(), columns.separator()));
            }
            String name = columns.name(cells);
            String id = columns.id(cells);
            if (name.isEmpty()) {
                leaveOut(row, "it has no name");
            } else if (columns.isNoLearner(cells)) {
                leaveOut(row, "'" + name + "' is not a learner");
            } else if (!id.isEmpty() && !seen.add(List.of(name, id))) {
                leaveOut(row, name + " is listed above, with the same ID");
            } else {
                learners.add(new Learner(name, id, name, columns.ids(cells)));
            }
        }
        return learners;
    }

    private List<String> whole(Row row) {
        if (row.cells().isEmpty()) {
            throw fault(row.line(), "a quotation mark is opened here and never closed.");
        }
        return row.cells();
    }

    /** One name a line, as "Ada Lovelace" or "Lovelace, Ada". */
    private List<Learner> withNoHeading(String text) {
        List<Learner> learners = new ArrayList<>();
        for (Row row : rows(text, ',')) {
            String name = String.join(", ", whole(row));
            if (row.cells().size() > 2
                    || name.matches(".*[;|].*")
                    || text.contains("\t")
                    || (row.cells().size() == 2 && name.matches(".*[\\d@].*"))) {
                throw fault(
                        row.line(),
                        "which column has the names? Give it the heading 'Name', or say which"
                                + " with --name-column HEADING.");
            }
            learners.add(new Learner(name, "", name, List.of()));
        }
        if (!learners.isEmpty()) {
            notices.accept(
                    place(0)
                            + "it has no heading such as 'Name', so every line is a learner,"
                            + " starting with '"
                            + learners.getFirst().name()
                            + "'.");
        }
        return learners;
    }

    private static List<Learner> labelled(List<Learner> learners) {
        Map<String, Integer> counts = new HashMap<>();
        learners.forEach(it -> counts.merge(Names.key(it.name()), 1, Integer::sum));
        Names labels = new Names();
        List<Learner> labelled = new ArrayList<>();
        for (Learner it : learners) {
            boolean shared = counts.getOrDefault(Names.key(it.name()), 0) > 1 && !it.id().isEmpty();
            String label = labels.label(shared ? it.name() + " (" + it.id() + ")" : it.name());
            labelled.add(new Learner(it.name(), it.id(), label, it.ids()));
        }
        return labelled;
    }

    private void leaveOut(Row row, String why) {
        notices.accept(place(row.line()) + "left out, because " + why + ".");
    }

    private CourseworkException fault(long line, String message) {
        return new CourseworkException(place(line) + message);
    }

    private String place(long line) {
        return file + (line > 0 ? ", line " + line : "") + ": ";
    }
}
