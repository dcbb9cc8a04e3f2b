package backtrack.ui.cell;

import static backtrack.ui.theme.CommonControls.showIf;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.ui.theme.CommonControls;

import javafx.scene.layout.VBox;

/** Says that a cell stands on a task's model answer, for as long as it does. */
final class ModelNoteView extends VBox {
    private String shown = "";

    void show(String words) {
        if (!words.equals(shown)) {
            shown = words;
            getChildren().setAll(styled(CommonControls.sentence(words), "model-note"));
        }
        showIf(!words.isEmpty(), this);
    }
}
