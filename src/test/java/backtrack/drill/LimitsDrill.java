package backtrack.drill;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes the launcher just under and just over each limit that the docs state. */
final class LimitsDrill {
    private static final int MEGABYTE = 1 << 20;
    private static final int MOST_STEPS = 250_000_000;
    private static final String SUDOKU =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    /** A cell, how it must end, and what it must be told, or "" for nothing. */
    private record Cell(String limit, String source, String status, String message) {}

    private final UnpackedKit kit;
    private final DrillReport report;

    LimitsDrill(UnpackedKit kit, DrillReport report) {
        this.kit = kit;
        this.report = report;
    }

    void run() throws IOException, InterruptedException {
        files();
        boards();
        manyPuzzles();
        cells();
        tests();
        steps();
        List<Path> left = ResourceUsage.contents(kit.temporary());
        report.expect(left.isEmpty(), "temporary files were left: " + left);
    }

    private static String filling(int megabytes) {
        return "{ var kept = new java.util.ArrayList<byte[]>(); for (int i = 0; i < "
                + megabytes
                + "; i++) kept.add(new byte[1 << 20]); }";
    }

    private static String printing(int bytes) {
        return "System.out.print(\"x\".repeat(" + bytes + "));";
    }

    private static String sleeping(int millis) {
        return "try { Thread.sleep(" + millis + "); } catch (InterruptedException e) {}";
    }

    private void cells() throws IOException, InterruptedException {
        String thread = "new Thread(() -> { %s }, \"late\").start();";
        // Those that fail come first, so that the slow ones that pass are never replayed.
        List<Cell> cells =
                List.of(
                        new Cell("11 s", sleeping(11_000), "stopped", "after 10 s"),
                        new Cell("513 MB of heap", filling(513), "error", "512 MB"),
                        new Cell(
                                "a thread of 2 s",
                                thread.formatted(sleeping(2000)),
                                "stopped",
                                "late"),
                        new Cell(
                                "a method",
                                "int down(int n) { return n == 1 ? 1 : 1 + down(n - 1); }",
                                "ok",
                                ""),
                        new Cell("20,010 calls deep", "down(20_010)", "error", "StackOverflow"),
                        new Cell("19,990 calls deep", "down(19_990)", "ok", ""),
                        new Cell(
                                "1 MB and a byte of output",
                                printing(MEGABYTE + 1),
                                "ok",
                                ": 1 more byte"),
                        new Cell("1 MB of output", printing(MEGABYTE), "ok", ""),
                        new Cell("a thread of 0.4 s", thread.formatted(sleeping(400)), "ok", ""),
                        new Cell("400 MB of heap", filling(400), "ok", ""),
                        new Cell("9 s", sleeping(9000), "ok", ""));
        String lesson =
                cells.stream()
                        .map(cell -> "[source,java]\n----\n" + cell.source() + "\n----\n\n")
                        .collect(Collectors.joining("", "= Limits\n\n", ""));
        List<Map<String, Object>> results =
                expect("a lesson of limits", 1, "", "run", write("limits.adoc", lesson), "--json")
                        .json();
        if (!report.expect(results.size() == cells.size(), "not every cell ran")) {
            return;
        }
        for (int index = 0; index < cells.size(); index++) {
            Cell cell = cells.get(index);
            Map<String, Object> result = results.get(index);
            String message = Objects.toString(result.get("message"), "");
            int kept = result.get("output").toString().length();
            report.figure("  %-32s %s, %,d bytes kept", cell.limit(), result.get("status"), kept);
            report.expect(
                    cell.status().equals(result.get("status"))
                            && message.contains(cell.message())
                            && message.isEmpty() == cell.message().isEmpty()
                            && kept == (cell.limit().endsWith("output") ? MEGABYTE : 0),
                    cell.limit() + ": " + message);
        }
    }

    private void tests() throws IOException, InterruptedException {
        expect("the exercises", 0, "", "exercises");
        test("a test of 9 s", sleeping(9000), "");
        test("a test of 11 s", sleeping(11_000), "time");
        test("a test with 400 MB", filling(400), "");
        test("a test with 513 MB", filling(513), "memory");
        test("a test that prints 1 MB", printing(MEGABYTE), "");
        test("  and a byte", printing(MEGABYTE + 1), "output");
    }

    /** The model answer, which does something more in the first test that calls it. */
    private void test(String limit, String deed, String cause)
            throws IOException, InterruptedException {
        String model = Files.readString(kit.folder().resolve("solutions/sets/Candidates.java"));
        String method = "candidates(int[][] grid, int row, int col) {";
        write(
                "backtrack-workspace/exercises/candidates/src/sets/Candidates.java",
                model.replace(method, method + " if (!done) { done = true; " + deed + " }")
                        .replace("class Candidates {", "class Candidates { static boolean done;"));
        String words = cause.isEmpty() ? "\"passed\"" : "\"cause\":\"" + cause + "\"";
        expect(limit, cause.isEmpty() ? 0 : 1, words, "check", "candidates", "--json");
    }

    private void steps() throws IOException, InterruptedException {
        long few = steps("1,000 turns of a loop", 1000, false);
        long eachTurn = (steps("2,000 turns", 2000, false) - few) / 1000;
        long under = steps("249 million steps", (MOST_STEPS - 1_000_000) / eachTurn, false);
        long over = steps("251 million steps", (MOST_STEPS + 1_000_000) / eachTurn, true);
        report.figure("  steps recorded: %,d and %,d", under, over);
        report.expect(
                Math.abs(under - (MOST_STEPS - 1_000_000)) < 1000
                        && over > MOST_STEPS - 100_000
                        && over <= MOST_STEPS,
                "the recordings have the wrong lengths");
    }

    private long steps(String limit, long turns, boolean partial)
            throws IOException, InterruptedException {
        String program =
                "void main() {\n for (int i = 0; i < %s; i++) {\n".formatted(turns)
                        + "Thread.holdsLock(this);\n".repeat(8)
                        + "}\n IO.println(\"ran to the end\");\n}\n";
        String file = write("Loop.java", program);
        MeasuredCommand trace =
                expect(limit, 0, "to the end", "trace", file, "--json", "--timeout=240");
        Map<String, Object> result = trace.json().getFirst();
        report.expect(result.get("partial").equals(partial), limit + ": " + trace);
        return ((Number) result.get("steps")).longValue();
    }

    private void files() throws IOException, InterruptedException {
        String program = "void main() { IO.println(6 * 7); }\n";
        String lesson = "= Long\n\n[source,java]\n----\n6 * 7\n----\n\n";
        for (int over = 0; over <= 1; over++) {
            String size = over == 0 ? " of 1 MB" : " of 1 MB and a byte";
            String words = over == 0 ? "42" : "limit of 1 MB";
            String source = write("Long.java", padded(program, MEGABYTE + over));
            expect("a program" + size, 2 * over, words, "trace", source, "--json");
            String page = write("long.adoc", padded(lesson, MEGABYTE + over));
            expect("a lesson" + size, 2 * over, words, "run", page, "--json");
        }
        String under = SUDOKU.replaceAll("[.1-9]", "$0" + " ".repeat(MEGABYTE / 81 - 1));
        String over = SUDOKU.replaceAll("[.1-9]", "$0" + " ".repeat(MEGABYTE / 81 + 1));
        expect("a puzzle just under 1 MB", 0, "534678912", "solve", write("long.txt", under));
        expect("a puzzle just over 1 MB", 2, "1 MB", "solve", write("long.txt", over));
    }

    private static String padded(String text, int bytes) {
        return (text + ("// " + "x".repeat(76) + "\n").repeat(bytes / 80 + 1)).substring(0, bytes);
    }

    private void boards() throws IOException, InterruptedException {
        for (int size : new int[] {32, 33}) {
            int status = size == 32 ? 0 : 2;
            String words = size == 32 ? "31" : "32";
            String regions = write("queens.txt", grid(size, (row, _) -> row + 1));
            expect("Queens " + size, status, words, "solve", regions, "--as=queens");
            String classic = write("classic.txt", "classic queens " + size + "\n");
            expect("classic Queens " + size, status, words, "solve", classic);
        }
        for (int box : new int[] {5, 6}) {
            int size = box * box;
            String grid =
                    grid(
                            size,
                            (row, column) ->
                                    (row + column) % 3 == 0
                                            ? 0
                                            : (row * box + row / box + column) % size + 1);
            String file = write("sudoku.txt", grid);
            expect("Sudoku " + size, box == 5 ? 0 : 2, "25", "solve", file, "--as=sudoku");
        }
        String one = write("one.txt", SUDOKU);
        expect("256 threads", 0, "534678912", "solve", one, "--threads=256");
        expect("257 threads", 2, "256", "solve", one, "--threads=257");
    }

    private static String grid(int size, IntBinaryOperator value) {
        List<String> rows = new ArrayList<>();
        for (int index = 0; index < size; index++) {
            int row = index;
            rows.add(
                    IntStream.range(0, size)
                            .mapToObj(column -> String.valueOf(value.applyAsInt(row, column)))
                            .collect(Collectors.joining(" ")));
        }
        return String.join("\n", rows) + "\n";
    }

    /** The file is larger than the heap, so only streaming can get through it. */
    private void manyPuzzles() throws IOException, InterruptedException {
        int puzzles = 300_000;
        try (BufferedWriter out = Files.newBufferedWriter(kit.home().resolve("many.txt"))) {
            for (int puzzle = 0; puzzle < puzzles; puzzle++) {
                out.write(SUDOKU + "\n");
            }
        }
        ProcessBuilder solve = kit.command("solve", "many.txt", "--count");
        solve.environment().put("_JAVA_OPTIONS", "-Xmx20m");
        MeasuredCommand solved =
                printFigures("24 MB of puzzles in a 20 MB heap", MeasuredCommand.running(solve));
        report.expect(
                solved.status() == 0 && solved.out().equals("1\n".repeat(puzzles)),
                "many puzzles: " + solved);
    }

    private MeasuredCommand expect(String limit, int status, String words, String... args)
            throws IOException, InterruptedException {
        MeasuredCommand finished = printFigures(limit, kit.run(args));
        report.expect(finished.ended(status, words), limit + ": " + finished);
        return finished;
    }

    private MeasuredCommand printFigures(String limit, MeasuredCommand finished) {
        report.figure("%-34s status %d %5d MB", limit, finished.status(), finished.megabytes());
        return finished;
    }

    private String write(String name, String text) throws IOException {
        Files.writeString(kit.home().resolve(name), text);
        return name;
    }
}
