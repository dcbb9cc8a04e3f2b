package backtrack.ui.notebook;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.paragraph;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.doctor.ComputerCheckResult;
import backtrack.doctor.ComputerChecks;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.FocusRing;
import backtrack.ui.theme.Theme;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** {@code backtrack doctor}, for someone who has no terminal. */
final class ComputerCheckWindow {
    private final VBox rows = vbox("checks");
    private final Label summary = label("Checking…", "summary");
    private final StringBuilder report = new StringBuilder();
    private final Button copy = button("Copy the report", this::copy, "copy");
    private int failures;

    private ComputerCheckWindow() {}

    static void open(Stage owner, Workspace workspace, Settings settings) {
        new ComputerCheckWindow().show(owner, workspace, settings);
    }

    private void show(Stage owner, Workspace workspace, Settings settings) {
        Stage stage = new Stage();
        Button close = button("Close", stage::close);
        close.setCancelButton(true);
        copy.setDisable(true);
        ScrollPane scroll = CommonControls.scrolling(rows);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        VBox root =
                vbox(
                        "computer-check",
                        summary,
                        scroll,
                        hbox("line", CommonControls.gap(), copy, close));
        Theme.style(root, ComputerCheckWindow.class, "computer-check.css");
        stage.initOwner(owner);
        stage.setTitle("Check this computer");
        stage.setScene(new Scene(root));
        Theme.of(settings).apply(stage.getScene());
        FocusRing.follow(stage);
        stage.show();
        Thread.ofPlatform().name("computer checks").daemon().start(() -> check(workspace));
    }

    private void check(Workspace workspace) {
        ComputerChecks.runAll(
                workspace,
                Optional::empty,
                (name, result) -> Platform.runLater(() -> add(name, result)));
        Platform.runLater(
                () -> {
                    summary.setText(ComputerChecks.summary(failures));
                    copy.setDisable(false);
                });
    }

    private void add(String name, ComputerCheckResult result) {
        String status = result.status().name().toLowerCase(Locale.ROOT);
        failures += result.status() == ComputerCheckResult.Status.FAILED ? 1 : 0;
        Label mark =
                label(
                        switch (result.status()) {
                            case OK -> "✓";
                            case WARNING -> "!";
                            case FAILED -> "✗";
                        },
                        "mark",
                        status);
        mark.setAccessibleText(status);
        VBox words = vbox("words", paragraph(result.message()));
        report.append("%s (%s): %s%n".formatted(name, status, result.message()));
        if (result.fix() != null) {
            words.getChildren().add(paragraph(result.fix(), "muted"));
            report.append(result.fix().indent(2));
        }
        rows.getChildren().add(hbox("check", mark, label(name, "name"), words));
    }

    private void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, report.toString()));
        copy.setText("Copied");
    }
}
