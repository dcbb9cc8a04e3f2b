package backtrack.cli;

import backtrack.classroom.coursework.JUnitXml;
import backtrack.exercise.Checker;
import backtrack.exercise.Desk;
import backtrack.exercise.Exercise;
import backtrack.exercise.HelperFiles;
import backtrack.exercise.Verdict;
import backtrack.kernel.Suite;
import backtrack.lesson.LessonException;
import backtrack.lesson.TextFile;
import backtrack.platform.OutputClaims;
import backtrack.platform.OutputFile;
import backtrack.platform.TextEncoding;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

@Command(
        name = "check",
        description = {
            "Runs an exercise's tests on your answer, and shows the first failure.",
            "The exit status is 1 if a test fails or the answer does not compile."
        },
        mixinStandardHelpOptions = true,
        sortOptions = false,
        versionProvider = VersionProvider.class)
final class CheckCommand implements Callable<Integer> {
    private final Streams streams;

    @Parameters(
            arity = "0..1",
            paramLabel = "EXERCISE",
            description =
                    "An exercise, or a lesson for all of its own. Default: the one you are on.")
    private @Nullable String name;

    @Option(names = "--all", description = "Check every exercise, or all that were assigned.")
    private boolean all;

    @Option(names = "--watch", description = "Check again each time that you save.")
    private boolean watch;

    @Option(names = "--show", description = "Then play the search, from its mistake if it has one.")
    private boolean show;

    @Option(
            names = "--terminal",
            description = "Play it in the terminal, even if there is a display.")
    private boolean terminal;

    @Option(
            names = "--solutions",
            description = "Check the model answers, and not yours. Default: all of them.")
    private boolean solutions;

    @Option(names = "--json", description = "Print one JSON object for each check.")
    private boolean json;

    @Option(
            names = "--junit",
            paramLabel = "FILE",
            description = "Also write the results as JUnit XML, for CI.")
    private @Nullable Path junit;

    @Mixin private TimeLimit limit = new TimeLimit();
    @Mixin private Common common = new Common();

    private @Nullable OutputFile results;

    CheckCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws LessonException {
        if (all && name != null) {
            throw new BadInput("Name an exercise or give --all, but not both.");
        } else if (watch && solutions) {
            throw new BadInput(
                    "--watch follows your own answers, so it cannot go with --solutions.");
        } else if (junit != null && watch) {
            throw new BadInput("--junit is for a check that ends, so it cannot go with --watch.");
        }
        Study study = Study.forLearner(common, streams, name);
        Desk desk = study.desk();
        List<Exercise> chosen =
                name != null
                        ? study.named(name)
                        : all || solutions ? everything(desk) : List.of(study.one(null));
        if (show && (chosen.size() > 1 || json || watch)) {
            throw new BadInput(
                    "--show is for one exercise, without --json. With --watch, press s.");
        }
        if (junit != null) {
            results =
                    new OutputClaims(streams.err()::println)
                            .reading(
                                    chosen.stream()
                                            .flatMap(
                                                    it ->
                                                            Stream.of(
                                                                    desk.file(it),
                                                                    it.solution(),
                                                                    it.tests()))
                                            .toList())
                            .claim(junit, JUnitXml.KIND);
        }
        try (Checker checker = new Checker(limit.duration())) {
            if (solutions) {
                chosen.stream().filter(desk::isWithheld).forEach(desk::requireAnswer);
            } else {
                desk.prepare();
            }
            ShowMe showMe = new ShowMe(checker, common, streams, terminal);
            if (watch) {
                Exercise first =
                        chosen.stream()
                                .filter(it -> desk.status(it) != Desk.Status.PASSED)
                                .findFirst()
                                .orElse(chosen.getFirst());
                return study.status(new CheckWatch(study, showMe, json).run(first));
            }
            return study.status(checkEach(chosen, desk, showMe));
        }
    }

    /** In a folder from {@code assign}, that is what was assigned. */
    private List<Exercise> everything(Desk desk) {
        List<Exercise> every = desk.catalogue().exercises();
        if (!solutions) {
            return desk.assigned().isEmpty() ? every : desk.assigned();
        }
        List<Exercise> shown = every.stream().filter(it -> !desk.isWithheld(it)).toList();
        return shown.isEmpty() ? every : shown;
    }

    private int checkEach(List<Exercise> chosen, Desk desk, ShowMe showMe) {
        int status = ExitStatus.DONE;
        int passed = 0;
        JUnitXml xml = junit == null ? null : new JUnitXml();
        for (Exercise exercise : chosen) {
            Path file = solutions ? exercise.solution() : desk.file(exercise);
            var helpers = solutions ? List.<Suite.Source>of() : HelperFiles.beside(file);
            TextEncoding encoding = solutions ? TextEncoding.DETECTED : common.encoding();
            try (Verdict verdict =
                    showMe.checker()
                            .check(exercise, TextFile.read(file, encoding), helpers, () -> false)) {
                if (!solutions) {
                    desk.record(verdict);
                }
                print(new VerdictReport(verdict, file, streams), chosen.size() == 1, desk, showMe);
                if (xml != null) {
                    xml.add(verdict);
                }
                passed += verdict.passed() ? 1 : 0;
                status =
                        Math.max(
                                status,
                                verdict.passed()
                                        ? ExitStatus.DONE
                                        : verdict.conclusive()
                                                ? ExitStatus.NO
                                                : ExitStatus.BAD_INPUT);
            } catch (LessonException unreadable) {
                streams.err().println(unreadable.getMessage());
                Verdict verdict = Verdict.unread(exercise, String.valueOf(unreadable.getMessage()));
                if (xml != null) {
                    xml.add(verdict);
                }
                if (json) {
                    streams.json(new VerdictReport(verdict, file, streams).json());
                }
                status = ExitStatus.BAD_INPUT;
            }
        }
        if (xml != null && results != null) {
            results.write(xml.text());
        }
        if (!json && chosen.size() > 1) {
            String more =
                    passed < chosen.size()
                            ? " To see why one failed: backtrack check EXERCISE"
                            : "";
            streams.out().println("\n" + passed + " of " + chosen.size() + " passed." + more);
        }
        return status;
    }

    private void print(VerdictReport report, boolean alone, Desk desk, ShowMe showMe) {
        Verdict verdict = report.verdict();
        String id = verdict.exercise().id();
        if (json) {
            streams.json(report.json());
            return;
        }
        streams.out().println(alone ? report.text(true) + "\n" : report.summary());
        if (show) {
            showMe.show(verdict);
        } else if (alone && !solutions) {
            if (ShowMe.isPossible(verdict)) {
                String lead = verdict.step().isPresent() ? "Show me:    " : "To watch:   ";
                streams.out().println(lead + "backtrack check " + id + " --show");
            }
            streams.out()
                    .println(
                            verdict.passed()
                                    ? desk.after(verdict.exercise())
                                            .map(next -> "Next:       backtrack check " + next.id())
                                            .orElse("You have passed every exercise.")
                                    : "For a hint: backtrack hint " + id);
        }
    }
}
