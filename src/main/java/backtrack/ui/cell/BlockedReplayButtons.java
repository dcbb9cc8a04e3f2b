package backtrack.ui.cell;

import static backtrack.ui.theme.CommonControls.showIf;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.notebook.BlockedReplay;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;

import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;

/** The two ways on from a replay that came to an effect. */
final class BlockedReplayButtons extends FlowPane {
    @SuppressWarnings("FutureReturnValueIgnored") // The notebook tells its listener of the result.
    BlockedReplayButtons(Notebook notebook, CellView card, BlockedReplay blocked) {
        super(8, 8);
        getStyleClass().add("ways-on");
        NotebookCell above = blocked.cell();
        Button runAbove = styled(new Button("Run cell " + notebook.number(above)), "run-above");
        runAbove.setOnAction(
                _ -> {
                    card.requestFocus();
                    notebook.run(above);
                    if (above != card.cell()) {
                        card.run();
                    }
                });
        Button without = styled(new Button("Go on without it"), "go-on");
        without.setOnAction(
                _ -> {
                    card.requestFocus();
                    notebook.leaveOutEffects(above);
                    card.run();
                });
        showIf(above != card.cell(), without);
        getChildren().addAll(runAbove, without);
    }
}
