package backtrack.bench;

import backtrack.ui.notebook.WindowBenchmark;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * Every figure in docs/performance.adoc, each beside its peer. It needs a display with nothing on
 * it.
 */
public final class Benchmarks {
    static final int RUNS = 5;

    private Benchmarks() {}

    /**
     * With an argument of {@code engine}, {@code generator}, {@code trace}, {@code exercises} or
     * {@code window}, only that part.
     */
    public static void main(String[] args) throws Exception {
        String part = args.length == 0 ? "all" : args[0];
        Predicate<String> wanted = name -> part.equals("all") || part.equals(name);
        if (wanted.test("engine")) {
            EngineBenchmark.fork();
        }
        if (wanted.test("generator")) {
            GeneratorBenchmark.fork();
        }
        if (wanted.test("trace")) {
            Clock.run("", "./backtrack", "--version");
            TraceBenchmark.run();
        }
        if (wanted.test("exercises")) {
            Clock.run("", "./backtrack", "--version");
            ExerciseBenchmark.main("./backtrack");
        }
        // It takes longer than all the rest, so it runs only by name.
        if (part.equals("grading")) {
            Clock.run("", "./backtrack", "--version");
            GradingBenchmark.main("./backtrack", "30", "300");
        }
        if (wanted.test("window")) {
            Clock.run("", "./backtrack", "--version");
            Path workspace = Files.createTempDirectory(Path.of("target"), "benchmark");
            WindowBenchmark.run(workspace, startUp(workspace));
        }
        System.exit(0);
    }

    /** Gives jshell's time, which the window's other waits are set against. */
    private static double startUp(Path workspace)
            throws IOException, InterruptedException, AWTException {
        List<Double> jshell = new ArrayList<>();
        List<Double> kit = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            jshell.add(Clock.run("1+1\n/exit\n", Clock.tool("jshell")).millis());
            kit.add(untilOnScreen(workspace));
        }
        Clock.report("jshell starts and evaluates 1+1", Clock.median(jshell), "ms");
        Clock.report("Launcher to a lesson on screen", Clock.median(kit), "ms");
        Clock.report(
                "  against jshell (at most 1.5)", Clock.median(kit) / Clock.median(jshell), "x");
        return Clock.median(jshell);
    }

    /** Watches the screen where the prose will be, until it has the many greys of drawn text. */
    private static double untilOnScreen(Path workspace)
            throws IOException, InterruptedException, AWTException {
        Robot robot = new Robot();
        var screen = Toolkit.getDefaultToolkit().getScreenSize();
        Rectangle prose = new Rectangle(screen.width / 4, screen.height / 6, 120, 100);
        long start = System.nanoTime();
        Process kit =
                new ProcessBuilder(
                                "./backtrack", "backtracking", "--workspace", workspace.toString())
                        .inheritIO()
                        .start();
        while (Arrays.stream(robot.createScreenCapture(prose).getRGB(0, 0, 120, 100, null, 0, 120))
                        .distinct()
                        .count()
                < 30) {
            if (!kit.isAlive()) {
                throw new IOException("the kit ended before a lesson was on screen");
            }
            Thread.sleep(25);
        }
        double taken = Clock.millisSince(start);
        kit.destroy();
        kit.waitFor();
        Thread.sleep(1000);
        return taken;
    }
}
