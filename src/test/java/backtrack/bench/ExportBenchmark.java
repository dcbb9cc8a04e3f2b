package backtrack.bench;

import backtrack.lesson.Course;
import backtrack.lesson.LessonException;

import org.apache.commons.io.FileUtils;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** The whole course as a site and as a PDF, from nothing and again after one lesson changes. */
final class ExportBenchmark {
    private static final String CHANGE = "\n[source,java]\n----\n6 * 7\n----\n";

    private ExportBenchmark() {}

    static void run()
            throws IOException, InterruptedException, ExecutionException, LessonException {
        double running = runEveryLesson();
        Stopwatch.report("Run every lesson, two at a time", running / 1000, "s");
        double site = exportTwice("The site", false);
        Stopwatch.report("  the first against running (at most 1.2)", site / running, "x");
        exportTwice("The site and the PDF", true);
    }

    private static double runEveryLesson() throws InterruptedException, ExecutionException {
        List<Callable<Stopwatch.Timed>> runs = new ArrayList<>();
        for (Course.Entry lesson : Course.bundled().entries()) {
            runs.add(() -> Stopwatch.run("", "./backtrack", "run", lesson.id()));
        }
        long start = System.nanoTime();
        try (var two = Executors.newFixedThreadPool(2)) {
            for (Future<Stopwatch.Timed> run : two.invokeAll(runs)) {
                run.get();
            }
        }
        return Stopwatch.millisSince(start);
    }

    /**
     * Gives the first time. The cache goes by a lesson's path, so it has nothing for a new copy.
     */
    private static double exportTwice(String what, boolean pdf)
            throws IOException, InterruptedException, LessonException {
        Path folder = Files.createTempDirectory(Path.of("target"), "benchmark");
        Path course = folder.resolve("course");
        FileUtils.copyDirectory(Path.of("lessons").toFile(), course.toFile());
        for (String part : List.of("exercises", "solutions", "checks")) {
            FileUtils.copyDirectory(Path.of(part).toFile(), course.resolve(part).toFile());
        }
        List<String> command =
                new ArrayList<>(
                        List.of(
                                "./backtrack",
                                "export",
                                "--course",
                                "" + course,
                                "--html",
                                folder + "/site"));
        command.addAll(pdf ? List.of("--pdf", folder + "/lessons.pdf") : List.of());
        double first = Stopwatch.run("", command.toArray(String[]::new)).millis();
        Path lesson = Course.in(course).find("backtracking").orElseThrow().file();
        // The name makes the text new, so that no earlier benchmark has left it parsed.
        Files.writeString(
                lesson, "\n// " + folder.getFileName() + CHANGE, StandardOpenOption.APPEND);
        double second = Stopwatch.run("", command.toArray(String[]::new)).millis();
        Stopwatch.report(what, first / 1000, "s");
        Stopwatch.report("  again, after a cell is added to lesson 8", second / 1000, "s");
        Stopwatch.report("  against the first (under 0.2)", second / first, "x");
        return first;
    }
}
