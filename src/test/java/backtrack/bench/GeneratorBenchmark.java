package backtrack.bench;

import backtrack.puzzle.Difficulty;
import backtrack.puzzle.Generator;
import backtrack.puzzle.Layout;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongConsumer;

/** How long a new puzzle takes, warm, on one thread. */
public final class GeneratorBenchmark {
    private GeneratorBenchmark() {}

    /** In a JVM of its own, because the launcher's options leave out the optimising compiler. */
    static void fork() throws IOException, InterruptedException {
        String classes = System.getProperty("java.class.path");
        System.out.print(
                Stopwatch.run(
                                "",
                                Stopwatch.tool("java"),
                                "-cp",
                                classes,
                                GeneratorBenchmark.class.getName())
                        .output());
    }

    public static void main(String[] args) {
        for (int seed = -200; seed < 0; seed++) {
            Generator.queens(10, seed);
            Generator.sudoku(Layout.classic(9), seed);
        }
        time("Queens 10×10", 100, seed -> Generator.queens(10, seed));
        time("Queens 15×15", 25, seed -> Generator.queens(15, seed));
        time("Queens 18×18", 15, seed -> Generator.queens(18, seed));
        time("Queens 10×10, expert", 15, seed -> Generator.queens(10, seed, Difficulty.EXPERT));
        time("Sudoku 9×9", 100, seed -> Generator.sudoku(Layout.classic(9), seed));
        time(
                "Sudoku 9×9, hard",
                25,
                seed -> Generator.sudoku(Layout.classic(9), seed, Difficulty.HARD));
        time("Sudoku 16×16", 100, seed -> Generator.sudoku(Layout.classic(16), seed));
    }

    private static void time(String what, int seeds, LongConsumer generate) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        List<Double> cpu = new ArrayList<>();
        List<Double> wall = new ArrayList<>();
        for (int seed = 0; seed < seeds; seed++) {
            long start = System.nanoTime();
            long used = threads.getCurrentThreadCpuTime();
            generate.accept(seed);
            cpu.add((threads.getCurrentThreadCpuTime() - used) / 1e6);
            wall.add(Stopwatch.millisSince(start));
        }
        Stopwatch.report(
                what + ", median of " + seeds + " seeds, CPU", Stopwatch.median(cpu), "ms");
        Stopwatch.report("  the slowest, CPU", Collections.max(cpu), "ms");
        Stopwatch.report("  the median, by the clock", Stopwatch.median(wall), "ms");
    }
}
