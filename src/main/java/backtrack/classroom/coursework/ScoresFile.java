package backtrack.classroom.coursework;

import backtrack.classroom.coursework.Gradebook.Row;
import backtrack.exercise.Exercise;
import backtrack.lesson.LessonException;
import backtrack.lesson.TextFileReader;
import backtrack.platform.OutputFile;
import backtrack.platform.OutputKind;
import backtrack.platform.OverwriteGuard;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The kit's table of scores, with the marks and comments that a teacher has typed into it. */
public final class ScoresFile {
    private static final String LEARNER = "learner";
    private static final String COMMENT = "comment";

    private static final String TOTAL = "total";

    /** An exercise's id may be "total" too, but has no space. */
    private static final String OWN_TOTAL = "the total";

    private record Changes(Map<String, BigDecimal> scores, String comment) {}

    private final OutputFile output;
    private final List<Exercise> exercises;
    private final WrittenMarks written;
    private final Consumer<String> notices;
    private Map<String, Changes> changes;

    /** Claims the file and reads it, so that a mistyped mark is told of before the long work. */
    public ScoresFile(
            Path file,
            List<Exercise> exercises,
            List<Exercise> course,
            OverwriteGuard claims,
            Consumer<String> notices)
            throws LessonException {
        output = claims.claim(file, kind(course));
        this.exercises = exercises;
        this.notices = notices;
        written = new WrittenMarks(file, exercises);
        changes = read();
    }

    /** The kit's scores are told from a teacher's own by having only the kit's headings. */
    private static OutputKind kind(List<Exercise> course) {
        String ids =
                course.stream().map(it -> Pattern.quote(it.id())).collect(Collectors.joining("|"));
        return OutputKind.of(
                "a table of scores",
                "\\A\\W{0,3}learner([,;]("
                        + ids
                        + "))+([,;](id|late|"
                        + TOTAL
                        + "|comment))*\r?\n");
    }

    private Map<String, Changes> read() throws LessonException {
        Path file = output.path();
        String text =
                Files.isRegularFile(file) && !file.startsWith("/dev")
                        ? TextFileReader.read(file)
                        : "";
        for (char separator : ",;\t|".toCharArray()) {
            List<CsvSheet.Row> rows = new CsvSheet(text, separator).rows();
            for (int at = 0; at < rows.size(); at++) {
                List<String> headings =
                        rows.get(at).cells().stream()
                                .map(it -> LearnerNames.tidy(it).toLowerCase(Locale.ROOT))
                                .toList();
                long known =
                        exercises.stream().map(Exercise::id).filter(headings::contains).count();
                if (headings.contains(LEARNER)
                        && known >= (written.isEmpty() ? exercises.size() : 1)) {
                    return read(headings, rows.subList(at + 1, rows.size()));
                }
            }
        }
        if (!text.isBlank() && !written.isEmpty()) {
            throw new CourseworkException(
                    file
                            + ": its headings are gone, so your changes cannot be found. Put back"
                            + " the row that starts with 'learner', or delete the file.");
        }
        return Map.of();
    }

    private Map<String, Changes> read(List<String> headings, List<CsvSheet.Row> rows) {
        Map<String, Changes> found = new LinkedHashMap<>();
        List<String> columns =
                Stream.concat(exercises.stream().map(Exercise::id), Stream.of(OWN_TOTAL)).toList();
        for (CsvSheet.Row row : rows) {
            String learner =
                    LearnerNames.tidy(CsvWriter.unguarded(row.get(headings.indexOf(LEARNER))));
            if (row.cells().stream().skip(headings.size()).anyMatch(it -> !it.isEmpty())) {
                throw fault(
                        row,
                        "this row has more cells than there are headings. Put quotes round a cell"
                                + " that holds a comma.");
            }
            Map<String, BigDecimal> scores = new HashMap<>();
            for (String column : columns) {
                String cell =
                        row.get(
                                column.equals(OWN_TOTAL)
                                        ? own(TOTAL, headings)
                                        : headings.indexOf(column));
                if (written.isChanged(learner, column, cell)) {
                    scores.put(column, score(cell, row));
                }
            }
            // A percentage may be the kit's own score, as a spreadsheet shows it.
            scores.entrySet()
                    .removeIf(
                            it ->
                                    written.isOwn(
                                            learner, it.getKey(), it.getValue().toPlainString()));
            String comment = CsvWriter.unguarded(row.get(own(COMMENT, headings)));
            if (!learner.isEmpty() && !learner.equalsIgnoreCase(LEARNER)) {
                found.put(learner, new Changes(scores, comment));
            }
        }
        return found;
    }

    /** The place of one of the kit's own columns, which come after any exercise of that name. */
    private int own(String heading, List<String> headings) {
        long namesakes = exercises.stream().filter(it -> it.id().equals(heading)).count();
        return Collections.frequency(headings, heading) > namesakes
                ? headings.lastIndexOf(heading)
                : -1;
    }

    private BigDecimal score(String cell, CsvSheet.Row row) {
        return CsvSheet.number(cell.replaceFirst("\\h*%$", ""))
                .map(it -> it.movePointLeft(cell.endsWith("%") ? 2 : 0).stripTrailingZeros())
                .filter(it -> it.compareTo(BigDecimal.ONE) <= 0)
                .orElseThrow(
                        () ->
                                fault(
                                        row,
                                        "'"
                                                + LearnerNames.tidy(cell)
                                                + "' is not a score. Write a number from 0 to 1,"
                                                + " such as 0.8, or clear the cell."));
    }

    private CourseworkException fault(CsvSheet.Row row, String why) {
        return new CourseworkException(output.path() + ", line " + row.line() + ": " + why);
    }

    /** The marks with the teacher's changes, among them any that were saved during the grading. */
    public Gradebook withChanges(Gradebook book) {
        try {
            changes = read();
        } catch (LessonException | CourseworkException e) {
            notices.accept(e.getMessage() + " What it held when the grading began is used.");
        }
        Map<String, Changes> left = new LinkedHashMap<>(changes);
        List<Row> rows = new ArrayList<>();
        for (Row row : book.rows()) {
            Changes its = left.remove(LearnerNames.tidy(row.learner()));
            rows.add(its == null ? row : changed(row, its));
        }
        boolean lostRecord = written.isEmpty() && !changes.isEmpty();
        if (lostRecord) {
            notices.accept(
                    "%s has no %s beside it, so any marks that you changed in it cannot be told from the kit's, and are not kept."
                            .formatted(
                                    output.path(),
                                    WrittenMarks.beside(output.path()).getFileName()));
        }
        left.forEach(
                (learner, its) -> {
                    if (!its.scores.isEmpty() || !its.comment.isEmpty()) {
                        notices.accept(
                                output.path()
                                        + ": no row is now called '"
                                        + learner
                                        + "', so your changes to it are not kept.");
                    }
                });
        return new Gradebook(book.exercises(), rows, book.warnings());
    }

    private Row changed(Row row, Changes its) {
        List<ExerciseMark> marks = new ArrayList<>();
        for (ExerciseMark mark : row.marks()) {
            Optional<BigDecimal> score = Optional.ofNullable(its.scores.get(mark.exercise().id()));
            score.ifPresent(it -> tell(row, mark.exercise().id(), it, mark.tested()));
            marks.add(mark.changedTo(score));
        }
        Optional<BigDecimal> total = Optional.ofNullable(its.scores.get(OWN_TOTAL));
        Row changed = new Row(row.submission(), marks, row.notes(), total, its.comment);
        total.ifPresent(it -> tell(row, OWN_TOTAL, it, changed.weighted()));
        return changed;
    }

    private void tell(Row row, String what, BigDecimal kept, Optional<BigDecimal> own) {
        notices.accept(
                "Kept your mark: %s, %s, %s in place of %s."
                        .formatted(
                                row.learner(),
                                what,
                                kept.toPlainString(),
                                own.isEmpty() ? "no mark" : plain(own)));
    }

    private static String plain(Optional<BigDecimal> score) {
        return score.map(it -> Gradebook.rounded(it).toPlainString()).orElse("");
    }

    /** Gives where it went. The columns for IDs and lateness are there if anyone needs them. */
    public Path write(Gradebook book) {
        boolean ids = book.rows().stream().anyMatch(it -> !it.submission().owner().id().isEmpty());
        boolean late = book.rows().stream().anyMatch(it -> it.submission().isLate());
        List<String> headings = new ArrayList<>(List.of(LEARNER));
        exercises.forEach(it -> headings.add(it.id()));
        headings.addAll(ids ? List.of("id") : List.of());
        headings.addAll(late ? List.of("late") : List.of());
        headings.addAll(List.of(TOTAL, COMMENT));
        List<List<String>> lines = new ArrayList<>(List.of(headings));
        for (Row row : book.rows()) {
            String learner = LearnerNames.tidy(row.learner());
            List<String> cells = new ArrayList<>(List.of(row.learner()));
            for (ExerciseMark mark : row.marks()) {
                cells.add(plain(mark.score()));
                written.note(learner, mark.exercise().id(), plain(mark.tested()));
            }
            written.note(learner, OWN_TOTAL, plain(row.weighted()));
            cells.addAll(ids ? List.of(row.submission().owner().id()) : List.of());
            cells.addAll(late ? List.of(row.submission().isLate() ? "late" : "") : List.of());
            cells.addAll(List.of(plain(row.total()), row.comment()));
            lines.add(cells);
        }
        Path file = output.writeHereOrNearby(CsvWriter.of(lines));
        written.save(file);
        return file;
    }
}
