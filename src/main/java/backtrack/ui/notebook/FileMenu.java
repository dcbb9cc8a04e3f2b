package backtrack.ui.notebook;

import static backtrack.ui.theme.CommonControls.item;

import backtrack.ui.theme.Shortcut;

import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

import java.nio.file.Path;
import java.util.function.Consumer;

/** New, Open, the recent files, Save as and Export. The window itself handles their keys. */
final class FileMenu extends MenuButton {
    FileMenu(FileCommands files, Runnable browse, Consumer<Path> open, Runnable addToCourse) {
        super("File");
        getStyleClass().addAll("quiet", "file-menu-button");
        setMinWidth(USE_PREF_SIZE);
        Menu recent = new Menu("Open recent");
        MenuItem saveAs = keyed("Save as…", Shortcut.SAVE_AS, files::saveAs);
        getItems()
                .addAll(
                        keyed("New notebook", Shortcut.NEW_NOTEBOOK, files::create),
                        item("New lesson or exercise…", addToCourse),
                        keyed("Open…", Shortcut.OPEN, browse),
                        recent,
                        new SeparatorMenuItem(),
                        saveAs,
                        new SeparatorMenuItem(),
                        item("Export as a PDF…", () -> files.export(true)),
                        item("Export as a web page…", () -> files.export(false)));
        setOnShowing(
                _ -> {
                    saveAs.setText(files.savesCopy() ? "Save a copy…" : "Save as…");
                    recent.getItems()
                            .setAll(
                                    files.recent().stream()
                                            .map(file -> item(name(file), () -> open.accept(file)))
                                            .toList());
                    recent.setDisable(recent.getItems().isEmpty());
                });
    }

    private static String name(Path file) {
        Path folder = file.resolveSibling("").getFileName();
        return file.getFileName() + (folder == null ? "" : "  (" + folder + ")");
    }

    private static MenuItem keyed(String name, Shortcut keys, Runnable action) {
        MenuItem item = item(name, action);
        item.setAccelerator(keys.inputs().getFirst().key().orElseThrow());
        return item;
    }
}
