package backtrack.bench;

import backtrack.lesson.Course;
import backtrack.lesson.LessonException;
import backtrack.platform.KitFolder;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A learner's longest waits, with the ahead-of-time caches and without them. */
final class LessonBenchmark {
    private static final int RUNS = 3;

    private LessonBenchmark() {}

    static void run() throws IOException, InterruptedException, LessonException {
        Path empty = Files.createTempDirectory(Path.of("target"), "benchmark");
        Map<String, Double> lessons = new LinkedHashMap<>();
        for (Course.Entry lesson : Course.bundled().entries()) {
            lessons.put(lesson.id(), Stopwatch.run("", "./backtrack", "run", lesson.id()).millis());
        }
        Stopwatch.report(
                "Run a whole lesson: the median lesson",
                Stopwatch.median(List.copyOf(lessons.values())),
                "ms");
        String slowest = Collections.max(lessons.entrySet(), Map.Entry.comparingByValue()).getKey();
        compare("The slowest lesson, " + slowest, empty, "run", slowest);
        compare(
                "A first check",
                empty,
                "check",
                "fill-sudoku",
                "--solutions",
                "--workspace",
                empty + "/work");
    }

    private static void compare(String what, Path noCaches, String... arguments)
            throws IOException, InterruptedException {
        Stopwatch.report(what, median(List.of("./backtrack"), arguments), "ms");
        List<String> cold =
                List.of(
                        "env",
                        KitFolder.CACHES_VARIABLE + "=" + noCaches,
                        Stopwatch.tool("java"),
                        "@src/main/launcher/java.options",
                        "--module-path=target/javafx",
                        "-cp",
                        "target/backtrack.jar" + File.pathSeparator + "target/lib/*",
                        "backtrack.cli.Main");
        Stopwatch.report("  without the caches", median(cold, arguments), "ms");
    }

    private static double median(List<String> kit, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(kit);
        command.addAll(List.of(arguments));
        List<Double> times = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            times.add(Stopwatch.run("", command.toArray(String[]::new)).millis());
        }
        return Stopwatch.median(times);
    }
}
