package backtrack.bench;

import com.fasterxml.jackson.jr.ob.JSON;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** From saving an exercise to its verdict: {@code check --watch} against {@code mvn -o test}. */
public final class ExerciseBenchmark {
    private static final String EXERCISE = "fill-sudoku";

    private ExerciseBenchmark() {}

    /** Takes the command that starts the kit. */
    public static void main(String... kit) throws IOException, InterruptedException {
        String workspace = Files.createTempDirectory(Path.of("target"), "benchmark").toString();
        Map<String, Object> listed =
                JSON.std.mapFrom(Stopwatch.run("", command(kit, "exercises", workspace)).output());
        Path file = Path.of((String) listed.get("file"));
        String right = Files.readString(Path.of((String) listed.get("solution")));
        String wrong = right.replace("grid[row][col] = 0;", "");
        String pom = Path.of(workspace, "exercises", EXERCISE, "pom.xml").toString();

        Files.writeString(file, right);
        // Online once, for whatever Maven has not got yet.
        Stopwatch.run("", "mvn", "-B", "-q", "-f", pom, "test");
        List<Double> maven = new ArrayList<>();
        for (int run = 0; run < Benchmarks.RUNS; run++) {
            Files.writeString(file, right + "// " + run);
            maven.add(Stopwatch.run("", "mvn", "-B", "-q", "-o", "-f", pom, "test").millis());
        }
        Stopwatch.report("Save, then mvn -o test on one exercise", Stopwatch.median(maven), "ms");

        long start = System.nanoTime();
        Process watch =
                new ProcessBuilder(command(kit, "check", workspace, "--watch"))
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start();
        try (BufferedReader verdicts = watch.inputReader(StandardCharsets.UTF_8)) {
            verdicts.readLine();
            Stopwatch.report(
                    "From the launcher to the first verdict", Stopwatch.millisSince(start), "ms");
            double passing = saves(file, right, "\"status\":\"passed\",\"mistakes\"", verdicts);
            double failing = saves(file, wrong, "forgotten-undo", verdicts);
            Stopwatch.report("Save to verdict in watch mode: a pass", passing, "ms");
            Stopwatch.report(
                    "  faster than Maven (at least 6)", Stopwatch.median(maven) / passing, "x");
            Stopwatch.report("Save to verdict: a failure, traced and named", failing, "ms");
            Stopwatch.report(
                    "  faster than Maven (at least 6)", Stopwatch.median(maven) / failing, "x");
        } finally {
            watch.destroy();
        }
    }

    private static double saves(Path file, String answer, String expected, BufferedReader verdicts)
            throws IOException, InterruptedException {
        List<Double> waits = new ArrayList<>();
        for (int run = 0; run < Benchmarks.RUNS; run++) {
            Thread.sleep(500);
            long start = System.nanoTime();
            Files.writeString(file, answer + "// save " + run);
            String verdict = verdicts.readLine();
            waits.add(Stopwatch.millisSince(start));
            if (verdict == null || !verdict.contains(expected)) {
                throw new IOException("not the verdict that was expected: " + verdict);
            }
        }
        return Stopwatch.median(waits);
    }

    private static String[] command(String[] kit, String name, String workspace, String... more) {
        List<String> command = new ArrayList<>(List.of(kit));
        command.addAll(List.of(name, EXERCISE, "--json", "--workspace", workspace));
        command.addAll(List.of(more));
        return command.toArray(String[]::new);
    }
}
