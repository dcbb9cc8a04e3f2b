package backtrack.ui.theme;

import backtrack.kernel.client.WorkerCommandLine;
import backtrack.platform.OperatingSystem;

import javafx.scene.Node;
import javafx.scene.input.TransferMode;
import javafx.stage.FileChooser;
import javafx.stage.Window;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The desktop's own browser, file dialog and drops. Off screen, it opens nothing. */
public final class DesktopServices {
    private DesktopServices() {}

    /** Hands a web address to the system, as an argument and never through a shell. */
    public static void browse(String address, Consumer<String> otherwise) {
        if (!WorkerCommandLine.hasDisplay() || !startBrowser(address)) {
            otherwise.accept("No browser could be started. The link leads to " + address);
        }
    }

    private static boolean startBrowser(String address) {
        List<String> command =
                switch (OperatingSystem.CURRENT) {
                    case WINDOWS -> List.of("rundll32", "url.dll,FileProtocolHandler", address);
                    case MAC -> List.of("open", address);
                    case LINUX -> List.of("xdg-open", address);
                };
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    /** Asks for a file that fits one of the patterns, or with none for any file. */
    public static Optional<Path> pickFile(Window owner, String title, String... patterns) {
        if (!WorkerCommandLine.hasDisplay()) {
            return Optional.empty();
        }
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        if (patterns.length > 0) {
            chooser.getExtensionFilters()
                    .add(new FileChooser.ExtensionFilter(String.join(", ", patterns), patterns));
        }
        return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
    }

    /** Asks where to save. The dialog itself asks before it gives a file that exists. */
    public static Optional<Path> pickTarget(Window owner, String title, Path suggested) {
        if (!WorkerCommandLine.hasDisplay()) {
            return Optional.empty();
        }
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialFileName(String.valueOf(suggested.getFileName()));
        File folder = suggested.toAbsolutePath().resolveSibling("").toFile();
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    /** Of several files that are dropped together, the first is taken. */
    public static void acceptDrops(Node target, Consumer<Path> take) {
        target.setOnDragOver(
                drag -> {
                    if (drag.getDragboard().hasFiles()) {
                        drag.acceptTransferModes(TransferMode.COPY);
                    }
                });
        target.setOnDragDropped(
                drop -> {
                    List<File> files = drop.getDragboard().getFiles();
                    files.stream().findFirst().map(File::toPath).ifPresent(take);
                    drop.setDropCompleted(!files.isEmpty());
                });
    }
}
