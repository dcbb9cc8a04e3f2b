package backtrack.cli.coursework;

import backtrack.classroom.coursework.CommonMistakesHtml;
import backtrack.classroom.coursework.FeedbackPages;
import backtrack.classroom.coursework.FilledGradebook;
import backtrack.classroom.coursework.GradeReportHtml;
import backtrack.classroom.coursework.Gradebook;
import backtrack.classroom.coursework.JPlagFolder;
import backtrack.classroom.coursework.Roster;
import backtrack.classroom.coursework.ScoresFile;
import backtrack.classroom.coursework.Submission;
import backtrack.cli.common.BadInputException;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.lesson.LessonException;
import backtrack.platform.OutputException;
import backtrack.platform.OutputFile;
import backtrack.platform.OverwriteGuard;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Option;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The files that {@code grade} writes, and the options that name them. */
final class GradeOutputs {
    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description =
                    "Where the scores go. Marks and comments that you type there are kept. Default:"
                            + " grades.csv.")
    private Path csv = Path.of("grades.csv");

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Where the report goes. Default: beside the CSV.")
    private @Nullable Path html;

    @Option(
            names = "--fill",
            paramLabel = "FILE",
            description =
                    "Also write a copy of the roster with the marks in it, for its platform to"
                            + " import.")
    private @Nullable Path fill;

    @Option(
            names = "--column",
            paramLabel = "HEADING",
            description = "The column of that copy that takes the marks, if it is not found.")
    private @Nullable String column;

    @Option(
            names = "--points",
            paramLabel = "N",
            description =
                    "What those marks are out of. Default: what the roster says, or else 100.")
    private @Nullable String points;

    @Option(
            names = "--replace-marks",
            description = "Fill over any numbers that the roster has in that column.")
    private boolean replaceMarks;

    @Option(
            names = "--feedback",
            paramLabel = "DIR",
            description =
                    "Also write a page for each learner, to hand back. With FILE.zip, they are"
                            + " named for Moodle's bulk upload.")
    private @Nullable Path feedback;

    @Option(
            names = "--jplag",
            paramLabel = "DIR",
            description = "Also write the answers and the starters as JPlag takes them.")
    private @Nullable Path jplag;

    void check(boolean hasRoster) {
        if (fill != null && !hasRoster) {
            throw new BadInputException(
                    "--fill names the copy to write. Give the gradebook or worksheet itself with"
                            + " --roster FILE.");
        } else if (fill == null && (column != null || points != null || replaceMarks)) {
            throw new BadInputException(
                    "--column, --points and --replace-marks go with --fill FILE.");
        } else if (points != null && !points.matches("(?=.*[1-9])\\d{1,6}([.,]\\d{1,2})?")) {
            throw new BadInputException(
                    "--points needs a number above 0, such as 30 or 7.5, not '" + points + "'.");
        } else if (column != null && column.isBlank()) {
            throw new BadInputException("--column needs a heading.");
        }
    }

    /** Nothing can lie beside a pipe or a device, so that goes to the usual name. */
    private static Path beside(Path file, String ending) {
        return file.startsWith("/dev") || (Files.exists(file) && !Files.isRegularFile(file))
                ? Path.of("grades" + ending)
                : Path.of(file.toString().replaceFirst("(?i)(\\.(csv|html?))?$", ending));
    }

    /** All are claimed before the grading. After it, one that fails costs none of the others. */
    final class Claimed {
        private final ScoresFile scores;
        private final OutputFile report;
        private final OutputFile mistakes;
        private final @Nullable FilledGradebook filled;
        private final Optional<FeedbackPages> pages;
        private final Optional<JPlagFolder> answers;
        private final Map<String, String> participants;
        private final Consumer<String> notices;
        private final List<String> summary = new ArrayList<>();
        private boolean whereAsked = true;

        Claimed(
                List<Submission> submissions,
                List<Exercise> exercises,
                ExerciseCatalogue course,
                Optional<Roster.Table> roster,
                OverwriteGuard claims,
                Consumer<String> notices)
                throws LessonException {
            this.notices = notices;
            scores = new ScoresFile(csv, exercises, course.exercises(), claims, notices);
            report = claims.claim(html == null ? beside(csv, ".html") : html, GradeReportHtml.KIND);
            mistakes =
                    claims.claim(beside(report.path(), "-mistakes.html"), CommonMistakesHtml.KIND);
            filled =
                    fill == null
                            ? null
                            : new FilledGradebook(
                                    request(fill),
                                    roster.orElseThrow(),
                                    exercises,
                                    claims,
                                    notices);
            pages =
                    Optional.ofNullable(feedback)
                            .map(it -> new FeedbackPages(it, submissions, claims));
            answers = Optional.ofNullable(jplag).map(JPlagFolder::new);
            participants = roster.map(Roster.Table::participants).orElse(Map.of());
        }

        private FilledGradebook.Request request(Path file) {
            return new FilledGradebook.Request(
                    file,
                    Optional.ofNullable(column),
                    Optional.ofNullable(points).map(it -> new BigDecimal(it.replace(',', '.'))),
                    replaceMarks);
        }

        Gradebook withChanges(Gradebook book) {
            return scores.withChanges(book);
        }

        /** Says whether every file went where it was asked to. */
        boolean write(Gradebook book, String reportText) {
            write("Scores", csv, () -> scores.write(book));
            write("Report", report.path(), () -> report.writeHereOrNearby(reportText));
            write(
                    "Mistakes",
                    mistakes.path(),
                    () -> mistakes.writeHereOrNearby(new CommonMistakesHtml(book).text()));
            FilledGradebook copy = filled;
            if (copy != null) {
                write("Marks", fill, () -> copy.write(book));
            }
            Set<Submission.Owner> overruled = copy == null ? Set.of() : copy.overruled();
            pages.ifPresent(
                    it ->
                            write(
                                    "Feedback",
                                    feedback,
                                    () -> it.write(book, overruled, participants, notices)));
            answers.ifPresent(it -> write("JPlag", jplag, () -> it.write(book, notices)));
            return whereAsked;
        }

        private void write(String what, @Nullable Path asked, Supplier<Path> writing) {
            try {
                Path written = writing.get();
                summary.add("%-9s %s".formatted(what + ":", written));
                whereAsked &= written.equals(asked);
            } catch (OutputException e) {
                notices.accept(String.valueOf(e.getMessage()));
                whereAsked = false;
            }
        }

        String summary() {
            return String.join("\n", summary);
        }
    }
}
