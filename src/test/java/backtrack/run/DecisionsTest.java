package backtrack.run;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.trace.Recording;
import backtrack.trace.RecordingCursor;
import backtrack.trace.TracedTestProgram;

import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.List;

class DecisionsTest {
    /** Each test of a run in words, with where the elements that decided it are. */
    private static List<String> testsOf(String members, String body) {
        List<String> told = new ArrayList<>();
        try (Recording recording =
                TracedTestProgram.record(
                        members
                                + "\nvoid main() throws Exception {\nint n = 0;\n"
                                + body
                                + "\n}")) {
            RecordingCursor cursor = recording.replay();
            while (Decisions.next(cursor, it -> told.add(tell(it, cursor)))) {}
        }
        return told;
    }

    private static String tell(Decision decision, RecordingCursor cursor) {
        List<Integer> read = decision.reads().stream().map(it -> it.position(cursor)).toList();
        return decision.inWords() + (read.isEmpty() ? "" : " " + read);
    }

    @Test
    void everyKindOfElementIsNamedWithItsIndexAndFound() {
        assertThat(
                        testsOf(
                                "record Cell(int r, int c) {}",
                                """
                                char[][] grid = {{'.', '.'}, {'.', 'Q'}};
                                var list = List.of(4, 5);
                                var map = new TreeMap<>(Map.of("a", 1, "b", 2));
                                var seen = Set.of(new Cell(0, 1));
                                String word = "ab";
                                int r = 1;
                                if (r < 0 || grid[r][r] == 'Q' || r > 1) n++;
                                if (list.get(r) > 4) n++;
                                if (map.containsKey(word.substring(1))) n++;
                                if (map.get("c") == null) n++;
                                if (!seen.contains(new Cell(0, r))) n++;
                                if (word.charAt(r - 1) != word.charAt(r)) n++;
                                """))
                .containsExactly(
                        "grid[r][r] == 'Q' is true: grid[1][1] is 'Q'. Java skips r > 1. [1]",
                        "list.get(r) > 4 is true: list.get(1) is 5. [1]",
                        "map.containsKey(word.substring(1)) is true: map has the key \"b\". [2]",
                        "map.get(\"c\") == null is true: map.get(\"c\") is null.",
                        "!seen.contains(new Cell(0, r)) is false: seen contains Cell(0, 1). [0]",
                        "word.charAt(r - 1) != word.charAt(r) is true: word.charAt(0) is 'a' and"
                                + " word.charAt(1) is 'b'. [0, 1]");
    }

    @Test
    void aValueIsTheOneThatWasComparedEvenIfItChangedSince() {
        assertThat(
                        testsOf(
                                "static class Box { int size = 1; }",
                                """
                                var stack = new ArrayDeque<>(List.of(7));
                                if (stack != null && stack.pop() == 7) n++;
                                int[] sums = new int[2];
                                Arrays.setAll(sums, i -> i == 0 ? 5 : sums[0] >= 0 ? 1 : 2);
                                Box box = new Box();
                                Box.class.getDeclaredField("size").setInt(box, 9);
                                if (box.size > 0) n++;
                                """))
                .containsSubsequence(
                        "stack != null && stack.pop() == 7 is true: stack.pop() is 7.",
                        "sums[0] >= 0 is true: sums[0] is 5. [0]",
                        "box.size > 0 is true: box.size is 9.");
    }

    @Test
    void theCompilersOwnBranchesAreNoTestsAndLookAlikesAreNeverMixedUp() {
        assertThat(
                        testsOf(
                                "static final int LOW = 1, HIGH = 9; record Pair(int a, int b) {}",
                                """
                                for (int v : new int[] {2}) if (v < 3) n++;
                                switch ("a") { case "a": n++; }
                                Object o = new Pair(1, 2);
                                n += switch (o) { case Pair(int a, int b) when a > b -> 1; default -> 2; };
                                Stream.of(5).filter(v -> v > LOW).filter(v -> v > HIGH).toList();
                                if (Stream.of(5).anyMatch(v -> !List.of(v).isEmpty())) n++;
                                if (n > LOW) if (n > HIGH) n++;
                                """))
                .containsExactly(
                        "v < 3 is true: v is 2.",
                        "a > b is false: a is 1 and b is 2.",
                        "!List.of(v).isEmpty() is true.",
                        "Stream.of(5).anyMatch(v -> !List.of(v).isEmpty()) is true.",
                        "n > LOW is true: n is 5 and LOW is 1.",
                        "n > HIGH is false: n is 5 and HIGH is 9.");
    }

    @Test
    void anObjectIsToldByItsOwnFieldsAndAHiddenFieldByItsFullName() {
        assertThat(
                        testsOf(
                                "class Node { int v = 4; Node next = this; } int[] a = {1};",
                                "Node node = new Node(); int[] a = {2}; if (node != null) if"
                                        + " (this.a[0] < a[0]) n++;"))
                .containsExactly(
                        "node != null is true: node is Node(4, …).",
                        "this.a[0] < a[0] is true: this.a[0] is 1 and a[0] is 2. [0, 0]");
    }

    @Test
    void aMethodWithNoRoomForItsTestsKeepsItsLines() {
        String body = "if (n < 0 || n > 9) n++;\n".repeat(1_000);
        try (Recording recording =
                TracedTestProgram.record("void main() { int n = 0;\n" + body + "}")) {
            assertThat(recording.steps()).isGreaterThan(1_000);
            List<Decision> made = new ArrayList<>();
            RecordingCursor cursor = recording.replay();
            while (Decisions.next(cursor, made::add)) {}
            assertThat(made).isEmpty();
        }
    }

    @Test
    void theBranchesOfAPatternAreNeverTakenForItsGuard() {
        assertThat(
                        testsOf(
                                "record Pair(int a, Object b) {}",
                                """
                                Object o = new Pair(1, "x");
                                boolean ok = false; int zero = 0;
                                switch (o) { case Pair(int a, Object _) when ok -> n++; default -> {} }
                                switch (o) { case Pair(int a, String _) when a == zero -> n++; default -> {} }
                                switch (o) { case Pair(int _, String s) when o instanceof String -> n++; default -> {} }
                                if (List.of(o).getFirst() instanceof Pair p && p.a() > 5) n++;
                                try (var in = new StringReader("")) { if (in == null) n++; }
                                """))
                .containsExactly(
                        "ok is false.",
                        "a == zero is false: a is 1 and zero is 0.",
                        "o instanceof String is false: o is Pair(1, \"x\").",
                        "p.a() > 5 is false: p.a() is 1.",
                        "in == null is false: in is StringReader.");
    }

    @Test
    void aTestThatThrowsDecidesNothing() {
        assertThat(
                        testsOf(
                                "",
                                """
                                int[] a = {};
                                try {
                                    if (n == 0 && a[n] > 0)
                                        n++;
                                } catch (RuntimeException e) {
                                    n--;
                                }
                                """))
                .isEmpty();
    }

    @Test
    void noTestIsLostWhereAChapterEndsWhetherWalkedToOrSought() {
        String source =
                """
                void main() {
                    int odd = 0;
                    for (int i = 0; i < 20_000; i++) {
                        if (i % 2 == 1) odd++;
                    }
                }
                """;
        try (Recording recording = TracedTestProgram.record(source)) {
            List<Decision> walked = new ArrayList<>();
            RecordingCursor cursor = recording.replay();
            while (Decisions.next(cursor, walked::add)) {}
            assertThat(recording.bytes()).as("more than one chapter").isGreaterThan(4 << 16);
            assertThat(walked).hasSize(40_001);

            Decisions decisions = new Decisions(recording);
            assertThat(walked).allMatch(it -> decisions.shownAt(it.step()).equals(List.of(it)));
            Decision early = walked.get(7);
            assertThat(decisions.shownAt(early.step())).containsExactly(early);
        }
    }
}
