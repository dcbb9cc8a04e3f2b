package backtrack.ui;

import backtrack.kernel.client.WorkerCommandLine;
import backtrack.kernel.window.WindowPlacement;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.notebook.WatchedProgram;
import backtrack.platform.OutputException;
import backtrack.platform.OutputFile;
import backtrack.platform.Resources;
import backtrack.platform.SystemLibraries;
import backtrack.puzzle.PuzzleId;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.puzzle.Sudoku;
import backtrack.ui.game.GameWindow;
import backtrack.ui.maths.MathsWindow;
import backtrack.ui.notebook.CourseOpening;
import backtrack.ui.notebook.NotebookWindow;
import backtrack.ui.theme.Theme;
import backtrack.ui.visualiser.ProgramWindow;
import backtrack.ui.visualiser.ShownRun;
import backtrack.ui.visualiser.VisualiserWithSource;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Starts JavaFX for a command, and keeps the command waiting for as long as its window is open. */
public final class WindowLauncher {
    private final CompletableFuture<Optional<String>> started = new CompletableFuture<>();
    private volatile Supplier<Optional<String>> unsavedAnswer = Optional::empty;
    private volatile Supplier<Optional<CourseOpening>> nextCourse = Optional::empty;
    private volatile Consumer<Path> opener = _ -> {};

    /** Starts in the background, so that the command can read its lesson meanwhile. */
    private WindowLauncher(boolean possible) {
        if (possible) {
            Thread.ofPlatform().name("JavaFX start").daemon().start(this::start);
        } else {
            started.complete(Optional.of("There is no display"));
        }
    }

    public static WindowLauncher onScreen() {
        return new WindowLauncher(WorkerCommandLine.hasDisplay());
    }

    /** For pictures: it needs no display, and draws alike on every machine. */
    public static WindowLauncher offScreen() {
        System.setProperty("glass.platform", "Headless");
        System.setProperty("prism.order", "sw");
        return new WindowLauncher(true);
    }

    private void start() {
        boolean headless = "Headless".equals(System.getProperty("glass.platform"));
        Optional<String> missing =
                (headless ? Optional.<String>empty() : SystemLibraries.GTK.obstacle())
                        .or(SystemLibraries.TEXT::obstacle);
        if (missing.isPresent()) {
            started.complete(missing);
            return;
        }
        // Grey smoothing looks the same on a projector, in a picture and on any panel.
        System.setProperty("prism.lcdtext", "false");
        try {
            Platform.setImplicitExit(false);
            Platform.startup(Theme::preload);
            started.complete(Optional.empty());
        } catch (IllegalStateException _) {
            // It is running already.
            started.complete(Optional.empty());
        } catch (RuntimeException | LinkageError e) {
            boolean refused = String.valueOf(e.getMessage()).contains("DISPLAY");
            started.complete(
                    Optional.of(
                            refused
                                    ? "The display cannot be opened"
                                    : "No window can be opened ("
                                            + e.getMessage()
                                            + "; see 'backtrack doctor')"));
        }
    }

    /** Why there can be no window, as the start of a sentence, if there cannot. */
    public Optional<String> obstacle() {
        return started.join();
    }

    /** Ctrl+C in the terminal loses nothing. */
    private void saveAtExit(Workspace workspace) {
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(
                                () -> {
                                    // JavaFX prints a stack trace if it is still drawing as the JVM
                                    // is told to end.
                                    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
                                    workspace.flush();
                                    var _ = unsavedAnswer.get();
                                }));
    }

    /**
     * A file that is {@code wanted} is opened over the lesson. If it is missing, the window offers
     * to make a notebook of that name.
     */
    public void showNotebook(
            Course course, Lesson lesson, Workspace workspace, Optional<Path> wanted) {
        saveAtExit(workspace);
        // A teacher's course may need parsing, which the window's thread must not wait for.
        course.entries();
        showAndWait(
                stage -> {
                    NotebookWindow opened = new NotebookWindow(stage, course, lesson, workspace);
                    unsavedAnswer = opened::unsavedAnswer;
                    nextCourse = opened::next;
                    opener = opened::take;
                    if (Platform.class.getModule().isNamed()
                            && Platform.class
                                    .getModule()
                                    .isExported("com.sun.glass.ui", getClass().getModule())) {
                        Platform.runLater(() -> FinderRequests.listen(file -> opener.accept(file)));
                    }
                    wanted.filter(Files::exists)
                            .ifPresentOrElse(
                                    opened::take, () -> wanted.ifPresent(opened::offerToCreate));
                });
        while (nextCourse.get().isPresent()) {
            requireSaved(workspace);
            CourseOpening next = nextCourse.get().orElseThrow();
            showAndWait(
                    stage -> {
                        var opened =
                                new NotebookWindow(stage, next.course(), next.lesson(), workspace);
                        unsavedAnswer = opened::unsavedAnswer;
                        nextCourse = opened::next;
                        opener = opened::take;
                        opened.tell(next.news());
                    });
        }
        requireSaved(workspace);
    }

    /** The command must not end well if the window closed on work that the disk refused. */
    private void requireSaved(Workspace workspace) {
        Optional<String> why = unsavedAnswer.get().or(workspace::unsaved);
        if (why.isPresent()) {
            String message = why.get() + " Your latest work was not saved.";
            throw new UncheckedIOException(message, new IOException(message));
        }
    }

    /** Opens the notebook, lets it run and play a lesson, and closes it again. */
    public void warmUp(Course course, Lesson lesson, Workspace workspace) {
        started.join();
        showAndWait(stage -> new NotebookWindow(stage, course, lesson, workspace).warmUp());
    }

    public void showSearch(ShownRun showing, Workspace workspace) {
        saveAtExit(workspace);
        Settings settings = workspace.settings();
        showAndWait(
                stage ->
                        new VisualiserWithSource(showing, settings)
                                .keepingMarksIn(workspace)
                                .fill(stage));
        requireSaved(workspace);
    }

    /** The same for a program on disk, whose saved changes take the place of this run. */
    public void showProgram(ShownRun showing, WatchedProgram program, Workspace workspace) {
        saveAtExit(workspace);
        Settings settings = workspace.settings();
        showAndWait(
                stage ->
                        new ProgramWindow(stage, program, Optional.of(showing), settings)
                                .keepMarksIn(workspace));
        requireSaved(workspace);
    }

    /** Plays a puzzle, or with none, goes on with the latest game of its kind. */
    public void showGame(Kind kind, Optional<PuzzleId> puzzle, Workspace workspace) {
        saveAtExit(workspace);
        Settings settings = workspace.settings();
        showAndWait(
                stage -> {
                    GameWindow window = new GameWindow(stage, workspace, settings);
                    window.offerSettings();
                    puzzle.ifPresentOrElse(window::play, () -> window.resume(kind));
                });
        requireSaved(workspace);
    }

    public void showMaths(MathsWindow.Topic topic, Sudoku puzzle, Settings settings) {
        showAndWait(stage -> new MathsWindow(stage, topic, puzzle, settings));
    }

    public void savePicture(ShownRun showing, OutputFile file) {
        try {
            Image image = draw(() -> new VisualiserWithSource(showing, Settings.DEFAULT).picture());
            file.write(PngEncoder.encode(image));
        } catch (IOException e) {
            throw new OutputException(file.path(), e);
        }
    }

    public void saveAnimation(ShownRun showing, OutputFile file) {
        try {
            GifWriter gif = new GifWriter();
            file.write(
                    draw(() -> {
                                new VisualiserWithSource(showing, Settings.DEFAULT)
                                        .drawFrames(gif::add);
                                return gif;
                            })
                            .finish());
        } catch (IOException e) {
            throw new OutputException(file.path(), e);
        }
    }

    private <T> T draw(Supplier<T> drawing) throws IOException {
        if (obstacle().isPresent()) {
            throw new IOException(obstacle().get());
        }
        return CompletableFuture.supplyAsync(drawing, Platform::runLater).join();
    }

    private static void place(Stage stage, Rectangle2D screen) {
        WindowPlacement.centre(
                stage,
                screen,
                Math.max(1440, screen.getWidth() * 0.8),
                Math.max(900, screen.getHeight() * 0.85));
        stage.setMinWidth(Math.min(screen.getWidth(), 1000));
        stage.setMinHeight(Math.min(screen.getHeight(), 560));
        stage.setMaximized(stage.getWidth() == screen.getWidth());
    }

    private void showAndWait(Consumer<Stage> fill) {
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        CompletableFuture.runAsync(
                        () -> {
                            Stage stage = new Stage();
                            fill.accept(stage);
                            stage.getIcons()
                                    .add(
                                            new Image(
                                                    new ByteArrayInputStream(
                                                            Resources.bytes(
                                                                    WindowLauncher.class,
                                                                    "icon.png"))));
                            place(stage, Screen.getPrimary().getVisualBounds());
                            stage.addEventHandler(
                                    WindowEvent.WINDOW_HIDDEN,
                                    _ -> Platform.runLater(() -> closed.complete(true)));
                            stage.show();
                        },
                        Platform::runLater)
                .join();
        closed.join();
    }
}
