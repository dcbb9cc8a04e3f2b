package backtrack.bench;

import backtrack.puzzle.Puzzle;
import backtrack.puzzle.Queens;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.solving.Solver;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fast solver beside qqwing and Choco, each on one thread and the same puzzles. */
public final class EngineBenchmark {
    private static final Path PUZZLES = Path.of("../shared/puzzles");
    private static final Path HARDEST = PUZZLES.resolve("bench/hardest-1000.txt");
    private static final Path QUEENS = PUZZLES.resolve("queens/community.txt");

    /** The shell's {@code times} ends with its children's user time and system time. */
    private static final Pattern USER_TIME = Pattern.compile("(\\d+)m([\\d.,]+)s \\S+\\s*\\z");

    private record Pass(long solutions, double cpuMillis, double wallMillis) {}

    private EngineBenchmark() {}

    /** Runs in a JVM of its own, since the kit's options turn the optimising compiler off. */
    static void fork() throws IOException, InterruptedException {
        System.out.print(
                Stopwatch.run(
                                "",
                                Stopwatch.tool("java"),
                                "-XX:+UseSerialGC",
                                "-cp",
                                System.getProperty("java.class.path"),
                                EngineBenchmark.class.getName())
                        .output());
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        if (!Files.isDirectory(PUZZLES)) {
            System.out.println("The engine is not timed: its puzzles are not in " + PUZZLES);
            return;
        }
        List<Sudoku> hardest = Files.readAllLines(HARDEST).stream().map(Sudoku::of).toList();
        List<Queens> boards =
                Arrays.stream(Files.readString(QUEENS).split("\\R\\R", -1))
                        .map(board -> Queens.of(board.lines().skip(1).toList()))
                        .toList();
        report("Every solution of each Queens board, fast, cold", fast(boards, Long.MAX_VALUE));
        compare("Every solution of each Queens board", boards, Long.MAX_VALUE, Optional.empty());
        compare("Hardest Sudokus, first solution", hardest, 1, qqwing(""));
        compare("Hardest Sudokus, proved unique", hardest, 2, qqwing("--count-solutions"));
    }

    private static void compare(
            String task, List<? extends Puzzle> puzzles, long limit, Optional<Pass> qqwing) {
        List<Pass> passes = new ArrayList<>();
        for (int run = 0; run < 3 * Benchmarks.RUNS; run++) {
            passes.add(fast(puzzles, limit));
        }
        Pass fast =
                passes.stream()
                        .skip(2 * Benchmarks.RUNS)
                        .sorted(Comparator.comparingDouble(Pass::cpuMillis))
                        .toList()
                        .get(Benchmarks.RUNS / 2);
        report(task + ", fast", fast);
        qqwing.ifPresent(rival -> against("qqwing", rival, fast));
        pass(
                puzzles.subList(0, puzzles.size() / 2),
                puzzle -> ChocoModels.count(puzzle, Math.min(limit, 1000)));
        against("Choco", pass(puzzles, puzzle -> ChocoModels.count(puzzle, limit)), fast);
    }

    private static Pass fast(List<? extends Puzzle> puzzles, long limit) {
        return pass(puzzles, puzzle -> Solver.FAST.solve(puzzle, limit).solutions());
    }

    private static Pass pass(List<? extends Puzzle> puzzles, ToLongFunction<Puzzle> count) {
        var threads = ManagementFactory.getThreadMXBean();
        long cpu = threads.getCurrentThreadCpuTime();
        long start = System.nanoTime();
        long solutions = puzzles.stream().mapToLong(count).sum();
        return new Pass(
                solutions,
                (threads.getCurrentThreadCpuTime() - cpu) / 1e6,
                Stopwatch.millisSince(start));
    }

    private static Optional<Pass> qqwing(String option) throws IOException, InterruptedException {
        if (Stopwatch.run("", "sh", "-c", "command -v qqwing || true").output().isBlank()) {
            System.out.println("qqwing is not installed, so it is left out.");
            return Optional.empty();
        }
        String script = "qqwing --solve --one-line " + option + " <" + HARDEST + " && times";
        Stopwatch.Timed run = Stopwatch.run("", "sh", "-c", script);
        Matcher time = USER_TIME.matcher(run.output());
        if (!time.find()) {
            throw new IOException("the shell did not say how long qqwing took");
        }
        double seconds =
                60.0 * Integer.parseInt(time.group(1))
                        + Double.parseDouble(time.group(2).replace(',', '.'));
        long solutions = run.output().lines().filter(line -> line.matches("[1-9]{81}")).count();
        return Optional.of(new Pass(solutions, 1000 * seconds, run.millis()));
    }

    private static void against(String name, Pass rival, Pass fast) {
        if (rival.solutions() != fast.solutions()) {
            throw new IllegalStateException(name + " disagrees: " + rival + " and " + fast);
        }
        report("  " + name, rival);
        Stopwatch.report(
                "  fast against " + name + ", by CPU time",
                rival.cpuMillis() / fast.cpuMillis(),
                "x");
    }

    private static void report(String what, Pass pass) {
        Stopwatch.report(
                what,
                pass.cpuMillis(),
                String.format(Locale.ROOT, "ms of CPU, %,.0f ms on the clock", pass.wallMillis()));
    }
}
