package backtrack.ui.visualiser;

import backtrack.search.JumpTarget;
import backtrack.search.Playback;
import backtrack.search.SearchMistake;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.FocusRing;
import backtrack.ui.theme.FxThread;
import backtrack.ui.theme.KeyboardShortcuts;
import backtrack.ui.theme.Theme;
import backtrack.workspace.Settings;

import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

import java.util.function.Consumer;

/** The visualiser alone, with the program's text beside it. */
public final class VisualiserWithSource {
    private static final int MOST_FRAMES = 80;

    private final Visualiser visualiser = new Visualiser();
    private final SourceView source = new SourceView();
    private final VBox mistakes = new VBox();
    private final ShownRun showing;
    private final Settings settings;
    private Playback playback;

    public VisualiserWithSource(ShownRun showing, Settings settings) {
        this.showing = showing;
        this.settings = settings;
        playback = showing.playback();
        visualiser.apply(settings);
        visualiser.setHeading(CommonControls.label(showing.title(), "source-title"));
        visualiser.onFrame(source::show);
        visualiser.onBoardChosen(this::readFrom);
        source.open(showing.source());
        source.onLineClicked(
                line -> visualiser.jump(new JumpTarget.NextRunOf(showing.file(), line)));
        source.setBottom(mistakes);
    }

    private Scene beside() {
        SplitPane split = new SplitPane(source, visualiser);
        split.setDividerPositions(0.44);
        return themed(new Scene(split, 1440, 900));
    }

    private Scene themed(Scene scene) {
        Theme.of(settings).apply(scene);
        return scene;
    }

    private void readFrom(String variable) {
        playback = new Playback(playback.analysis().through(variable));
        FxThread.after(playback.analysis().choices(), () -> load(true));
    }

    private void load(boolean play) {
        visualiser.load(playback, play);
        showing.rival().ifPresent(visualiser::compare);
        listMistakes();
        FxThread.after(playback.analysis().done(), this::listMistakes);
    }

    private void listMistakes() {
        mistakes.getChildren().clear();
        MistakeView.ofFailure(playback.analysis()).ifPresent(mistakes.getChildren()::add);
        for (SearchMistake mistake : playback.analysis().mistakesFound()) {
            mistakes.getChildren().add(new MistakeView(mistake, () -> visualiser.show(mistake)));
        }
    }

    /** Fills a window, playing unless it was asked to start further on or has no board. */
    public void fill(Stage stage) {
        stage.setTitle(showing.title() + " – backtrack");
        stage.setScene(beside());
        FocusRing.follow(stage);
        load(playback.step() == 0 && !playback.analysis().puzzles().isEmpty());
        visualiser.focusControls();
        stage.setOnHidden(_ -> visualiser.load(null, false));
        stage.addEventFilter(
                KeyEvent.KEY_PRESSED, KeyboardShortcuts.consuming(visualiser::shortcut));
    }

    /** The frame at which the playback stands. */
    public Image picture() {
        Stage stage = open(beside());
        Image image = snapshot(stage.getScene());
        stage.close();
        return image;
    }

    /**
     * Hands over every move of a short search, or moves spread over a long one, and then its end.
     */
    public void drawFrames(Consumer<Image> frames) {
        Stage stage = open(themed(new Scene(visualiser, 720, 760)));
        int moves = playback.analysis().moves().size();
        int count = Math.min(MOST_FRAMES - 1, moves > 0 ? moves : playback.analysis().steps());
        for (int frame = 1; frame <= count + 1; frame++) {
            if (moves == 0 || frame > count) {
                playback.seek(
                        (int) ((long) playback.analysis().steps() * frame / Math.max(1, count)));
            } else {
                playback.seekMove((int) ((long) moves * frame / count));
            }
            load(false);
            frames.accept(snapshot(stage.getScene()));
        }
        stage.close();
    }

    private Stage open(Scene scene) {
        Stage stage = new Stage();
        stage.setScene(scene);
        load(false);
        stage.show();
        return stage;
    }

    private Image snapshot(Scene scene) {
        // The editor measures its lines in one pass, and scrolls to the lit one in the next.
        for (int pass = 0; pass < 3; pass++) {
            scene.getRoot().applyCss();
            scene.getRoot().layout();
            source.follow();
        }
        // A scroll pane keeps a picture of its contents, which only a pulse would renew.
        scene.getRoot().lookupAll(".viewport").forEach(viewport -> viewport.setCache(false));
        return scene.snapshot(null);
    }
}
