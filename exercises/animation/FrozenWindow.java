// Keep a window alive while it solves a hard Sudoku.
//
// Pressing Solve should run `search`, which may take a long time. Meanwhile the label
// should say "Solving", and the button should be disabled, so that a second search
// cannot start. Afterwards the label says "Done", and the button works again.
//
// As it is, the window freezes, and nobody ever sees "Solving". Fix that. Remember
// which thread may touch a node. `setDisable(true)` is what disables one.

import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

class FrozenWindow {
    final Button solve = new Button("Solve");
    final Label status = new Label("Ready");
    final HBox page = new HBox(12, solve, status);

    FrozenWindow(Runnable search) {
        solve.setOnAction(event -> begin(search));
    }

    void begin(Runnable search) {
        status.setText("Solving");
        solve.setDisable(true);
        search.run();
        finish();
    }

    void finish() {
        status.setText("Done");
        solve.setDisable(false);
    }
}
