package backtrack.classroom.coursework;

import static java.nio.charset.StandardCharsets.UTF_8;

import backtrack.lesson.LessonException;
import backtrack.lesson.TextFileReader;
import backtrack.platform.TextEncoding;

import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a class list as a spreadsheet or a learning platform saved it. */
public final class Roster {
    /**
     * Someone in the class.
     *
     * @param id their number, user name or address, or ""
     * @param label the name, with whatever tells it from a namesake's
     * @param ids every number, user name and address in their row, the best first, without what a
     *     platform puts before a number: Moodle's "Participant " or Brightspace's "#"
     * @param late whether their row says that they handed in late, as Moodle's worksheet does
     */
    public record Learner(String name, String id, String label, List<String> ids, boolean late) {}

    /**
     * The learners, with where each is in the file.
     *
     * @param chosenNames the headings that the user gave for the names
     * @param headingLine 0 in a plain list
     * @param lines the one on which each learner's row starts
     * @param participants Moodle's number for each learner who has one, by their label
     */
    public record Table(
            Path file,
            TextEncoding encoding,
            List<String> chosenNames,
            char separator,
            long headingLine,
            List<Integer> nameAndIdColumns,
            List<Learner> learners,
            List<Long> lines,
            Map<String, String> participants) {
        Optional<Long> lineOf(String label) {
            return IntStream.range(0, lines.size())
                    .filter(at -> learners.get(at).label().equals(label))
                    .mapToObj(lines::get)
                    .findFirst();
        }
    }

    /**
     * @param cells without the empty ones at the end
     * @param width how many cells it has with those
     */
    private record Row(long line, List<String> cells, int width) {}

    /** One way to read the file: with this separator, and this row for its headings. */
    private record Reading(char separator, Row heading, RosterColumns columns, List<Row> rows) {}

    private static final Comparator<Reading> LIKELIER =
            Comparator.comparingInt((Reading it) -> it.columns().known())
                    .thenComparingDouble(it -> it.columns().fit())
                    .thenComparingLong(it -> -it.heading().line())
                    .thenComparingInt(it -> it.columns().width());

    private static final Predicate<String> LATE =
            Pattern.compile("Submitted for grading - .*\\d.* late( - .*)?").asMatchPredicate();

    static final int MOST = 5_000;

    /** How far down a heading may be, under a title. */
    private static final int TITLE_ROWS = 20;

    private final Path file;
    private final Consumer<String> notices;
    private final List<Row> learnersRows = new ArrayList<>();
    private Optional<Reading> used = Optional.empty();

    private Roster(Path file, Consumer<String> notices) {
        this.file = file;
        this.notices = notices;
    }

    /**
     * The learners, in the file's order.
     *
     * @param nameColumns the headings of the columns that make a name, or none to look for them
     */
    public static List<Learner> read(
            Path file, TextEncoding encoding, List<String> nameColumns, Consumer<String> notices)
            throws LessonException {
        return table(file, encoding, nameColumns, notices).learners();
    }

    /** The same, for writing back to. */
    public static Table table(
            Path file, TextEncoding encoding, List<String> nameColumns, Consumer<String> notices)
            throws LessonException {
        Roster roster = new Roster(file, notices);
        if (file.toString().matches("(?i).*\\.(xlsx?|ods|numbers)")) {
            throw roster.fault(0, "this is a workbook. Save its sheet as CSV, and give that file.");
        }
        TextFileReader.Contents contents = TextFileReader.contents(file, encoding);
        List<Learner> learners = roster.learners(contents.text(), nameColumns);
        if (learners.isEmpty()) {
            throw roster.fault(0, "there are no names in it.");
        } else if (learners.size() > MOST) {
            throw roster.fault(0, "it has more than " + MOST + " names, the limit.");
        }
        if (!contents.charset().equals(UTF_8)) {
            roster.nameEncoding(contents.charset(), learners);
        }
        List<Learner> labelled = labelled(learners);
        Map<String, String> participants = new HashMap<>();
        for (int at = 0; at < labelled.size(); at++) {
            String label = labelled.get(at).label();
            roster.learnersRows.get(at).cells().stream()
                    .flatMap(it -> RosterColumns.participant(it).stream())
                    .forEach(number -> participants.putIfAbsent(label, number));
        }
        return new Table(
                file,
                encoding,
                nameColumns,
                roster.used.map(Reading::separator).orElse(','),
                roster.used.map(it -> it.heading().line()).orElse(0L),
                roster.used.map(it -> it.columns().nameAndIdColumns()).orElse(List.of()),
                labelled,
                roster.learnersRows.stream().map(Row::line).toList(),
                participants);
    }

    /** A few names are too little to tell an encoding by, so the teacher is shown one to judge. */
    private void nameEncoding(Charset charset, List<Learner> learners) {
        Comparator<String> leastAscii =
                Comparator.comparingLong(name -> name.chars().filter(it -> it > 127).count());
        String example = learners.stream().map(Learner::name).max(leastAscii).orElseThrow();
        notices.accept(
                place(0)
                        + "read as %s, which gives names such as '%s'. If that is wrong, name its encoding with --encoding NAME, or save it as CSV UTF-8."
                                .formatted(charset, example));
    }

    private List<Learner> learners(String text, List<String> nameColumns) {
        List<Reading> readings = new ArrayList<>();
        for (char separator : ",;\t|".toCharArray()) {
            readings.addAll(readings(rows(text, separator), separator, nameColumns));
        }
        if (readings.isEmpty() && nameColumns.isEmpty()) {
            return withNoHeading(text);
        } else if (readings.isEmpty()) {
            throw fault(0, "no row has the headings " + String.join(", ", nameColumns) + ".");
        }
        Reading best = Collections.max(readings, LIKELIER);
        readings.forEach(other -> refuseSecondTable(best, other));
        if (nameColumns.isEmpty()) {
            best.columns().possibleOtherHalf().ifPresent(other -> askAboutHalfNames(best, other));
        }
        List<String> ids = best.columns().idHeadings();
        notices.accept(
                place(best.heading().line())
                        + "the names are from "
                        + quoted(best.columns().nameHeadings())
                        + (ids.isEmpty()
                                ? ", and no column has IDs."
                                : ", and the IDs from " + quoted(ids) + "."));
        used = Optional.of(best);
        return under(best);
    }

    /** Headings that are repeated further down, as on each page of a printout, count only once. */
    private static List<Reading> readings(List<Row> rows, char separator, List<String> chosen) {
        List<Reading> readings = new ArrayList<>();
        List<List<String>> cells = rows.stream().map(Row::cells).toList();
        for (int at = 0; at < Math.min(rows.size(), TITLE_ROWS); at++) {
            Row row = rows.get(at);
            List<Row> below = rows.subList(at + 1, rows.size());
            // A spreadsheet saves an empty heading over a column of notes.
            List<String> headings = new ArrayList<>(row.cells());
            headings.addAll(Collections.nCopies(row.width() - headings.size(), ""));
            if (readings.stream().noneMatch(it -> it.columns().isSameRow(headings))) {
                RosterColumns.in(headings, cells.subList(at + 1, cells.size()), chosen)
                        .ifPresent(it -> readings.add(new Reading(separator, row, it, below)));
            }
        }
        return readings;
    }

    /** If both rows of headings have names under them, either reading would lose or garble some. */
    private void refuseSecondTable(Reading best, Reading other) {
        Reading upper = best.heading().line() < other.heading().line() ? best : other;
        Reading lower = upper.heading().line() == best.heading().line() ? other : best;
        long namesBetween =
                upper.rows().stream()
                        .takeWhile(row -> row.line() < lower.heading().line())
                        .filter(row -> row.cells().size() > 1)
                        .map(row -> upper.columns().name(row.cells()))
                        .filter(name -> RosterColumns.isName(name) && name.contains(" "))
                        .count();
        if (best.separator() == other.separator()
                && namesBetween > 1
                && lower.columns().fit() > 0.5) {
            throw fault(
                    lower.heading().line(),
                    "these look like headings, and so does line %d. Keep one table, with one row of headings."
                            .formatted(upper.heading().line()));
        }
    }

    private void askAboutHalfNames(Reading reading, String other) {
        String name = reading.columns().nameHeadings().getFirst();
        throw fault(
                reading.heading().line(),
                other.isEmpty()
                        ? "is '%s' the whole name? A column with no heading may hold the rest. Give it a heading, or add --name-column \"%1$s\"."
                                .formatted(name)
                        : "is '%s' the whole name, or is '%s' part of it? Add --name-column \"%1$s\" or --name-column \"%1$s,%2$s\", with the given name first."
                                .formatted(name, other));
    }

    private static String quoted(List<String> headings) {
        String last = "'" + headings.getLast() + "'";
        return headings.size() == 1
                ? last
                : "'"
                        + String.join("', '", headings.subList(0, headings.size() - 1))
                        + "' and "
                        + last;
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
                List<String> cells =
                        new ArrayList<>(record.stream().map(LearnerNames::tidy).toList());
                while (!cells.isEmpty() && cells.getLast().isEmpty()) {
                    cells.removeLast();
                }
                if (!String.join("", cells).matches("[,;|\"\\s-]*|(?i)sep=.?|```.*|#\\s.*")) {
                    rows.add(new Row(line, cells, record.size()));
                }
                line = parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException _) {
            // It may only be the wrong separator. A row with no cells marks the place.
            rows.add(new Row(line, List.of(), 0));
        }
        return rows;
    }

    private List<Learner> under(Reading reading) {
        RosterColumns columns = reading.columns();
        List<Learner> learners = new ArrayList<>();
        Set<List<String>> seen = new HashSet<>();
        for (Row row : reading.rows()) {
            List<String> cells = whole(row);
            if (!columns.canRead(cells)) {
                throw fault(
                        row.line(),
                        "this row has %d cells, and the heading has %d. Give each column a heading, and put quotes round a cell that holds a '%s'."
                                .formatted(cells.size(), columns.width(), reading.separator()));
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
                learnersRows.add(row);
                learners.add(
                        new Learner(
                                name, id, name, columns.ids(cells), cells.stream().anyMatch(LATE)));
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
        List<Row> rows = rows(text, ',');
        long names =
                rows.stream()
                        .filter(row -> RosterColumns.isName(String.join(", ", row.cells())))
                        .count();
        for (Row row : rows) {
            String name = String.join(", ", whole(row));
            if (learners.isEmpty()
                    && row.cells().size() == 1
                    && name.matches(".*[\\d:].*")
                    && 2 * names > rows.size()) {
                leaveOut(row, "'" + name + "' looks like a title");
                continue;
            } else if (row.cells().size() > 2
                    || name.matches(".*[;|].*")
                    || text.contains("\t")
                    || (row.cells().size() == 2 && name.matches(".*[\\d@].*"))) {
                throw fault(
                        row.line(),
                        "which column has the names? Give it the heading 'Name', or say which"
                                + " with --name-column HEADING.");
            }
            learnersRows.add(row);
            learners.add(new Learner(name, "", name, List.of(), false));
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
        learners.forEach(it -> counts.merge(LearnerNames.key(it.name()), 1, Integer::sum));
        LearnerNames labels = new LearnerNames();
        List<Learner> labelled = new ArrayList<>();
        for (Learner it : learners) {
            boolean shared =
                    counts.getOrDefault(LearnerNames.key(it.name()), 0) > 1 && !it.id().isEmpty();
            String label = labels.label(shared ? it.name() + " (" + it.id() + ")" : it.name());
            labelled.add(new Learner(it.name(), it.id(), label, it.ids(), it.late()));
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
