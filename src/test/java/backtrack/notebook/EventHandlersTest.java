package backtrack.notebook;

import static backtrack.notebook.NotebookUser.await;
import static backtrack.notebook.NotebookUser.events;
import static backtrack.notebook.NotebookUser.printed;
import static backtrack.notebook.NotebookUser.value;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.puzzle.Queens;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Cells that use JavaFX, whose code goes on running after they end. */
class EventHandlersTest {
    private static final String IMPORTS =
            """
            import javafx.animation.*;
            import javafx.application.Platform;
            import javafx.scene.control.*;
            import javafx.stage.*;
            import javafx.util.Duration;
            """;

    @Test
    void aHandlersExceptionAndItsSearchArriveUnderItsCell() {
        String solver = TeachingSolver.ROWS.order(Queens.classic(4)).text();
        String later = "new Timeline(new KeyFrame(Duration.millis(50), _ -> {\n%s;\n})).play();";
        try (NotebookUser learner =
                new NotebookUser(
                        IMPORTS + solver.substring(0, solver.lastIndexOf("}\n") + 1),
                        "Platform.runLater(() -> {\nthrow new Error(\"soon\"); });\n"
                                + later.formatted("throw new Error(\"late\")")
                                + later.formatted("solve(0)"))) {
            CellRun run = learner.run(2);
            await(() -> events(run, CellUpdate.Failed.class).size() == 2);
            assertThat(events(run, CellUpdate.Failed.class))
                    .extracting(it -> it.problem().headline())
                    .containsExactly("Line 2: Error: soon", "Line 4: Error: late");
            await(() -> run.analysis().filter(it -> it.moves().size() > 0).isPresent());
            assertThat(run.analysis().orElseThrow().done().join().total().solutions()).isEqualTo(1);
        }
    }

    @Test
    @Tag(Tiers.RELEASE)
    void aReplayOpensNoWindowsAndItsTimersDoNotStartItOver() {
        String windows =
                """
                int[] ticks = {0};
                show(new Button("Go"));
                new Stage().show();
                Platform.runLater(() -> System.out.print("later"));
                var timer = new Timeline(new KeyFrame(Duration.millis(5), _ -> ticks[0]++));
                timer.setCycleCount(-1);
                timer.play();
                """;
        try (NotebookUser learner =
                new NotebookUser(IMPORTS + windows, "int n = 0;", "Window.getWindows().size()")) {
            CellRun run = learner.run(3);
            assertThat(value(run)).isEqualTo("0");
            assertThat(run.output(0)).isEmpty();
            assertThat(learner.cell(1).run()).isEmpty();
            assertThat(printed(learner.run(1))).isEqualTo("later");
            await(learner.notebook::hasWindows);
            learner.notebook.stop();
            await(() -> !learner.notebook.hasWindows());
        }
    }
}
