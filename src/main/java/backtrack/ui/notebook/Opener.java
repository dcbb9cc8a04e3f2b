package backtrack.ui.notebook;

import backtrack.lesson.LessonException;
import backtrack.lesson.TextFile;

import javafx.scene.Node;
import javafx.scene.input.TransferMode;
import javafx.stage.FileChooser;
import javafx.stage.Window;

import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * Takes in a file that is dropped on the window or picked in a dialog.
 *
 * @param solver is given a program's text
 * @param refusal is given the reason why a file cannot be opened
 */
record Opener(Consumer<Path> lesson, Consumer<String> solver, Consumer<String> refusal) {
    void acceptDrops(Node target) {
        target.setOnDragOver(
                drag -> {
                    if (drag.getDragboard().hasFiles()) {
                        drag.acceptTransferModes(TransferMode.COPY);
                    }
                });
        target.setOnDragDropped(
                drop -> {
                    drop.getDragboard().getFiles().stream()
                            .findFirst()
                            .map(File::toPath)
                            .ifPresent(this::open);
                    drop.setDropCompleted(drop.getDragboard().hasFiles());
                });
    }

    void browse(Window owner, String title, String... patterns) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(String.join(", ", patterns), patterns));
        File file = chooser.showOpenDialog(owner);
        if (file != null) {
            open(file.toPath());
        }
    }

    void open(Path file) {
        String name = String.valueOf(file.getFileName());
        try {
            switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
                case "adoc" -> lesson.accept(file);
                case "java", "jsh" -> solver.accept(TextFile.read(file).stripTrailing());
                default ->
                        refusal.accept(
                                name
                                        + " is neither a lesson (.adoc) nor a solver (.java or"
                                        + " .jsh).");
            }
        } catch (LessonException e) {
            refusal.accept(String.valueOf(e.getMessage()));
        }
    }
}
