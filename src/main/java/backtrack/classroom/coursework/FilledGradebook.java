package backtrack.classroom.coursework;

import backtrack.classroom.coursework.Gradebook.Row;
import backtrack.exercise.Exercise;
import backtrack.lesson.LessonException;
import backtrack.platform.OutputFile;
import backtrack.platform.OutputKind;
import backtrack.platform.OverwriteGuard;
import backtrack.platform.TextEncoding;

import org.jsoup.nodes.Entities;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A copy of a teacher's gradebook or grading worksheet, with the marks in it. */
public final class FilledGradebook {
    /**
     * Where the copy goes, and how it is filled.
     *
     * @param replace whether a number that the gradebook has already gives way to the kit's
     */
    public record Request(
            Path file, Optional<String> column, Optional<BigDecimal> points, boolean replace) {}

    private final Request request;
    private final Roster.Table roster;
    private final Consumer<String> notices;
    private final OutputFile output;
    private final boolean hadByteOrderMark;
    private final CsvSheet sheet;
    private final MarkColumn column;
    private final WrittenMarks written;
    private final Set<Submission.Owner> overruled = new HashSet<>();

    /** Claims the copy and finds the column, so that a refusal comes before the long work. */
    public FilledGradebook(
            Request request,
            Roster.Table roster,
            List<Exercise> exercises,
            OverwriteGuard claims,
            Consumer<String> notices)
            throws LessonException {
        this.request = request;
        this.roster = roster;
        this.notices = notices;
        if (roster.headingLine() == 0) {
            throw new CourseworkException(
                    roster.file()
                            + ": --fill needs a row of headings. Put 'Name' above the names.");
        }
        // It looks like the teacher's own file, so only the record beside it says that it is not.
        boolean own = Files.exists(WrittenMarks.beside(request.file()));
        output = claims.claim(request.file(), new OutputKind("a filled gradebook", _ -> own));
        String text = CsvSheet.exactText(roster.file(), roster.encoding());
        hadByteOrderMark = text.startsWith(CsvWriter.BYTE_ORDER_MARK);
        sheet = sheet(text, roster);
        column = new MarkColumn(sheet, roster, request.column(), request.points());
        written = new WrittenMarks(request.file(), exercises);
        notices.accept(request.file() + ": " + column.describe());
    }

    private static CsvSheet sheet(String text, Roster.Table table) {
        return new CsvSheet(text.replaceFirst("^\uFEFF+", ""), table.separator());
    }

    /** Gives where it went. */
    public Path write(Gradebook book) {
        Map<String, Map<String, String>> lastCopy = lastCopy();
        List<String> headings = sheet.at(roster.headingLine()).cells();
        int comments = column.comments();
        List<String> strangers = new ArrayList<>();
        for (Row row : book.rows()) {
            Optional<CsvSheet.Row> line = roster.lineOf(row.learner()).map(sheet::at);
            if (line.isEmpty()) {
                strangers.add(row.learner());
                continue;
            }
            Map<String, String> last = lastCopy.getOrDefault(row.learner(), Map.of());
            String mark = row.total().map(column::mark).orElse("");
            boolean locked = column.isLocked(line.get());
            String used =
                    locked
                            ? line.get().get(column.index())
                            : fill(row, line.get(), column.index(), column.heading(), mark, last);
            if (!mark.isEmpty() && !CsvSheet.same(used, mark)) {
                overruled.add(row.submission().owner());
                notices.accept(
                        request.file()
                                + ": "
                                + row.learner()
                                + (locked
                                        ? "'s grade is locked"
                                        : " keeps your '" + LearnerNames.tidy(used) + "'")
                                + ", and does not get "
                                + mark
                                + ".");
            }
            if (comments >= 0 && !locked) {
                String comment = html(row.comment());
                if (!fill(row, line.get(), comments, headings.get(comments), comment, last)
                                .equals(comment)
                        && !comment.isEmpty()) {
                    notices.accept(
                            request.file()
                                    + ": "
                                    + row.learner()
                                    + " has a comment of yours there already, which is kept.");
                }
            }
        }
        if (!strangers.isEmpty()) {
            notices.accept(
                    request.file() + " has no row for " + LearnerNames.some(strangers) + ".");
        }
        Path file = output.writeHereOrNearby(text());
        written.save(file);
        return file;
    }

    /**
     * A cell takes the first of these that there is: what the teacher typed into the last copy,
     * what the gradebook has that never came from the kit, and the kit's own value.
     */
    private String fill(
            Row row,
            CsvSheet.Row line,
            int at,
            String heading,
            String own,
            Map<String, String> lastCopy) {
        String given = line.get(at);
        String everOwn = heading + " (from the kit)";
        boolean free =
                given.matches("-?|Needs Grading")
                        || (request.replace() && CsvSheet.number(given).isPresent())
                        || written.isOwn(row.learner(), everOwn, given);
        String value = free && !own.isEmpty() ? own : given;
        written.noteAlso(row.learner(), everOwn, own);
        written.note(row.learner(), heading, value);
        String typed = lastCopy.getOrDefault(heading, "");
        line.set(at, written.isChanged(row.learner(), heading, typed) ? typed : value);
        return line.get(at);
    }

    /** Each learner's cells, by their headings. */
    private Map<String, Map<String, String>> lastCopy() {
        Map<String, Map<String, String>> cells = new HashMap<>();
        if (written.isEmpty() || !Files.isRegularFile(request.file())) {
            return cells;
        }
        try {
            Roster.Table table =
                    Roster.table(
                            request.file(), TextEncoding.DETECTED, roster.chosenNames(), _ -> {});
            CsvSheet last = sheet(CsvSheet.exactText(table.file(), table.encoding()), table);
            List<String> headings =
                    table.headingLine() == 0 ? List.of() : last.at(table.headingLine()).cells();
            for (int at = 0; at < table.learners().size(); at++) {
                CsvSheet.Row row = last.at(table.lines().get(at));
                Map<String, String> its = new HashMap<>();
                headings.forEach(it -> its.put(it, row.get(headings.indexOf(it))));
                cells.put(table.learners().get(at).label(), its);
            }
        } catch (LessonException | CourseworkException e) {
            notices.accept(e.getMessage() + " Your changes to that file are not kept.");
        }
        return cells;
    }

    /** Moodle shows a comment as HTML. An entity at the start is no formula to a spreadsheet. */
    private static String html(String comment) {
        String text =
                comment.lines()
                        .map(Entities::escape)
                        .collect(Collectors.joining("<br>"))
                        .replace("\\", "&#92;");
        return text.matches("[=+@-].*")
                ? "&#" + (int) text.charAt(0) + ";" + text.substring(1)
                : text;
    }

    /**
     * Both importers read UTF-8. Canvas leaves a byte-order mark in the first heading, which spoils
     * one that is quoted or must be exactly "LastName".
     */
    private String text() {
        String text = sheet.text();
        if (hadByteOrderMark) {
            return CsvWriter.BYTE_ORDER_MARK + text;
        }
        boolean spoils = text.startsWith("LastName") || text.matches("(?s)\"(Student|LastName).*");
        return spoils ? text : CsvWriter.forExcel(text);
    }

    /** Those whose mark in the gradebook, once it is written, is not their total. */
    public Set<Submission.Owner> overruled() {
        return overruled;
    }
}
