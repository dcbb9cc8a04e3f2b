package backtrack.ui.exercise;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.exercise.Exercise;
import backtrack.exercise.TaskText;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.KeyboardScrollPane;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** An exercise's task as prose. It stays above the editor, however far the answer is scrolled. */
final class TaskView extends VBox {
    private final ScrollPane words;
    private final Button fold = Icon.UP.labelled("Hide", this::toggle, "quiet", "fold-task");

    TaskView(Exercise exercise) {
        getStyleClass().add("task-view");
        VBox parts = vbox("task-parts");
        TaskText.of(exercise.task()).forEach(part -> parts.getChildren().add(view(part)));
        if (exercise.hasHiddenTests()) {
            parts.getChildren()
                    .addFirst(
                            CommonControls.paragraph(
                                    Exercise.HIDDEN_TESTS_NOTE, "muted", "hidden-tests"));
        }
        words = new KeyboardScrollPane(parts);
        // A ScrollPane would ask for the height of its text with no line wrapped.
        parts.heightProperty()
                .subscribe(
                        () -> Platform.runLater(() -> words.setPrefHeight(parts.getHeight() + 2)));
        words.setAccessibleText("The task");
        Label title = CommonControls.paragraph(exercise.title().replace("`", ""), "exercise-title");
        getChildren().add(hbox("row", title, CommonControls.gap(), CommonControls.rigid(fold)));
        getChildren().add(words);
        CommonControls.showIf(!parts.getChildren().isEmpty(), words, fold);
        fold.setAccessibleText("Hide the task");
    }

    /** A longer task scrolls. */
    void keepWithin(double height) {
        words.setMaxHeight(height);
    }

    private void toggle() {
        boolean shown = !words.isVisible();
        CommonControls.showIf(shown, words);
        fold.setText(shown ? "Hide" : "Show the task");
        fold.setAccessibleText(shown ? "Hide the task" : "Show the task");
        fold.setGraphic((shown ? Icon.UP : Icon.DOWN).node());
    }

    private static Node view(TaskText.Part part) {
        if (part.isLaidOut()) {
            return CommonControls.paragraph(part.text().stripIndent(), "mono", "task-example");
        }
        Region sentence = CommonControls.sentence(part.text());
        if (part.marker().isEmpty()) {
            return sentence;
        }
        HBox.setHgrow(sentence, Priority.ALWAYS);
        return hbox("task-item", CommonControls.label(part.marker(), "task-marker"), sentence);
    }
}
