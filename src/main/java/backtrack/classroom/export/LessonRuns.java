package backtrack.classroom.export;

import backtrack.classroom.verify.LessonVerifier;
import backtrack.lesson.Block;
import backtrack.lesson.Lesson;
import backtrack.lesson.Prediction;
import backtrack.lesson.Task;
import backtrack.lesson.TextDigest;
import backtrack.platform.JsonObject;
import backtrack.platform.LocalPathRedactor;
import backtrack.search.SearchAnalysis;
import backtrack.syntax.JavaLexer;

import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Runs the lessons of an export, one on each core, but for those whose results are stored. */
final class LessonRuns {
    /** Each has workers of its own, which take memory. */
    private static final int MOST_AT_ONCE = 4;

    /** Names by which code reaches outside itself. The worker reports what these miss. */
    private static final Pattern OUTSIDE =
            Pattern.compile(
                    "\\w*(File|Socket|Process)\\w*|Paths?|Print(Writer|Stream)|UR[LI]|Runtime"
                            + "|Preferences|Image(View|IO)?|Media|getenv|getPropert(y|ies)");

    private record Results(Map<String, ExportedCellResult> byCell) implements Serializable {}

    private final Duration timeout;
    private final boolean playable;
    private final Consumer<String> progress;
    private final ExportCache cache;
    private final Map<Path, Map<String, ExportedCellResult>> done = new ConcurrentHashMap<>();
    private final AtomicInteger failures = new AtomicInteger();
    private final List<Lesson> lessons;

    LessonRuns(
            List<Lesson> lessons,
            Duration timeout,
            boolean playable,
            ExportCache cache,
            Consumer<String> progress) {
        this.lessons = lessons;
        this.timeout = timeout;
        this.playable = playable;
        this.progress = progress;
        this.cache = cache;
    }

    /** Gives how many cells failed that were not meant to. */
    int runAll() {
        List<List<Lesson>> batches = new ArrayList<>();
        List<Lesson> inOrder = new ArrayList<>();
        for (Lesson lesson : lessons) {
            lesson.warnings().forEach(progress);
            if (lesson.cells().isEmpty()) {
                finish(lesson, Map.of(), "has no cells");
            } else if (reachesOutside(lesson)) {
                // One may read a file that an earlier one writes.
                inOrder.add(lesson);
            } else {
                // Results that can be played serve for paper too.
                cache.find(
                                slot(lesson),
                                List.of(key(lesson, true), key(lesson, playable)),
                                Results.class)
                        .map(Results::byCell)
                        .ifPresentOrElse(
                                results -> finish(lesson, results, "has the same cells as before"),
                                () -> batches.add(List.of(lesson)));
            }
        }
        if (!inOrder.isEmpty()) {
            batches.add(inOrder);
        }
        // The longest go first, so that no core is left with one at the end.
        batches.sort(Comparator.comparingInt(LessonRuns::cellsIn).reversed());
        if (!batches.isEmpty()) {
            int cells = batches.stream().mapToInt(LessonRuns::cellsIn).sum();
            progress.accept("Running " + ExportText.count(cells, "cell"));
        }
        WorkQueue.share(
                batches,
                MOST_AT_ONCE,
                (_, mine) -> {
                    try (LessonVerifier runner = new LessonVerifier(timeout)) {
                        mine.forEach(batch -> batch.forEach(lesson -> run(runner, lesson)));
                    }
                });
        return failures.get();
    }

    Map<String, ExportedCellResult> of(Lesson lesson) {
        return Objects.requireNonNull(done.get(lesson.file()));
    }

    private static int cellsIn(List<Lesson> batch) {
        return batch.stream().mapToInt(it -> it.cells().size()).sum();
    }

    private static boolean reachesOutside(Lesson lesson) {
        return lesson.cells().stream()
                .flatMap(cell -> JavaLexer.words(JavaLexer.code(cell.modelSource())).stream())
                .anyMatch(OUTSIDE.asMatchPredicate());
    }

    private static String slot(Lesson lesson) {
        return "results " + lesson.file().toAbsolutePath().normalize();
    }

    /** The prose is no part of it, since pages are always written afresh. */
    private String key(Lesson lesson, boolean withPlayers) {
        List<Object> all = new ArrayList<>(List.of(timeout.toString(), withPlayers));
        for (Block.Cell cell : lesson.cells()) {
            JsonObject attributes = new JsonObject();
            attributes.putAll(new TreeMap<>(cell.attributes()));
            all.add(
                    List.of(
                            cell.id(),
                            cell.source(),
                            cell.modelSource(),
                            cell.task().map(Task::bounds).orElse(List.of()),
                            cell.meantToFail(),
                            cell.given(),
                            attributes));
        }
        return TextDigest.of(new JsonObject().with("key", all).text());
    }

    private void run(LessonVerifier runner, Lesson lesson) {
        Map<String, Prediction> predictions = Prediction.in(lesson.blocks());
        LocalPathRedactor mask = LessonExporter.maskFor(lesson);
        Map<String, ExportedCellResult> results = new HashMap<>();
        AtomicBoolean repeatable = new AtomicBoolean(!reachesOutside(lesson));
        runner.run(
                lesson,
                (cell, run) -> {
                    ExportedCellResult result =
                            ExportedCellResult.of(
                                    cell,
                                    results.size() + 1,
                                    run,
                                    predictions.get(cell.id()),
                                    playable,
                                    mask);
                    results.put(cell.id(), result);
                    List<String> faults = new ArrayList<>();
                    run.analysis()
                            .flatMap(SearchAnalysis::failure)
                            .ifPresent(why -> faults.add(cell.place().say(why)));
                    result.failure()
                            .filter(_ -> !cell.meantToFail())
                            .ifPresent(it -> faults.add(fault(cell, result.number(), it)));
                    faults.forEach(this::tell);
                    failures.addAndGet(faults.size());
                    repeatable.compareAndSet(true, faults.isEmpty() && run.isRepeatable());
                    return true;
                });
        if (repeatable.get()) {
            cache.keep(slot(lesson), key(lesson, playable), new Results(Map.copyOf(results)));
        }
        finish(lesson, results, "ran " + ExportText.count(results.size(), "cell"));
    }

    private static String fault(Block.Cell cell, int number, ExportedCellResult.Failed failure) {
        return "%s, line %s: cell %s failed, and is exported with its error: %s"
                .formatted(
                        cell.place().file(),
                        cell.line(),
                        number,
                        ExportText.printable(failure.text().lines().findFirst().orElse("")));
    }

    private synchronized void finish(
            Lesson lesson, Map<String, ExportedCellResult> results, String how) {
        done.put(lesson.file(), results);
        tell("%s of %s: %s %s".formatted(done.size(), lessons.size(), lesson.id(), how));
    }

    private synchronized void tell(String line) {
        progress.accept(line);
    }
}
