package backtrack.ui.notebook;

import backtrack.bench.Stopwatch;
import backtrack.bench.TraceBenchmark;
import backtrack.lesson.Course;
import backtrack.lesson.Lesson;
import backtrack.lesson.LessonReader;
import backtrack.notebook.CellRun;
import backtrack.notebook.Notebook;
import backtrack.notebook.NotebookCell;
import backtrack.notebook.SolverRun;
import backtrack.search.playback.Playback;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.visualiser.ShownRun;
import backtrack.ui.visualiser.VisualiserWithSource;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import javafx.stage.Stage;

import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The waits that a learner meets in the real window. */
public final class WindowBenchmark {
    private static final int RUNS = 7;

    private final Stage stage;
    private final Notebook notebook;
    private final NotebookCell solver;
    private final String original;
    private int edits;

    private WindowBenchmark(Path folder) throws Exception {
        this(folder, Path.of("src/test/resources/searches.adoc"));
    }

    private WindowBenchmark(Path folder, Path file) throws Exception {
        Course course = Course.bundled();
        Lesson lesson = LessonReader.read(file);
        stage = onScreen(WindowBenchmark::stage);
        notebook =
                onScreen(
                        () ->
                                new NotebookWindow(stage, course, lesson, Workspace.at(folder))
                                        .notebook()
                                        .orElseThrow());
        solver = notebook.cells().getLast();
        original = lesson.cells().getLast().source();
        act(stage::show);
    }

    public static void run(Path workspace, double jshell) throws Exception {
        Platform.setImplicitExit(false);
        Platform.startup(() -> {});
        WindowBenchmark window = new WindowBenchmark(workspace);
        Stopwatch.report(
                "Shift+Enter to the first frame: first of the sitting, spare ready",
                window.editAndRun(true),
                "ms");
        List<Double> ready = new ArrayList<>();
        List<Double> stops = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            ready.add(window.editAndRun(true));
        }
        Stopwatch.report(
                "Shift+Enter to the first frame, spare ready", Stopwatch.median(ready), "ms");
        Stopwatch.report("  against jshell (at most 0.143)", Stopwatch.median(ready) / jshell, "x");
        for (int run = 0; run < 3; run++) {
            stops.add(window.stop());
        }
        act(window.stage::close);
        List<Double> cold = new ArrayList<>();
        for (int run = 0; run < 3; run++) {
            WindowBenchmark fresh = new WindowBenchmark(workspace);
            cold.add(fresh.editAndRun(false));
            act(fresh.stage::close);
        }
        Stopwatch.report(
                "Shift+Enter to the first frame, no worker started yet",
                Stopwatch.median(cold),
                "ms");
        Stopwatch.report(
                "Stop, the slowest of 3 (under 500)",
                stops.stream().max(Double::compare).orElseThrow(),
                "ms");
        firstCells(workspace.resolve("reading"));
        playback();
    }

    private static void firstCells(Path workspace) throws Exception {
        List<Double> waits = new ArrayList<>();
        for (int lesson = 1; lesson <= Course.bundled().entries().size(); lesson++) {
            WindowBenchmark window =
                    new WindowBenchmark(
                            workspace, Course.bundled().entries().get(lesson - 1).file());
            NotebookCell first = window.notebook.cells().getFirst();
            Thread.sleep(5000);
            act(() -> window.find("#cell-" + first.id()).requestFocus());
            // A cell with a prediction asks once for a guess.
            if (onScreen(() -> window.find("#cell-" + first.id() + " .prediction") != null)) {
                act(() -> window.press(KeyCode.ENTER, true));
                act(() -> window.find("#cell-" + first.id()).requestFocus());
            }
            waits.add(
                    until(
                            () -> window.press(KeyCode.ENTER, true),
                            () -> first.run().flatMap(CellRun::outcome).isPresent()));
            Stopwatch.report("  lesson " + lesson, waits.getLast(), "ms");
            act(window.stage::close);
        }
        Stopwatch.report(
                "Shift+Enter on a lesson's first cell, after 5 s of reading, median",
                Stopwatch.median(waits),
                "ms");
        Stopwatch.report("  the slowest (under 500)", Collections.max(waits), "ms");
    }

    private static Stage stage() {
        Stage stage = new Stage();
        stage.setWidth(1440);
        stage.setHeight(900);
        return stage;
    }

    private void edit(String text) {
        act(
                () -> {
                    CodeEditor editor =
                            (CodeEditor) find("#cell-" + solver.id()).lookup(".code-editor");
                    editor.focusEditor();
                    editor.replaceText(text);
                });
    }

    private double editAndRun(boolean waitForSpare) throws InterruptedException {
        // A real change, so that nothing compiled before can be used again.
        edit(original.replace("cell == 16", "cell + " + ++edits + " == " + (16 + edits)));
        if (waitForSpare) {
            awaitSpare();
        }
        double taken =
                until(
                        () -> press(KeyCode.ENTER, true),
                        () ->
                                find(".caption .lead") instanceof Text lead
                                        && lead.getText().contains("about to start"));
        act(() -> Event.fireEvent(find(".scrub"), key(KeyCode.END, false)));
        return taken;
    }

    private void awaitSpare() throws InterruptedException {
        do {
            Thread.sleep(1500);
        } while (!notebook.isSpareReady());
    }

    private double stop() throws InterruptedException {
        edit("LongStream.range(0, Long.MAX_VALUE).sum()");
        awaitSpare();
        act(() -> press(KeyCode.ENTER, true));
        Thread.sleep(1500);
        return until(
                () -> ((Button) find(".stop-all")).fire(),
                () -> find("#cell-" + solver.id()).lookup(".problem") != null);
    }

    private static void playback() throws Exception {
        try (SolverRun run = TraceBenchmark.start(TraceBenchmark.HARD, 1, new StringWriter())) {
            Playback playback = new Playback(run.finished());
            Stage stage = onScreen(WindowBenchmark::stage);
            act(
                    () -> {
                        new VisualiserWithSource(
                                        new ShownRun(
                                                "Sudoku",
                                                "Sudoku.java",
                                                run.order().text(),
                                                playback,
                                                Optional.empty()),
                                        Settings.DEFAULT)
                                .fill(stage);
                        stage.show();
                    });
            // The first is a warm-up. At 0.9 the whole run takes four seconds.
            for (double throttle : new double[] {0.5, 0.1, 0.3, 0.6, 0.9}) {
                act(
                        () -> {
                            playback.seek(0);
                            ((Slider) stage.getScene().lookup(".speed")).setValue(throttle);
                        });
                double rate = pulsesASecond(Duration.ofSeconds(3));
                if (throttle != 0.5) {
                    Stopwatch.report(
                            "Playback at "
                                    + Math.round(
                                            Math.pow(playback.analysis().moves().size(), throttle))
                                    + " moves a second",
                            rate,
                            "frames/s");
                }
            }
            act(stage::close);
        }
    }

    private static double pulsesASecond(Duration length) {
        long start = System.nanoTime();
        int[] pulses = {0};
        until(() -> {}, () -> ++pulses[0] > 0 && System.nanoTime() - start > length.toNanos());
        return pulses[0] * 1000 / Stopwatch.millisSince(start);
    }

    /** From an action to the pulse after the one that showed its effect, by when that is drawn. */
    private static double until(Runnable action, BooleanSupplier shown) {
        CompletableFuture<Double> taken = new CompletableFuture<>();
        act(
                () -> {
                    long start = System.nanoTime();
                    action.run();
                    new AnimationTimer() {
                        private boolean seen;

                        @Override
                        public void handle(long now) {
                            if (seen) {
                                stop();
                                taken.complete(Stopwatch.millisSince(start));
                            }
                            seen = seen || shown.getAsBoolean();
                        }
                    }.start();
                });
        return taken.orTimeout(1, TimeUnit.MINUTES).join();
    }

    private void press(KeyCode code, boolean shift) {
        Event.fireEvent(stage.getScene().getFocusOwner(), key(code, shift));
    }

    private static KeyEvent key(KeyCode code, boolean shift) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, shift, false, false, false);
    }

    private Node find(String selector) {
        return stage.getScene().lookup(selector);
    }

    private static void act(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    private static <T> T onScreen(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }
}
