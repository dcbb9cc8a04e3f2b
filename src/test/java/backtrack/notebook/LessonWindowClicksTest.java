package backtrack.notebook;

import static backtrack.notebook.NotebookUser.await;

import static org.assertj.core.api.Assertions.assertThat;

import backtrack.Tiers;
import backtrack.kernel.protocol.CellUpdate;
import backtrack.kernel.protocol.EventPath;
import backtrack.lesson.Block;
import backtrack.lesson.Course;
import backtrack.lesson.LessonException;
import backtrack.search.SearchAnalysis;
import backtrack.search.detect.SearchHints;
import backtrack.workspace.LessonEdits;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A lesson's code is right, so nothing that a learner clicks in its window may be a mistake. */
@Tag(Tiers.RELEASE)
class LessonWindowClicksTest implements Notebook.Listener {
    private static final Pattern SHOWN = Pattern.compile("(?m)^show\\((\\w+)\\);");

    /**
     * Shows the windows side by side, clicks their buttons, and types digits. It comes last in the
     * lesson, since a cell that followed a click would need a new worker. The robot is called by
     * reflection, so that no code of the cell's own is under a handler, as none is for a learner.
     */
    private static final String CLICKER =
            """
            import javafx.geometry.Bounds;
            var windows = List.<javafx.scene.Node>of(WINDOWS);
            var desk = new javafx.scene.layout.FlowPane(8, 8);
            desk.setPrefWrapLength(900);
            desk.getChildren().addAll(windows);
            show(desk);
            var robot = new javafx.scene.robot.Robot();
            void later(String method, Object... arguments) {
                var call = new java.beans.Expression(robot, method, arguments);
                javafx.application.Platform.runLater(new java.util.concurrent.FutureTask<>(call::getValue));
            }
            var dice = new Random(14);
            for (var window : windows) {
                var buttons = window.lookupAll(".button").stream()
                    .map(it -> it.localToScreen(it.getBoundsInLocal()))
                    .sorted(Comparator.comparing(Bounds::getCenterY).thenComparing(Bounds::getCenterX))
                    .toList();
                int all = buttons.size();
                for (int i = 0; i < Math.min(16, 3 * all); i++) {
                    // First a piece is taken off for Solve to put back. Then come three tiles
                    // with a diagonal, which the game allows.
                    int at = i < 5 ? List.of(1, -1, 1, 9, 0).get(i)
                        : i % 4 == 3 ? -1 - i / 4 % 2 : dice.nextInt(all);
                    var button = buttons.get(Math.floorMod(at, all));
                    later("mouseMove", button.getCenterX(), button.getCenterY());
                    later("mouseClick", (Object) new javafx.scene.input.MouseButton[] {
                        javafx.scene.input.MouseButton.PRIMARY});
                    later("keyType", javafx.scene.input.KeyCode.valueOf("DIGIT" + (i == 0 ? 0 : dice.nextInt(5))));
                }
            }
            javafx.application.Platform.runLater(() -> IO.print("clicked"));
            """;

    private final Set<EventPath.Handler> handled = ConcurrentHashMap.newKeySet();
    private final List<SearchAnalysis> read = new CopyOnWriteArrayList<>();
    private volatile List<SearchHints> hints = List.of();
    private volatile boolean clicked;

    static List<Path> lessonsWithHandlers() throws LessonException {
        List<Path> files = new ArrayList<>();
        for (Course.Entry entry : Course.bundled().entries()) {
            if (Course.bundled().read(entry.file()).cells().stream()
                    .anyMatch(cell -> !cell.given() && cell.source().contains(".setOn"))) {
                files.add(entry.file());
            }
        }
        return files;
    }

    @ParameterizedTest
    @MethodSource("lessonsWithHandlers")
    void seededClicksInItsWindowsAreNeverAccused(Path file) throws LessonException {
        List<Block.Cell> cells = Course.bundled().read(file).cells();
        String windows =
                cells.stream()
                        .filter(cell -> !cell.meantToFail())
                        .flatMap(cell -> SHOWN.matcher(cell.source()).results())
                        .map(shown -> shown.group(1))
                        .distinct()
                        .collect(Collectors.joining(", "));
        try (Notebook notebook = new Notebook(cells, LessonEdits.NONE, NotebookUser.BATCH, this)) {
            hints = notebook.cells().stream().map(NotebookCell::hints).distinct().toList();
            NotebookCell clicker =
                    notebook.addScratch(cells.size(), CLICKER.replace("WINDOWS", windows));
            NotebookUser.value(notebook.run(clicker).join());
            await(() -> clicked);

            assertThat(read).hasSizeGreaterThan(10).flatMap(SearchAnalysis::mistakes).isEmpty();
            if (cells.stream().anyMatch(cell -> cell.source().contains("\"Solve\""))) {
                assertThat(read).anyMatch(SearchAnalysis::hasSearch);
            }
        }
    }

    /** Whichever cell showed the window, its hints must lead to no accusation. */
    private void readInEveryWay(EventLog events, EventPath.Handler handler) {
        SearchAnalysis analysis = null;
        for (SearchHints each : hints) {
            analysis =
                    analysis == null
                            ? events.open(handler, each)
                            : events.readAgain(analysis, each).orElseThrow();
            analysis.done().join();
            read.add(analysis);
        }
    }

    /** Each handler is read at once, before later events push it out of the list. */
    @Override
    public void heard(NotebookCell cell, CellUpdate event) {
        if (event instanceof CellUpdate.Dispatched news) {
            for (EventPath path : news.paths()) {
                for (EventPath.Handler handler : path.handlers()) {
                    if (!handler.recording().isEmpty() && handled.add(handler)) {
                        readInEveryWay(cell.run().orElseThrow().events(), handler);
                    }
                }
            }
        }
        if (event instanceof CellUpdate.Printed it && it.text().contains("clicked")) {
            clicked = true;
        }
    }
}
