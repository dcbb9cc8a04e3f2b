package backtrack.cli;

import static backtrack.cli.TerminalWriter.ESCAPE;

import backtrack.exercise.Desk;
import backtrack.exercise.Exercise;
import backtrack.exercise.ExerciseException;
import backtrack.exercise.HelperFiles;
import backtrack.exercise.Hints;
import backtrack.exercise.Verdict;
import backtrack.lesson.LessonException;
import backtrack.lesson.TextFile;
import backtrack.workspace.Watcher;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;

/** {@code check --watch}: checks whichever exercise is saved, and takes keys in between. */
final class CheckWatch {
    private static final int POLL_MILLIS = 30;

    /**
     * A check that is out of date is left to end for this long, since stopping costs the worker.
     */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(4);

    private final Study study;
    private final Desk desk;
    private final Streams streams;
    private final ShowMe showMe;
    private final boolean json;
    private final BlockingDeque<Exercise> due = new LinkedBlockingDeque<>();

    CheckWatch(Study study, ShowMe showMe, boolean json) {
        this.study = study;
        this.showMe = showMe;
        this.json = json;
        desk = study.desk();
        streams = study.streams();
    }

    /** Ends at the key q, with the status of the last check. */
    int run(Exercise first) {
        Map<Path, Exercise> files = new LinkedHashMap<>();
        for (Exercise exercise : desk.catalogue().exercises()) {
            files.put(desk.file(exercise), exercise);
            HelperFiles.paths(desk.file(exercise)).forEach(it -> files.put(it, exercise));
        }
        streams.err().println("Checking " + first.id() + "…");
        try (Watcher _ =
                        new Watcher(
                                files.keySet(),
                                saved -> saved.stream().map(files::get).forEach(due::add));
                Keys keys = new Keys(streams)) {
            Verdict verdict = check(first, keys);
            for (int key = keys.poll(); key != 'q' && key != 4; key = keys.poll()) {
                press(key, verdict, keys);
                Exercise saved =
                        due.poll(key == Keys.NONE ? POLL_MILLIS : 0, TimeUnit.MILLISECONDS);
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

    private Verdict check(Exercise exercise, Keys keys) {
        while (true) {
            due.removeIf(exercise::equals);
            long start = System.nanoTime();
            Verdict verdict;
            try {
                verdict =
                        showMe.checker()
                                .check(
                                        exercise,
                                        TextFile.read(
                                                desk.file(exercise), showMe.common().encoding()),
                                        HelperFiles.beside(desk.file(exercise)),
                                        () ->
                                                System.nanoTime() - start > PATIENCE_NANOS
                                                        && due.contains(exercise));
            } catch (ExerciseException | LessonException e) {
                verdict = Verdict.unread(exercise, String.valueOf(e.getMessage()));
            }
            if (!due.contains(exercise)) {
                desk.record(verdict);
                draw(verdict, keys);
                return verdict;
            }
            verdict.close();
        }
    }

    private void press(int key, Verdict verdict, Keys keys) {
        Exercise exercise = verdict.exercise();
        if (key == 'n') {
            desk.after(exercise).ifPresent(due::addFirst);
        } else if (key == 't' && !json) {
            streams.out().println("\n" + exercise.task() + "\n\n" + prompt(verdict));
        } else if (key == 'h' && !json) {
            List<Hints.Hint> hints = desk.anotherHint(exercise);
            draw(verdict, keys);
            study.printHints(exercise, hints);
        } else if (key == 's' && !json && ShowMe.isPossible(verdict)) {
            clear();
            keys.lend(() -> showMe.show(verdict));
            if (streams.interactive()) {
                draw(verdict, keys);
            }
        }
    }

    private void draw(Verdict verdict, Keys keys) {
        VerdictReport report = new VerdictReport(verdict, desk.file(verdict.exercise()), streams);
        if (json) {
            streams.json(report.json());
            return;
        }
        clear();
        String end = "\n\n" + prompt(verdict);
        String text = report.text(true) + end;
        // On a small screen, the failure matters more than the list of tests.
        boolean fits = keys.rows() == 0 || text.lines().count() < keys.rows();
        streams.out().println(fits ? text : report.text(false) + end);
    }

    private void clear() {
        streams.out().print(streams.interactive() ? ESCAPE + "[H" + ESCAPE + "[2J" : "\n");
    }

    private String prompt(Verdict verdict) {
        Optional<Exercise> next = desk.after(verdict.exercise());
        List<String> keys = new ArrayList<>();
        if (ShowMe.isPossible(verdict)) {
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
