package backtrack.cli.exercises;

import static backtrack.terminal.SafeTerminalWriter.ESCAPE;

import backtrack.exercise.AnswerSiblingFiles;
import backtrack.exercise.CheckVerdict;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseException;
import backtrack.exercise.ExerciseHints;
import backtrack.exercise.LearnerExercises;
import backtrack.lesson.LessonException;
import backtrack.lesson.TextFileReader;
import backtrack.terminal.ExitStatus;
import backtrack.terminal.SingleKeyReader;
import backtrack.terminal.TerminalStreams;
import backtrack.terminal.TerminalVerdict;
import backtrack.workspace.FileWatcher;

import org.jspecify.annotations.Nullable;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;

/** {@code check --watch}: checks whichever exercise is saved, and takes keys in between. */
final class CheckWatchMode {
    private static final int POLL_MILLIS = 30;

    /**
     * A check that is out of date is left to end for this long, since stopping costs the worker.
     */
    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(4);

    private final ExerciseLookup lookup;
    private final LearnerExercises work;
    private final TerminalStreams streams;
    private final AnswerAnimationOpener searchViewer;
    private final boolean json;
    private final BlockingDeque<Exercise> due = new LinkedBlockingDeque<>();

    /** Deleting a file checks this exercise again, but is no reason to turn to another. */
    private volatile @Nullable Exercise shown;

    CheckWatchMode(ExerciseLookup lookup, AnswerAnimationOpener searchViewer, boolean json) {
        this.lookup = lookup;
        this.searchViewer = searchViewer;
        this.json = json;
        work = lookup.work();
        streams = lookup.streams();
    }

    /** Ends at the key q, with the status of the last check. */
    int run(Exercise first) {
        Map<Path, Exercise> files = new LinkedHashMap<>();
        for (Exercise exercise : work.catalogue().exercises()) {
            files.put(work.file(exercise), exercise);
            AnswerSiblingFiles.paths(work.file(exercise)).forEach(it -> files.put(it, exercise));
        }
        streams.warn("Checking " + first.id() + "…");
        try (FileWatcher _ =
                        new FileWatcher(
                                files.keySet(),
                                saved ->
                                        saved.stream()
                                                .filter(
                                                        it ->
                                                                Files.exists(it)
                                                                        || Objects.equals(
                                                                                files.get(it),
                                                                                shown))
                                                .map(files::get)
                                                .forEach(due::add));
                SingleKeyReader keys = new SingleKeyReader(streams)) {
            CheckVerdict verdict = check(first, keys);
            for (int key = keys.poll(); key != 'q' && key != 4; key = keys.poll()) {
                press(key, verdict, keys);
                Exercise saved =
                        due.poll(
                                key == SingleKeyReader.NONE ? POLL_MILLIS : 0,
                                TimeUnit.MILLISECONDS);
                if (saved != null) {
                    verdict.close();
                    verdict = check(saved, keys);
                }
            }
            return verdict.passed() ? ExitStatus.DONE : ExitStatus.NO;
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return ExitStatus.NO;
        }
    }

    private CheckVerdict check(Exercise exercise, SingleKeyReader keys) {
        shown = exercise;
        while (true) {
            due.removeIf(exercise::equals);
            long start = System.nanoTime();
            CheckVerdict verdict;
            try {
                verdict =
                        searchViewer
                                .checker()
                                .check(
                                        exercise,
                                        TextFileReader.read(
                                                work.file(exercise),
                                                searchViewer.common().encoding()),
                                        AnswerSiblingFiles.beside(work.file(exercise)),
                                        () ->
                                                System.nanoTime() - start > GRACE_NANOS
                                                        && due.contains(exercise));
            } catch (ExerciseException | LessonException e) {
                verdict = CheckVerdict.unread(exercise, String.valueOf(e.getMessage()));
            }
            if (!due.contains(exercise)) {
                work.record(verdict);
                draw(verdict, keys);
                return verdict;
            }
            verdict.close();
        }
    }

    private void press(int key, CheckVerdict verdict, SingleKeyReader keys) {
        Exercise exercise = verdict.exercise();
        if (key == 'n') {
            work.after(exercise).ifPresent(due::addFirst);
        } else if (key == 't' && !json) {
            streams.say("\n" + exercise.task() + "\n\n" + prompt(verdict));
        } else if (key == 'h' && !json) {
            List<ExerciseHints.Hint> hints = work.anotherHint(exercise);
            draw(verdict, keys);
            lookup.printHints(exercise, hints);
        } else if (key == 's' && !json && AnswerAnimationOpener.isPossible(verdict)) {
            clear();
            keys.lend(() -> searchViewer.show(verdict));
            if (streams.interactive()) {
                draw(verdict, keys);
            }
        }
    }

    private void draw(CheckVerdict verdict, SingleKeyReader keys) {
        TerminalVerdict report =
                new TerminalVerdict(verdict, work.file(verdict.exercise()), streams);
        if (json) {
            streams.json(report.json());
            return;
        }
        clear();
        String end = "\n\n" + prompt(verdict);
        String text = report.text(true) + end;
        // On a small screen, the failure matters more than the list of tests.
        boolean fits = keys.rows() == 0 || text.lines().count() < keys.rows();
        streams.say(fits ? text : report.text(false) + end);
    }

    private void clear() {
        streams.out().print(streams.interactive() ? ESCAPE + "[H" + ESCAPE + "[2J" : "\n");
    }

    private String prompt(CheckVerdict verdict) {
        Optional<Exercise> next = work.after(verdict.exercise());
        List<String> keys = new ArrayList<>();
        if (AnswerAnimationOpener.isPossible(verdict)) {
            keys.add(verdict.step().isPresent() ? "s show me" : "s watch it");
        }
        if (!verdict.passed()) {
            keys.addAll(List.of("t task", "h hint"));
        }
        next.ifPresent(_ -> keys.add(verdict.passed() ? "n next" : "n skip"));
        keys.add("q quit");
        String lead =
                !verdict.passed()
                        ? "Edit the file, and save it to check again."
                        : next.map(it -> "Next is " + it.id() + ". Press n when you are ready.")
                                .orElse("You have passed every exercise.");
        return lead + "\n" + streams.styled("2", String.join("   ", keys));
    }
}
