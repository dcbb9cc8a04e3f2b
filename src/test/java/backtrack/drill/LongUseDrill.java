package backtrack.drill;

import backtrack.lesson.LessonException;
import backtrack.ui.editor.CodeEditor;
import backtrack.workspace.Workspace;

import javafx.scene.Node;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToLongFunction;

/** Runs and stops cells in one notebook window, and watches what the kit holds on to. */
final class LongUseDrill {
    /** What a cell does. Each ends by saying its mark, and the endless ones are then stopped. */
    private enum Deed {
        VALUE(false, "\"MARK\""),
        OUTPUT(false, "for (int i = 0; i < 100; i++) IO.println(i);\n\"MARK\""),
        FAILURE(false, "throw new IllegalStateException(\"MARK\");"),
        SEARCH(false, "solve(0);\n\"MARK\""),
        ENDLESS_SEARCH(
                true,
                "IO.println(\"MARK\");\n"
                        + "while (true) { queens.clear(); solve(0); Thread.sleep(20); }"),
        ENDLESS_WAIT(true, "IO.println(\"MARK\");\nThread.sleep(600_000);"),
        CHILD_PROCESS(
                true,
                """
                var child = new ProcessBuilder("sleep", "600").start();
                try (var note = new java.io.PrintWriter("child.txt")) {
                    note.print(child.pid());
                }
                IO.println("MARK");
                child.waitFor();
                """);

        private final boolean endless;
        private final String source;

        Deed(boolean endless, String source) {
            this.endless = endless;
            this.source = source;
        }
    }

    private record Reading(
            long heap,
            long resident,
            long workers,
            long threads,
            long files,
            long processes,
            long temporary) {}

    private static final String SOLVER =
            """
            List<Integer> queens = new ArrayList<>();
            boolean solve(int row) {
                if (row == 6) return true;
                next: for (int col = 0; col < 6; col++) {
                    for (int above = 0; above < row; above++) {
                        int across = Math.abs(queens.get(above) - col);
                        if (across == 0 || across == row - above) continue next;
                    }
                    queens.add(col);
                    if (solve(row + 1)) return true;
                    queens.removeLast();
                }
                return false;
            }
            """;

    private static final int READINGS = 10;

    private final DrillReport report = new DrillReport();
    private final Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
    private final NotebookDriver driver;
    private final String cell;
    private final CodeEditor editor;
    private int marks;

    private LongUseDrill(Workspace workspace) throws LessonException {
        driver = new NotebookDriver(workspace);
        driver.write(driver.editor(driver.cell(0)), SOLVER);
        cell = driver.cell(1);
        editor = driver.editor(cell);
        // The cell asks for a prediction, and would wait for one.
        driver.write(editor, "\"skipped\"");
        driver.press(cell + " .skip");
        driver.awaitWords(cell + " .short-value", "skipped");
    }

    /** Takes the workspace, the number of runs and the seed. */
    public static void main(String[] args) {
        Thread.setDefaultUncaughtExceptionHandler(
                (_, thrown) -> {
                    thrown.printStackTrace();
                    Runtime.getRuntime().halt(1);
                });
        try (Workspace workspace = Workspace.at(Path.of(args[0]))) {
            Random random = new Random(Long.parseLong(args[2]));
            System.exit(new LongUseDrill(workspace).drill(Integer.parseInt(args[1]), random));
        } catch (LessonException | IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private int drill(int runs, Random random) throws IOException, InterruptedException {
        List<Reading> readings = new ArrayList<>();
        List<Deed> deeds = new ArrayList<>();
        int stops = 0;
        report.figure(
                " runs stops heap MB resident MB workers MB threads open files processes"
                        + " temporary");
        for (int run = 1; run <= runs; run++) {
            if (deeds.isEmpty()) {
                deeds.addAll(nextFive(random));
            }
            Deed deed = deeds.removeLast();
            perform(deed, random.nextInt(100));
            stops += deed.endless ? 1 : 0;
            if (run * READINGS / runs > readings.size()) {
                Reading now = read();
                readings.add(now);
                report.figure(
                        "%5d %5d %7d %11d %10d %7d %10d %9d %9d",
                        run,
                        stops,
                        now.heap(),
                        now.resident(),
                        now.workers(),
                        now.threads(),
                        now.files(),
                        now.processes(),
                        now.temporary());
            }
        }
        expectFlat("the heap", readings, Reading::heap, 4);
        expectFlat("resident memory", readings, Reading::resident, 48);
        expectFlat("the workers' memory", readings, Reading::workers, 128);
        expectFlat("threads", readings, Reading::threads, 3);
        expectFlat("open files", readings, Reading::files, 4);
        expectFlat("processes", readings, Reading::processes, 1);
        expectFlat("temporary files", readings, Reading::temporary, 2);
        driver.close();
        return report.conclude();
    }

    /** One in five is stopped, which costs a new worker. */
    private static List<Deed> nextFive(Random random) {
        List<Deed> endless = List.of(Deed.ENDLESS_SEARCH, Deed.ENDLESS_WAIT, Deed.CHILD_PROCESS);
        List<Deed> five =
                new ArrayList<>(List.of(Deed.VALUE, Deed.OUTPUT, Deed.FAILURE, Deed.SEARCH));
        five.add(endless.get(random.nextInt(endless.size())));
        Collections.shuffle(five, random);
        return five;
    }

    private void perform(Deed deed, int millisToStop) throws IOException, InterruptedException {
        String mark = "run " + ++marks + " is here";
        NotebookDriver.act(editor::focusEditor);
        driver.write(editor, deed.source.replace("MARK", mark));
        driver.press(cell + " .run");
        driver.awaitWords(cell, mark);
        if (deed.endless) {
            Thread.sleep(millisToStop);
            driver.press(".stop-all");
            driver.awaitWords(cell, "Stopped");
        }
        Node stop = driver.find(".stop-all");
        driver.await("the run to end", stop::isDisabled);
        if (deed == Deed.CHILD_PROCESS) {
            // Once its worker is dead it is nobody's descendant, so no reading would count it.
            long child = Long.parseLong(Files.readString(Path.of("child.txt")));
            driver.await(
                    "a cell's process to end",
                    () -> ProcessHandle.of(child).flatMap(it -> it.info().command()).isEmpty());
        }
    }

    /** Always with the same search on show, so that readings can be compared. */
    private Reading read() throws IOException, InterruptedException {
        perform(Deed.SEARCH, 0);
        Thread.sleep(1500);
        System.gc();
        ProcessHandle self = ProcessHandle.current();
        return new Reading(
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20,
                ResourceUsage.residentMegabytes(self),
                self.descendants().mapToLong(ResourceUsage::residentMegabytes).sum(),
                ResourceUsage.threads(self),
                ResourceUsage.openFiles(),
                self.descendants().count(),
                ResourceUsage.contents(temporary).size());
    }

    /** The first reading is a warm-up. A leak lifts even the lowest of the last three. */
    private void expectFlat(
            String what, List<Reading> readings, ToLongFunction<Reading> gauge, long slack) {
        long early = readings.subList(1, 4).stream().mapToLong(gauge).min().orElseThrow();
        long late = readings.subList(7, READINGS).stream().mapToLong(gauge).min().orElseThrow();
        report.expect(late <= early + slack, what + " grew from " + early + " to " + late);
    }
}
