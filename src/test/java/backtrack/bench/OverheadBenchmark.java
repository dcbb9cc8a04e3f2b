package backtrack.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The whole {@code trace --json} command, beside {@code java File.java} on the same program. */
final class OverheadBenchmark {
    private static final String FOLDER = "src/test/resources/backtrack/bench/";

    private record Case(String name, String file, List<String> arguments) {}

    private static final List<Case> CASES =
            List.of(
                    new Case("1,000 lists grown to 1,000", "Grow", List.of("1000", "1000")),
                    new Case("One list grown to 100,000", "Grow", List.of("1", "100000")),
                    new Case("The largest 1,000 of 100,000", "TopK", List.of("100000")),
                    new Case("100,000 merges, 1,000 keys", "WordCount", List.of("100000", "1000")),
                    new Case("fib(30)", "Fibonacci", List.of("30")),
                    new Case("49,558 placements", "Sudoku", List.of(TraceBenchmark.HARD, "1")));

    private OverheadBenchmark() {}

    static void run() throws IOException, InterruptedException {
        for (Case program : CASES) {
            measure(program);
        }
    }

    private static void measure(Case program) throws IOException, InterruptedException {
        String file = FOLDER + program.file() + ".java";
        List<Double> plain = new ArrayList<>();
        List<Double> traced = new ArrayList<>();
        String steps = "";
        for (int run = 0; run < Benchmarks.RUNS; run++) {
            Stopwatch.Timed java = time(program, Stopwatch.tool("java"), file);
            Stopwatch.Timed trace = time(program, "./backtrack", "trace", file, "--json", "--");
            String output = "\"output\":\"" + java.output().replace("\n", "\\n") + "\"";
            if (!trace.output().contains(output) || !trace.output().contains("\"partial\":false")) {
                throw new IOException(file + " was not traced whole: " + trace.output());
            }
            plain.add(java.millis());
            traced.add(trace.millis());
            steps = trace.output().replaceAll("(?s).*\"steps\":(\\d+).*", "$1");
        }
        Stopwatch.report(program.name() + ": java", Stopwatch.median(plain), "ms");
        Stopwatch.report("  trace --json, " + steps + " steps", Stopwatch.median(traced), "ms");
        Stopwatch.report(
                "  against java (at most 3)",
                Stopwatch.median(traced) / Stopwatch.median(plain),
                "x");
    }

    private static Stopwatch.Timed time(Case program, String... command)
            throws IOException, InterruptedException {
        return Stopwatch.run(
                "",
                Stream.concat(Stream.of(command), program.arguments().stream())
                        .toArray(String[]::new));
    }
}
