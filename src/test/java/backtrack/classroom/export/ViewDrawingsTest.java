package backtrack.classroom.export;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.drawing.Drawing;
import backtrack.drawing.SvgPainter;
import backtrack.lesson.Block;
import backtrack.lesson.SourceLocation;
import backtrack.platform.LocalPathRedactor;
import backtrack.search.SearchAnalysis;
import backtrack.trace.Recording;
import backtrack.trace.TracedTestProgram;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

class ViewDrawingsTest {
    private static final String SOURCE =
            """
            int sum(int n, String tag) {
                return n == 0 ? 0 : n + sum(n - 1, tag);
            }
            void main() { sum(3, "<b>"); }
            """;

    private static Recording recording;

    @BeforeAll
    static void record() {
        recording = TracedTestProgram.record(SOURCE);
    }

    @AfterAll
    static void deleteIt() {
        recording.close();
    }

    @ParameterizedTest
    @CsvSource({
        "calls, → 6, The calls that the run made.",
        "table, returns 6, The trace table.",
        "memory, >tag<, Memory at its fullest."
    })
    void theSiteAndThePaperShowTheViewThatTheLessonNames(String view, String text, String caption) {
        ExportedFrames frames = export(recording, SOURCE, view);

        List<Drawing> played =
                frames.byLine().shots().stream().map(it -> it.view().orElseThrow()).toList();
        assertThat(played.stream().map(it -> List.of(it.width(), it.height())).distinct())
                .hasSize(1);
        assertThat(SvgPainter.paint(played.getFirst())).doesNotContain(text);
        assertThat(SitePlayerData.of(frames, cell(SOURCE, view)))
                .contains(text.replace("<", "\\u003c"));

        ViewDrawings.Still still = frames.still().orElseThrow();
        assertThat(SvgPainter.paint(still.drawing()))
                .contains(text, "&lt;b&gt;")
                .doesNotContain("<b>");
        assertThat(still.caption()).startsWith(caption);
    }

    @ParameterizedTest
    @CsvSource({"25, true", "60, false"})
    void onPaperACallTreeIsWholeOrSaysThatItIsFolded(int calls, boolean fits) {
        String source =
                """
                void down(int n) { if (n > 1) down(n - 1); }
                void main() { down(%d); }
                """
                        .formatted(calls);
        try (Recording deep = TracedTestProgram.record(source)) {
            ViewDrawings.Still still = export(deep, source, "calls").still().orElseThrow();

            String svg = SvgPainter.paint(still.drawing());
            assertThat(
                            IntStream.rangeClosed(1, calls)
                                    .allMatch(n -> svg.contains(">down(" + n + ")")))
                    .isEqualTo(fits);
            assertThat(still.caption().contains("folded")).isEqualTo(!fits);
        }
    }

    private static Block.Cell cell(String source, String view) {
        return new Block.Cell(
                "c", source, "", false, false, Map.of("view", view), SourceLocation.NOWHERE);
    }

    private static ExportedFrames export(Recording run, String source, String view) {
        return ExportedFrames.of(
                        SearchAnalysis.start(run, ""),
                        cell(source, view),
                        true,
                        new LocalPathRedactor(source))
                .orElseThrow();
    }
}
