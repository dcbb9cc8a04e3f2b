package backtrack.run.table;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.trace.Recording;
import backtrack.trace.TracedTestProgram;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

class TraceTableTest {
    private static Recording longRun;

    @BeforeAll
    static void recordARunOfSeveralChapters() {
        longRun =
                TracedTestProgram.record(
                        """
                        int[] counts = new int[40];
                        boolean odd(int n) { return n % 2 == 1; }
                        int fib(int n) {
                            if (n < 2) return n;
                            if (odd(n)) counts[n]++;
                            int a = fib(n - 1);
                            return a + fib(n - 2);
                        }
                        void main() { fib(19); }
                        """);
    }

    @AfterAll
    static void deleteIt() {
        longRun.close();
    }

    private static TraceTable tableOf(Recording recording) {
        return new TraceTable(recording, UnaryOperator.identity());
    }

    /** Each row as its cells that are not blank, with a reminder in brackets. */
    private static List<String> written(TracePage page) {
        List<String> rows = new ArrayList<>();
        for (TracePage.Line line : page.lines()) {
            List<String> cells = new ArrayList<>();
            for (int at = 0; at < line.cells().size(); at++) {
                TracePage.Cell cell = line.cells().get(at);
                TracePage.Column column = page.columns().get(at);
                boolean variable = column.kind() == TraceColumn.Kind.VARIABLE;
                String text = variable ? column.heading() + ": " + cell.text() : cell.text();
                if (!cell.text().isEmpty() && column.kind() != TraceColumn.Kind.CODE) {
                    cells.add(
                            variable && cell.ink() == TracePage.Ink.HELD ? "(" + text + ")" : text);
                }
            }
            rows.add(String.join(" | ", cells));
        }
        return rows;
    }

    private static List<String> wholeTable(String source) {
        try (Recording recording = TracedTestProgram.record(source)) {
            return written(tableOf(recording).page(recording.steps(), 100, 300));
        }
    }

    @Test
    void aChangeIsWrittenUnderEveryNameOfItsObjectAndALongValueOnlyInPart() {
        assertThat(
                        wholeTable(
                                """
                                int total;
                                void main() {
                                    List<Integer> a = new ArrayList<>();
                                    List<Integer> b = a;
                                    b.add(7);
                                    int[][] grid = new int[9][9];
                                    grid[2][3] = 5;
                                    this.total = 1;
                                    int total = 2;
                                }
                                """))
                .hasSize(7)
                .startsWith("3 | a: []", "4 | b: []", "5 | a: [7] | b: [7]")
                .endsWith("7 | grid: [2][3] = 5", "8 | this.total: 1", "9 | total: 2");
    }

    @Test
    void theWrapperThatJShellMakesForVarIsNoCall() {
        assertThat(
                        wholeTable(
                                """
                                int twice(int n) { return 2 * n; }
                                int do_it$Aux() { return twice(3); }
                                void main() { int x = do_it$Aux(); }
                                """))
                .noneMatch(row -> row.contains("do_it"))
                .anyMatch(row -> row.contains("twice(3)"))
                .anyMatch(row -> row.contains("x: 6"));
    }

    @Test
    void aNodeIsWrittenByItsOwnFieldsAndAChangedLinkByItsName() {
        assertThat(
                        wholeTable(
                                """
                                class Node { int key; Node next; }
                                Node last(Node node) { return node.next; }
                                void main() {
                                    Node first = new Node(), second = new Node();
                                    second.key = 14;
                                    first.next = second;
                                    last(first);
                                }
                                """))
                .endsWith(
                        "5 | second: .key = 14",
                        "6 | first: .next = Node(14, …)",
                        "7 | last(Node(0, …)) | node: Node(0, …)",
                        "2 | returns Node(14, …)");
    }

    @Test
    void aCallThatCarriesOnIsRemindedOfItsOwnValues() {
        assertThat(
                        wholeTable(
                                """
                                int twice(int n) {
                                    n = n * 2;
                                    return n;
                                }
                                void main() {
                                    int n = 3;
                                    int m = twice(n + 1);
                                }
                                """))
                .containsExactly(
                        "6 | n: 3",
                        "7 | twice(4) | n: 4",
                        "2 | n: 8",
                        "3 | returns 8",
                        "7 | back in main | (n: 3) | m: 8");
    }

    @Test
    void aTestThatWaitsForACallGetsItsOwnRowAfterTheReturn() {
        assertThat(
                        wholeTable(
                                """
                                boolean small(int n) { return true; }
                                void main() {
                                    for (int i = 0; i < 1; i++) {
                                        if (small(i)
                                                && i > 5) i = 9;
                                    }
                                }
                                """))
                .containsExactly(
                        "3 | i: 0",
                        "3 | i < 1 | true",
                        "4 | small(0) | n: 0",
                        "1 | returns true",
                        "4 | back in main | (i: 0) | small(i) && i > 5 | false",
                        "3 | i: 1",
                        "3 | i < 1 | false");
    }

    @Test
    void aRowSaysWhenAnotherThreadTakesOver() {
        assertThat(
                        wholeTable(
                                """
                                static int n;
                                void main() throws InterruptedException {
                                    int before = 1;
                                    Thread other = new Thread(() -> n = 2, "other");
                                    other.start();
                                    other.join();
                                    int after = 3;
                                }
                                """))
                .anyMatch(row -> row.startsWith("on other: lambda()"))
                .last()
                .asString()
                .startsWith("7 | on the main thread | (before: 1)")
                .endsWith("after: 3");
    }

    @Test
    void aNarrowColumnShowsThePartThatChangedOrDecided() {
        try (Recording recording =
                TracedTestProgram.record(
                        """
                        void main() {
                            int[] a = {9, 8, 7, 6, 5, 4, 3, 2};
                            if (a[0] < 0 || a[1] < 0 || a[7] > 0)
                                a[7] = 1;
                        }
                        """)) {
            assertThat(written(tableOf(recording).page(recording.steps(), 9, 50)))
                    .endsWith("3 | … a[7] > 0 | true", "4 | a: [7] = 1");
            assertThat(written(tableOf(recording).page(recording.steps(), 9, 80)))
                    .endsWith(
                            "3 | a[0] < 0 || a[1] < 0 || a[7] > 0 | true",
                            "4 | a: [9, 8, 7, 6, 5, 4, 3, 1]");
        }
    }

    @Test
    void anyPageHoldsTheRowsThatReadingFromTheStartGivesAndHasTheStepInView() {
        TraceRowReader reader = new TraceRowReader(longRun, UnaryOperator.identity());
        List<TraceRow> all = new ArrayList<>();
        for (long next = 0; ; next = all.getLast().order() + 1) {
            if (!all.addAll(reader.from(next, longRun.steps(), 1000))) {
                break;
            }
        }
        assertThat(longRun.steps()).isGreaterThan(70_000);
        TraceTable table = tableOf(longRun);
        Random random = new Random(1);
        int step = 0;
        for (int turn = 0; turn < 100; turn++) {
            int wanted =
                    turn % 4 == 0
                            ? random.nextInt(longRun.steps())
                            : step + random.nextInt(-40, 40);
            step = Math.clamp(wanted, 20, longRun.steps());
            List<TraceRow> rows =
                    table.page(step, 12, 80).lines().stream().map(TracePage.Line::row).toList();
            int at = step;
            int first =
                    (int) all.stream().filter(it -> it.order() < rows.getFirst().order()).count();
            int reached = (int) all.stream().filter(it -> it.from() <= at).count() - 1;
            assertThat(rows).isEqualTo(all.subList(first, first + 12));
            assertThat(reached).as("the row of step %d", step).isBetween(first, first + 11);
        }
    }

    @Test
    void nothingIsGivenAwayAndGoingBackToARowLeavesThePageWhereItWas() {
        TraceTable table = tableOf(longRun);
        for (int step = 0; step < 150; step++) {
            int at = step;
            assertThat(table.page(step, 10, 80).lines())
                    .allMatch(line -> line.row().from() <= at)
                    .flatMap(TracePage.Line::cells)
                    .noneMatch(it -> it.ink() == TracePage.Ink.AHEAD && !it.text().isEmpty());
        }
        List<TracePage.Line> before = table.page(150, 10, 80).lines();
        List<TracePage.Line> after = table.page(before.get(3).row().last(), 10, 80).lines();
        assertThat(after.stream().map(TracePage.Line::row))
                .containsExactlyElementsOf(before.stream().map(TracePage.Line::row).toList());
        assertThat(after.get(3).current()).isTrue();
        assertThat(after.getLast().cells().getFirst().ink()).isEqualTo(TracePage.Ink.AHEAD);
    }

    @Test
    void scrollingMovesByRowsAndStopsAtTheFurthestStepSeen() {
        TraceTable table = tableOf(longRun);
        List<TracePage.Line> start = table.page(5000, 10, 80).lines();
        table.scrollBy(-3);
        assertThat(table.page(5000, 10, 80).lines().get(3).row()).isEqualTo(start.getFirst().row());
        table.scrollBy(50);
        assertThat(table.page(5000, 10, 80).lines()).isEqualTo(start);
    }
}
