package backtrack.ui.notebook;

import backtrack.ui.present.Presentation;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.stage.Stage;
import javafx.stage.WindowEvent;

import org.jspecify.annotations.Nullable;

/** Hands the open lesson to a presentation, and holds the notebook still until that ends. */
final class PresentationStarter {
    private final Stage stage;
    private final Workspace workspace;
    private @Nullable Presentation presentation;

    PresentationStarter(Stage stage, Workspace workspace) {
        this.workspace = workspace;
        this.stage = stage;
        stage.addEventFilter(
                WindowEvent.WINDOW_CLOSE_REQUEST,
                request -> {
                    if (presentation != null) {
                        presentation.leave();
                    }
                    // If it is still there, it is asking about its edits.
                    if (presentation != null) {
                        request.consume();
                    }
                });
    }

    void present(OpenDocument open, Settings settings) {
        int block = open.page().place().blockBeingRead();
        Presentation next =
                new Presentation(
                        stage,
                        open.lesson(),
                        open.notebook(),
                        settings,
                        ending -> takeBack(open, ending));
        next.keepMarksIn(workspace);
        presentation = next;
        stage.getScene().getRoot().setDisable(true);
        next.start(block);
    }

    private void takeBack(OpenDocument open, Presentation.Ending ending) {
        release();
        if (ending.kept()) {
            open.redraw();
        }
        open.page().place().goToOwnBlock(ending.block());
        open.page().focusPage();
        stage.requestFocus();
    }

    /** Gives the keyboard back to the presentation, and whether there is one. */
    boolean resume() {
        if (presentation != null) {
            presentation.toFront();
        }
        return presentation != null;
    }

    void close() {
        if (presentation != null) {
            presentation.close();
            release();
        }
    }

    private void release() {
        presentation = null;
        stage.getScene().getRoot().setDisable(false);
    }
}
