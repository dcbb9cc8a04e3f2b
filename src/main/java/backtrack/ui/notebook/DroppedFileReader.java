package backtrack.ui.notebook;

import backtrack.classroom.coursework.WorkZipReader;
import backtrack.ui.theme.DesktopServices;

import javafx.stage.Window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * Takes in a file or a folder that is dropped on the window or picked in a dialog.
 *
 * @param refusal is given the reason why a file cannot be opened
 */
record DroppedFileReader(
        Consumer<Path> lesson,
        Consumer<Path> program,
        Consumer<Path> assignment,
        Consumer<String> refusal) {

    void browse(Window owner, String title, String... patterns) {
        DesktopServices.pickFile(owner, title, patterns).ifPresent(this::open);
    }

    void open(Path file) {
        if (WorkZipReader.isOne(file)) {
            assignment.accept(file);
            return;
        } else if (Files.isDirectory(file)) {
            program.accept(file);
            return;
        }
        String name = String.valueOf(file.getFileName());
        switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "adoc", "ipynb" -> lesson.accept(file);
            case "java", "jsh" -> program.accept(file);
            default ->
                    refusal.accept(
                            name
                                    + " is not a lesson (.adoc or .ipynb), an assignment"
                                    + " (.backtrack or .zip) or a program (.java, .jsh or a"
                                    + " folder).");
        }
    }
}
