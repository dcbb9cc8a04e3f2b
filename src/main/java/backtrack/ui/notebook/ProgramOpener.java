package backtrack.ui.notebook;

import backtrack.kernel.protocol.CellJob;
import backtrack.kernel.window.WindowPlacement;
import backtrack.lesson.LessonException;
import backtrack.notebook.ProgramInputLog;
import backtrack.notebook.SolverRun;
import backtrack.notebook.WatchedProgram;
import backtrack.notebook.program.ProgramReader;
import backtrack.ui.visualiser.ProgramWindow;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.application.Platform;
import javafx.stage.Stage;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Opens each program in a window of its own over the notebook, and leaves the lesson alone. */
final class ProgramOpener {

    private final Stage notebook;
    private final Workspace workspace;
    private final Consumer<String> refusal;
    private final Map<Path, Stage> windows = new HashMap<>();
    private boolean closed;

    /** The refusal is given the reason why a program cannot be opened. */
    ProgramOpener(Stage notebook, Workspace workspace, Consumer<String> refusal) {
        this.workspace = workspace;
        this.notebook = notebook;
        this.refusal = refusal;
    }

    void open(Path path, Settings settings) {
        Thread.ofPlatform().name("open program").daemon().start(() -> start(path, settings));
    }

    private void start(Path path, Settings settings) {
        WatchedProgram.Source source =
                () ->
                        new SolverRun.Order(
                                ProgramReader.readAtHome(path), List.of(), Optional.empty(), "");
        WatchedProgram program =
                new WatchedProgram(
                        source,
                        CellJob.TIME_LIMIT,
                        _ -> {},
                        new ProgramInputLog(Optional.empty(), true));
        try {
            program.run(source.read());
            Platform.runLater(() -> show(path, program, settings));
        } catch (LessonException | UncheckedIOException e) {
            program.close();
            Platform.runLater(() -> refusal.accept(String.valueOf(e.getMessage())));
        }
    }

    private void show(Path path, WatchedProgram program, Settings settings) {
        if (closed) {
            program.close();
            return;
        }
        Optional.ofNullable(windows.get(path)).ifPresent(Stage::close);
        Stage stage = new Stage();
        windows.put(path, stage);
        stage.setTitle(path.getFileName() + " – backtrack");
        WindowPlacement.over(notebook, stage, notebook.getWidth());
        new ProgramWindow(stage, program, Optional.empty(), settings).keepMarksIn(workspace);
        stage.setOnHidden(
                _ -> {
                    windows.remove(path, stage);
                    program.close();
                });
        stage.show();
    }

    /** Closes the programs' windows, which ends their runs. */
    void close() {
        closed = true;
        List.copyOf(windows.values()).forEach(Stage::close);
    }
}
