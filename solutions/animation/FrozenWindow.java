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
        new Thread(() -> work(search)).start();
    }

    void work(Runnable search) {
        search.run();
        Platform.runLater(() -> finish());
    }

    void finish() {
        status.setText("Done");
        solve.setDisable(false);
    }
}
