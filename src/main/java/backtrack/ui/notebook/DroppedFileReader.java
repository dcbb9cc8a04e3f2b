package backtrack.ui.notebook;

import backtrack.lesson.LessonException;
import backtrack.lesson.TextFileReader;
import backtrack.ui.theme.DesktopServices;

import javafx.stage.Window;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * Takes in a file that is dropped on the window or picked in a dialog.
 *
 * @param solver is given a program's text
 * @param refusal is given the reason why a file cannot be opened
 */
record DroppedFileReader(Consumer<Path> lesson, Consumer<String> solver, Consumer<String> refusal) {

    void browse(Window owner, String title, String... patterns) {
        DesktopServices.pickFile(owner, title, patterns).ifPresent(this::open);
    }

    void open(Path file) {
        String name = String.valueOf(file.getFileName());
        try {
            switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
                case "adoc", "ipynb" -> lesson.accept(file);
                case "java", "jsh" -> solver.accept(TextFileReader.read(file).stripTrailing());
                default ->
                        refusal.accept(
                                name
                                        + " is neither a lesson (.adoc or .ipynb) nor a solver"
                                        + " (.java or .jsh).");
            }
        } catch (LessonException e) {
            refusal.accept(String.valueOf(e.getMessage()));
        }
    }
}
