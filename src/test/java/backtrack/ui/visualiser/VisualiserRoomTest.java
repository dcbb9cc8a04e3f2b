package backtrack.ui.visualiser;

import static backtrack.ui.notebook.NotebookWindowUser.fx;
import static backtrack.ui.notebook.NotebookWindowUser.words;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.search.SearchAnalysis;
import backtrack.search.playback.Playback;
import backtrack.trace.Recording;
import backtrack.trace.TracedTestProgram;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Theme;

import javafx.scene.Node;
import javafx.scene.Scene;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.testfx.framework.junit5.ApplicationExtension;

import java.util.List;
import java.util.function.Consumer;

/** At the size that the visualiser has beside a lesson, on a screen of 1280 by 720. */
@ExtendWith(ApplicationExtension.class)
class VisualiserRoomTest {
    private static final String QUEENS =
            """
            List<Integer> queens = new ArrayList<>();
            boolean isSafe(int row, int col) {
                for (int above = 0; above < row; above++) {
                    int across = Math.abs(queens.get(above) - col);
                    if (across == 0 || across == row - above) return false;
                }
                return true;
            }
            boolean solve(int row) {
                if (row == 4) return true;
                for (int col = 0; col < 4; col++) {
                    if (!isSafe(row, col)) continue;
                    queens.add(col);
                    if (solve(row + 1)) return true;
                    queens.removeLast();
                }
                return false;
            }
            void main() { solve(0); }
            """;

    private Recording recording;
    private Visualiser visualiser;

    @BeforeEach
    void pauseAtTheLastRejection() {
        pauseAtTheLastRejectionOf(QUEENS);
    }

    private void pauseAtTheLastRejectionOf(String source) {
        recording = TracedTestProgram.record(source);
        SearchAnalysis analysis = SearchAnalysis.start(recording, "");
        Playback playback = new Playback(analysis);
        playback.seekMove(analysis.done().join().size() - 1);
        visualiser = fx(Visualiser::new);
        change(it -> Theme.LIGHT.apply(new Scene(it, 540, 680)));
        change(it -> it.load(playback, false));
    }

    @AfterEach
    void close() {
        change(it -> it.load(null, false));
        recording.close();
    }

    private void change(Consumer<Visualiser> action) {
        fx(
                () -> {
                    action.accept(visualiser);
                    for (int pass = 0; pass < 3; pass++) {
                        visualiser.applyCss();
                        visualiser.layout();
                    }
                    return action;
                });
    }

    private List<Node> shown(String selector) {
        return fx(
                () ->
                        visualiser.lookupAll(selector).stream()
                                .filter(it -> CommonControls.lineage(it).allMatch(Node::isVisible))
                                .toList());
    }

    private void hideTheCell(boolean hidden) {
        change(
                it -> {
                    it.locateCode(_ -> "Cell 7", _ -> !hidden);
                    it.codeMoved();
                });
    }

    @Test
    void fourQueensShowEveryCallWithItsVariablesEvenAboveTheMethod() {
        hideTheCell(true);
        assertThat(shown(".call"))
                .map(it -> it.getAccessibleText().replace('\u00a0', ' '))
                .containsExactlyInAnyOrder(
                        "isSafe(3, 1) → false row=3 col=1 above=0 across=0",
                        "solve(3) row=3 col=1",
                        "solve(2) row=2 col=0",
                        "solve(1) row=1 col=3",
                        "solve(0) row=0 col=1",
                        "main()");
        assertThat(words(shown(".variables").getFirst())).contains("queens").doesNotContain("col");
    }

    @Test
    void aStackTooDeepForItsFramesStillNamesEveryCall() {
        String seventeenCalls =
                QUEENS.replace("{ solve(0); }", "{ dive(11); }")
                        + "void dive(int left) { if (left == 1) solve(0); else dive(left - 1); }";
        close();
        pauseAtTheLastRejectionOf(seventeenCalls);
        hideTheCell(true);
        assertThat(shown(".call").size() + shown(".older-call").size()).isEqualTo(17);
        assertThat(shown(".older-call")).map(it -> words(it)).contains("dive(11)", "main()");
        assertThat(words(shown(".stack-note").getFirst())).isEmpty();
    }

    @Test
    void theMethodIsShownOnlyWhileItsLineIsOutOfSight() {
        assertThat(shown(".method")).isEmpty();
        hideTheCell(true);
        assertThat(words(shown(".running-code").getFirst()))
                .startsWith("Cell 7")
                .contains("boolean isSafe(int row, int col)")
                .doesNotContain("solve");
        assertThat(words(shown(".current-line").getFirst())).contains("if (across == 0");
        hideTheCell(false);
        assertThat(shown(".method")).isEmpty();
    }

    @Test
    void eachPartInTurnFillsThePane() {
        List<String> parts = List.of(".board", ".tree", ".calls", ".running-code");
        for (String part : parts) {
            change(Visualiser::fillNext);
            assertThat(parts).filteredOn(it -> !shown(it).isEmpty()).containsExactly(part);
            assertThat(shown(part).getFirst().getLayoutBounds().getWidth()).isGreaterThan(490);
        }
        change(Visualiser::fillNext);
        assertThat(parts).allMatch(it -> !shown(it).isEmpty());
    }
}
