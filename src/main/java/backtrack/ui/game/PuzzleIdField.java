package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

import java.util.Map;
import java.util.function.Consumer;

/** The open puzzle's ID, to copy, or to type another over. */
final class PuzzleIdField extends HBox {
    private final TextField field = styled(new TextField(), "mono", "id-text");
    private final Label copied = CommonControls.rigid(CommonControls.label("Copied", "muted"));
    private final PauseTransition fading = new PauseTransition(Duration.seconds(2));
    private String id = "";

    PuzzleIdField(Consumer<String> entered) {
        getStyleClass().add("id-field");
        field.setAccessibleText("Puzzle ID");
        field.setTooltip(new Tooltip("This puzzle's ID. Type or paste another, and press Enter"));
        field.setOnAction(_ -> entered.accept(field.getText()));
        field.focusedProperty()
                .addListener(
                        (_, _, focused) -> {
                            if (focused) {
                                Platform.runLater(field::selectAll);
                            } else {
                                show(id);
                            }
                        });
        copied.setVisible(false);
        fading.setOnFinished(_ -> copied.setVisible(false));
        Label name = CommonControls.rigid(CommonControls.label("Puzzle ID", "muted"));
        getChildren()
                .addAll(
                        name,
                        field,
                        Icon.COPY.button("Copy the ID", this::copy, "copy-id"),
                        copied);
    }

    void show(String next) {
        id = next;
        field.setText(next);
    }

    void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, id));
        copied.setVisible(true);
        fading.playFromStart();
    }
}
