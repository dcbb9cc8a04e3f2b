package backtrack.ui.notebook;

import backtrack.notebook.Notebook;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The bar above the lesson. */
final class LessonToolbar extends HBox {
    private final Label eyebrow = CommonControls.label("", "eyebrow");
    private final Button stop;

    LessonToolbar(Runnable fold, Runnable addCell, Runnable runAll, Runnable stopAll) {
        getStyleClass().add("toolbar");
        Button add = Icon.PLUS.labelled("Cell", addCell, "new-cell");
        add.setAccessibleText("Add a cell of your own");
        stop = Icon.STOP.labelled("Stop", stopAll, "stop-all");
        getChildren()
                .addAll(
                        Icon.SIDEBAR.button("Show or hide the lessons", fold),
                        eyebrow,
                        CommonControls.gap(),
                        add,
                        Icon.RUN_ALL.labelled("Run all", runAll, "run-all"),
                        stop);
    }

    void say(String words) {
        eyebrow.setText(words);
    }

    void refresh(Notebook notebook) {
        stop.setDisable(!notebook.isBusy() && !notebook.hasWindows());
    }

    void stop() {
        stop.fire();
    }
}
