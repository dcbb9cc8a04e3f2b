package backtrack.cli.coursework;

import backtrack.classroom.coursework.ExerciseMark;
import backtrack.classroom.coursework.GradeReportHtml;
import backtrack.classroom.coursework.Gradebook;
import backtrack.classroom.coursework.Grader;
import backtrack.classroom.coursework.HandedInFiles;
import backtrack.classroom.coursework.ReportedTasks;
import backtrack.classroom.coursework.Roster;
import backtrack.classroom.coursework.Submission;
import backtrack.cli.common.BadInputException;
import backtrack.cli.common.KitCommand;
import backtrack.cli.common.TimeoutOption;
import backtrack.cli.exercises.AnswerAnimationOpener;
import backtrack.cli.exercises.ExerciseLookup;
import backtrack.exercise.AnswerChecker;
import backtrack.exercise.CheckVerdict;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseCatalogue;
import backtrack.kernel.client.Isolation;
import backtrack.lesson.Course;
import backtrack.lesson.LessonException;
import backtrack.platform.JsonObject;
import backtrack.platform.OverwriteGuard;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.TerminalVerdict;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

@Command(
        name = "grade",
        description = {
            "Runs your tests on each learner's answers, in a sandbox, and writes the scores and a"
                    + " report.",
            "The exit status is 1 if anything got no mark, a model answer does not pass, or a file"
                    + " could not be replaced."
        },
        sortOptions = false)
public final class GradeCommand extends KitCommand {
    @Parameters(
            paramLabel = "DIR",
            description = "A folder, or one zip, that holds each learner's work.")
    private Path folder = Path.of("");

    @Option(
            names = "--exercises",
            split = ",",
            paramLabel = "ID",
            description =
                    "Exercises, or lessons for all of their own. Default: those that most of the"
                            + " class was set or worked on.")
    private @Nullable List<String> names;

    @Option(
            names = "--roster",
            paramLabel = "FILE",
            description = "The class list, so that those who handed nothing in get a row too.")
    private @Nullable Path roster;

    @Option(
            names = "--name-column",
            split = ",",
            paramLabel = "HEADING",
            description = "The roster's columns that make a name, if they are not found.")
    private List<String> nameColumns = new ArrayList<>();

    @Mixin private GradeOutputs outputs = new GradeOutputs();

    @Option(
            names = "--show",
            paramLabel = "LEARNER",
            description = "Write nothing, and play this learner's first failing call.")
    private @Nullable String show;

    @Option(
            names = "--terminal",
            description = "Play it in the terminal, even if there is a display.")
    private boolean terminal;

    @Option(
            names = "--no-sandbox",
            description = "Run the learners' code with your own rights, files and network.")
    private boolean noSandbox;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "How many learners at once. Default: one for each core.")
    private @Nullable Integer jobs;

    @Option(names = "--json", description = "Print one JSON object for each learner.")
    private boolean json;

    @Mixin private TimeoutOption limit = new TimeoutOption();

    @Override
    public Integer call() throws LessonException {
        if (jobs != null && (jobs < 1 || jobs > 256)) {
            throw new BadInputException("--jobs is from 1 to 256, not " + jobs + ".");
        } else if (show != null && json) {
            throw new BadInputException("--show plays a run, so it cannot go with --json.");
        }
        outputs.check(roster != null);
        ExerciseLookup lookup = ExerciseLookup.open(common, streams);
        Optional<Roster.Table> table =
                roster == null
                        ? Optional.empty()
                        : Optional.of(
                                Roster.table(
                                        roster, common.encoding(), nameColumns, streams::warn));
        List<Roster.Learner> learners = table.map(Roster.Table::learners).orElse(List.of());
        ExerciseCatalogue course = lookup.work().catalogue();
        try (HandedInFiles handedIn = new HandedInFiles(folder, learners, course, streams::warn)) {
            if (common.courseFolder().isEmpty() && handedIn.needsCourse()) {
                throw new BadInputException(
                        "This work is on a teacher's own course. Give its folder with --course"
                                + " DIR.");
            }
            List<Exercise> exercises = names == null ? handedIn.assigned() : lookup.named(names);
            return show == null
                    ? grade(handedIn.submissions(), exercises, course, table)
                    : show(handedIn.find(show), exercises, course);
        }
    }

    private Isolation isolation() {
        if (noSandbox) {
            streams.warn(
                    "No sandbox: the learners' code can read and change your files, and use"
                            + " the network.");
            return Isolation.OWN_FOLDER;
        }
        Isolation.SANDBOXED
                .obstacle()
                .ifPresent(
                        obstacle -> {
                            throw new BadInputException(
                                    "There is no sandbox, so nothing was run: "
                                            + obstacle.why()
                                            + ".\n"
                                            + obstacle.fix()
                                            + "\n"
                                            + "Without one, the learners' code can read and change"
                                            + " your files, and use the network. If you accept"
                                            + " that, add --no-sandbox.");
                        });
        return Isolation.SANDBOXED;
    }

    private int grade(
            List<Submission> submissions,
            List<Exercise> exercises,
            ExerciseCatalogue course,
            Optional<Roster.Table> table)
            throws LessonException {
        OverwriteGuard claims = new OverwriteGuard(streams::warn).reading(folder);
        Optional.ofNullable(roster).ifPresent(claims::reading);
        GradeOutputs.Claimed files =
                outputs.new Claimed(submissions, exercises, course, table, claims, streams::warn);
        Optional<Path> own = common.courseFolder();
        Course lessons = own.isPresent() ? Course.in(own.get()) : Course.bundled();
        Grader grader = new Grader(exercises, course, limit.duration(), isolation());
        int threads = jobs == null ? Grader.usualJobs() : jobs;
        streams.err()
                .printf(
                        "Learners: %d. Exercises: %d. Grading %d at a time.%n",
                        submissions.size(), exercises.size(), threads);
        AtomicInteger done = new AtomicInteger();
        Gradebook book =
                files.withChanges(
                        grader.grade(
                                submissions,
                                threads,
                                row -> progress(row, done, submissions.size())));
        ReportedTasks tasks = new ReportedTasks(book, lessons, streams::warn);
        boolean whereAsked =
                files.write(book, new GradeReportHtml(book, tasks).text(this::showCommand));
        book.warnings().forEach(streams::warn);
        List<Gradebook.Row> ungraded =
                book.rows().stream().filter(it -> !it.ungraded().isEmpty()).toList();
        if (!ungraded.isEmpty()) {
            streams.warn("\nNot graded, and left blank at the top of the scores:");
            for (Gradebook.Row row : ungraded) {
                streams.warn("  " + row.learner() + ": " + String.join(" ", row.notes()));
            }
        }
        if (json) {
            book.rows().forEach(row -> streams.json(fields(row, tasks)));
        } else {
            streams.say(files.summary());
        }
        return whereAsked && book.warnings().isEmpty() && ungraded.isEmpty()
                ? ExitStatus.DONE
                : ExitStatus.NO;
    }

    private synchronized void progress(Gradebook.Row row, AtomicInteger done, int all) {
        int ungraded = row.ungraded().size();
        int graded = row.marks().size() - ungraded;
        String result =
                graded == 0
                        ? "not graded"
                        : row.passed()
                                + " of "
                                + graded
                                + " passed"
                                + (ungraded == 0 ? "" : ", " + ungraded + " not graded");
        streams.err()
                .printf("[%d/%d] %s: %s%n", done.incrementAndGet(), all, row.learner(), result);
        if (ungraded == 0) {
            row.notes().forEach(note -> streams.warn("    " + note));
        }
    }

    private static JsonObject fields(Gradebook.Row row, ReportedTasks tasks) {
        JsonObject scores = new JsonObject();
        JsonObject failures = new JsonObject();
        for (ExerciseMark mark : row.marks()) {
            scores.put(mark.exercise().id(), mark.score().orElse(null));
            mark.trouble().ifPresent(name -> failures.put(mark.exercise().id(), name));
        }
        String id = row.submission().owner().id();
        return new JsonObject()
                .with("learner", row.learner())
                .with("id", id.isEmpty() ? null : id)
                .with("file", row.submission().place())
                .with("late", row.submission().isLate())
                .with("scores", scores)
                .with("total", row.total().map(Gradebook::rounded))
                .with("comment", row.comment().isEmpty() ? null : row.comment())
                .with("tasks", tasks.passedBy(row.submission().owner()))
                .with("failures", failures)
                .with("notes", row.notes());
    }

    /** A handle is only letters, digits and hyphens, so no shell finds a command in a name. */
    private String showCommand(Gradebook.Row row, ExerciseMark mark) {
        List<String> words = new ArrayList<>(List.of("backtrack grade", quoted(folder)));
        words.add("--show " + row.submission().owner().handle());
        words.add("--exercises " + mark.exercise().id());
        common.courseFolder().ifPresent(course -> words.add("--course " + quoted(course)));
        if (roster != null) {
            words.add("--roster " + quoted(roster));
            nameColumns.forEach(heading -> words.add("--name-column " + quoted(heading)));
        }
        if (noSandbox) {
            words.add("--no-sandbox");
        }
        return String.join(" ", words);
    }

    private static String quoted(Path path) {
        return quoted(path.toAbsolutePath().normalize().toString());
    }

    private static String quoted(String text) {
        if (File.separatorChar == '\\') {
            return '"' + text + '"';
        }
        return text.matches("[\\w./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    /** The run is made again, as isolated as for grading. Only its recording comes out. */
    private int show(Submission submission, List<Exercise> exercises, ExerciseCatalogue course) {
        int status = ExitStatus.DONE;
        try (AnswerChecker checker = new AnswerChecker(limit.duration(), isolation())) {
            for (var entry : submission.read(exercises, course).answers().entrySet()) {
                Exercise exercise = entry.getKey();
                if (entry.getValue() instanceof Submission.Answer.Ungradable(String why)) {
                    streams.say(exercise.id() + ": " + why);
                    status = ExitStatus.NO;
                    continue;
                }
                if (!(entry.getValue()
                        instanceof Submission.Answer.Written(String text, var helpers))) {
                    streams.say("There is no answer to " + exercise.id() + " to run.");
                    continue;
                }
                try (CheckVerdict verdict = checker.checkWithHiddenTests(exercise, text, helpers)) {
                    var report =
                            new TerminalVerdict(
                                    verdict,
                                    Path.of(submission.owner().handle(), exercise.name() + ".java"),
                                    streams);
                    streams.say(verdict.passed() ? report.summary() : report.text(true) + "\n");
                    status = verdict.passed() ? status : ExitStatus.NO;
                    if (verdict.search().isPresent()
                            || (exercises.size() == 1 && verdict.canBeWatched())) {
                        new AnswerAnimationOpener(checker, common, streams, terminal).show(verdict);
                        return status;
                    }
                }
            }
        }
        streams.warn("There is no failing call to show.");
        return status;
    }
}
