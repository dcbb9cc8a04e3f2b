package backtrack.bench;

import backtrack.kernel.client.WorkerCommandLine;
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

/**
 * Every figure in docs/measuring.adoc, each beside its peer. It needs a display with nothing on it.
 */
public final class Benchmarks {
    static final int RUNS = 5;

    /** The window is last, since JavaFX cannot be put away again. */
    private static final List<String> PARTS =
            List.of(
                    "lessons",
                    "overhead",
                    "trace",
                    "seeks",
                    "exercises",
                    "grading",
                    "export",
                    "engine",
                    "generator",
                    "window");

    private Benchmarks() {}

    /** Takes {@code all}, or some of the parts with commas between them. */
    public static void main(String[] args) throws Exception {
        List<String> wanted = args[0].equals("all") ? PARTS : List.of(args[0].split(",", -1));
        if (!PARTS.containsAll(wanted)) {
            System.err.println(
                    "There is no benchmark " + args[0] + ". Give all, or some of " + PARTS);
            System.exit(2);
        } else if (wanted.contains("window") && !WorkerCommandLine.hasDisplay()) {
            System.err.println("The part 'window' needs a display. See docs/measuring.adoc.");
            System.exit(2);
        }
        // The launcher builds the kit if it must, which is no part of any figure.
        Stopwatch.run("", "./backtrack", "--version");
        // JavaFX's thread would keep a failed benchmark alive.
        Thread.currentThread()
                .setUncaughtExceptionHandler(
                        (_, fault) -> {
                            fault.printStackTrace();
                            System.exit(1);
                        });
        for (String part : wanted) {
            System.out.println("== " + part);
            run(part);
        }
        System.exit(0);
    }

    private static void run(String part) throws Exception {
        switch (part) {
            case "window" -> {
                Path workspace = Files.createTempDirectory(Path.of("target"), "benchmark");
                WindowBenchmark.run(workspace, startUp(workspace));
            }
            case "lessons" -> LessonBenchmark.run();
            case "overhead" -> OverheadBenchmark.run();
            case "trace" -> TraceBenchmark.run();
            case "seeks" -> SeekBenchmark.fork();
            case "exercises" -> ExerciseBenchmark.main("./backtrack");
            case "grading" -> GradingBenchmark.main("./backtrack", "30", "300");
            case "export" -> ExportBenchmark.run();
            case "engine" -> EngineBenchmark.fork();
            case "generator" -> GeneratorBenchmark.fork();
            default -> throw new IllegalArgumentException(part);
        }
    }

    /** Gives jshell's time, which the window's other waits are set against. */
    private static double startUp(Path workspace)
            throws IOException, InterruptedException, AWTException {
        List<Double> jshell = new ArrayList<>();
        List<Double> kit = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            jshell.add(Stopwatch.run("1+1\n/exit\n", Stopwatch.tool("jshell")).millis());
            kit.add(untilOnScreen(workspace));
        }
        Stopwatch.report("jshell starts and evaluates 1+1", Stopwatch.median(jshell), "ms");
        Stopwatch.report("Launcher to a lesson on screen", Stopwatch.median(kit), "ms");
        Stopwatch.report(
                "  against jshell (at most 1.5)",
                Stopwatch.median(kit) / Stopwatch.median(jshell),
                "x");
        return Stopwatch.median(jshell);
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
        double taken = Stopwatch.millisSince(start);
        kit.destroy();
        kit.waitFor();
        Thread.sleep(1000);
        return taken;
    }
}
