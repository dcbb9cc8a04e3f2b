package backtrack.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.run.Decisions;
import backtrack.search.SearchAnalysis;
import backtrack.trace.RecordingCursor;

import org.junit.jupiter.api.Test;

import java.util.ArrayList;
import java.util.List;

class CellDecisionsTest {
    @Test
    void testsAreFoundInEveryKindOfSnippetAndInTheCellsAbove() {
        String above =
                """
                int[] a = {3, 1};
                boolean fits(int i) { return i >= 0 && i < a.length; }
                boolean fits(String s) { return !s.isEmpty(); }
                record Pair(int x, int y) { int most() { return x > y ? x : y; } }
                """;
        String cell =
                """
                int n = 1;
                boolean small = n < 2;
                if (fits(n) && a[n] == 1) n++;
                while (n > 1 && Math.random() < 2)
                    n--;
                fits("");
                new Pair(1, 2).most();
                n == 0 || a[0] > n
                """;
        try (NotebookUser learner = new NotebookUser(above, cell)) {
            SearchAnalysis run = learner.run(2).analysis().orElseThrow();
            run.done().join();
            List<String> told = new ArrayList<>();
            RecordingCursor cursor = run.recording().replay();
            while (Decisions.next(cursor, it -> told.add(it.line() + ": " + it.sentence()))) {}

            assertThat(told)
                    .map(it -> it.replaceFirst("random\\(\\) is [-\\d.E]+\\.", "random() is …"))
                    .containsExactly(
                            "2: n < 2 is true: n is 1.",
                            "2: i >= 0 && i < a.length is true: i is 1 and a.length is 2.",
                            "3: fits(n) && a[n] == 1 is true: a[1] is 1.",
                            "4: n > 1 && Math.random() < 2 is true: n is 2 and Math.random() is …",
                            "4: n > 1 is false: n is 1.",
                            "3: !s.isEmpty() is false: s is \"\".",
                            "4: x > y is false: x is 1 and y is 2.",
                            "8: a[0] > n is true: a[0] is 3 and n is 1.");
        }
    }
}
