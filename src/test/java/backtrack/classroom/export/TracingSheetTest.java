package backtrack.classroom.export;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.platform.LocalPathRedactor;
import backtrack.search.SearchAnalysis;
import backtrack.trace.Recording;
import backtrack.trace.TracedTestProgram;

import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class TracingSheetTest {
    private static final String SOURCE =
            """
            List<Integer> paid = new ArrayList<>();
            boolean pay(int amount) {
                if (amount == 0) return true;
                for (int coin : List.of(5, 3)) {
                    if (coin <= amount) {
                        paid.add(coin);
                        if (pay(amount - coin)) return true;
                        paid.removeLast();
                    }
                }
                return false;
            }
            void main() { pay(9); }
            """;

    @Test
    void theTreeIsBlankForTheLearnerAndHasTheChoicesInTheKey() {
        try (Recording run = TracedTestProgram.record(SOURCE)) {
            TracingSheet sheet =
                    TracingSheet.of(
                                    SearchAnalysis.start(run, "paid"),
                                    new LocalPathRedactor(SOURCE))
                            .orElseThrow();

            assertThat(sheet.instructions()).contains("first 6 placements");
            assertThat(sheet.sources()).hasSize(1);
            assertThat(Jsoup.parse(sheet.blank().markup()).select("text").eachText())
                    .containsExactly("start");
            assertThat(Jsoup.parse(sheet.filled().markup()).select("text").eachText())
                    .containsExactly("start", "5", "3", "3", "5", "3", "3");
        }
    }
}
