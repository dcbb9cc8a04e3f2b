package backtrack.ui.maths;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.kernel.window.WindowPlacement;
import backtrack.puzzle.Board;
import backtrack.puzzle.Samples;
import backtrack.puzzle.Sudoku;
import backtrack.puzzle.solving.Solutions;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.FocusRing;
import backtrack.ui.theme.SegmentedChoice;
import backtrack.ui.theme.TextZoom;
import backtrack.ui.theme.Theme;
import backtrack.workspace.Settings;

import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The four pages of Sudoku's mathematics, each made when it is first shown. */
public final class MathsWindow {
    /** A page. */
    public enum Topic {
        GRAPH("The graph"),
        ORDER("Fill order"),
        SYMMETRIES("Symmetries"),
        GRIDS("Every 4×4 grid");

        private final String title;

        Topic(String title) {
            this.title = title;
        }
    }

    private final BorderPane root = styled(new BorderPane(), "maths");
    private final SegmentedChoice<Topic> topics =
            new SegmentedChoice<>(List.of(Topic.values()), it -> it.title, this::show);
    private final Map<Topic, MathsPage> pages = new EnumMap<>(Topic.class);
    private final Sudoku puzzle;
    private final Settings settings;

    /**
     * Fills a window. The puzzle is the one whose fill order is shown, and must have a solution.
     */
    public MathsWindow(Stage stage, Topic first, Sudoku puzzle, Settings settings) {
        this.puzzle = puzzle;
        this.settings = settings;
        Label title = CommonControls.label("Sudoku's mathematics", "question");
        root.setTop(hbox("topics", title, CommonControls.gap(), topics));
        Theme.style(root, MathsWindow.class, "maths.css");
        stage.setTitle("Sudoku's mathematics – backtrack");
        stage.setScene(new Scene(new TextZoom(root, settings.textPercent()), 1280, 720));
        FocusRing.follow(stage);
        stage.setOnHidden(_ -> root.setCenter(null));
        Theme.of(settings).apply(stage.getScene());
        show(first);
    }

    /** Opens beside another window, and closes with it. */
    public static void open(Stage owner, Settings settings) {
        Stage stage = new Stage();
        stage.initOwner(owner);
        new MathsWindow(stage, Topic.GRAPH, sample(), settings);
        WindowPlacement.over(owner, stage, owner.getWidth());
        stage.show();
    }

    /** The puzzle to show where nobody has chosen one. */
    public static Sudoku sample() {
        return Samples.sudoku(9, 1);
    }

    private void show(Topic topic) {
        topics.select(topic);
        root.setCenter(pages.computeIfAbsent(topic, this::page));
    }

    private MathsPage page(Topic topic) {
        return switch (topic) {
            case GRAPH -> new GraphColouringPage();
            case ORDER -> new FillOrderPage(puzzle, solution(puzzle));
            case SYMMETRIES -> new SymmetryPage(solution(sample()), !settings.reducedMotion());
            case GRIDS -> new AllSmallGridsPage();
        };
    }

    private static Board solution(Sudoku sudoku) {
        return Solutions.of(sudoku, 1).getFirst();
    }
}
