package backtrack.ui.visualiser;

import backtrack.search.Analysis;
import backtrack.search.Playback;
import backtrack.ui.theme.Parts;
import backtrack.ui.theme.Theme;
import backtrack.workspace.Settings;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** The visualiser alone, with the program's text beside it. */
public final class SearchScene {
    private final Visualiser visualiser = new Visualiser();
    private final SourceView source = new SourceView();
    private final Scene scene;
    private Playback playback;

    public SearchScene(Playback playback, String title, Settings settings) {
        this.playback = playback;
        SplitPane split = new SplitPane(source, visualiser);
        split.setDividerPositions(0.44);
        scene = new Scene(split, 1440, 900);
        (settings.dark() ? Theme.DARK : Theme.LIGHT).apply(scene);
        visualiser.apply(settings);
        visualiser.setHeading(Parts.label(title, "source-title"));
        visualiser.onFrame(source::show);
        visualiser.onBoardChosen(this::readFrom);
        source.open(playback.firstSource());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The choices always come, and never fail.
    private void readFrom(String variable) {
        Analysis other = playback.analysis().through(variable);
        playback = new Playback(other);
        other.choices().thenRun(() -> Platform.runLater(() -> visualiser.load(playback, true)));
    }

    /** The scene, playing unless it was asked to start further on. */
    public Scene live() {
        visualiser.load(playback, playback.step() == 0);
        visualiser.focusControls();
        scene.addEventFilter(
                KeyEvent.KEY_PRESSED,
                key -> {
                    if (visualiser.shortcut(key)) {
                        key.consume();
                    }
                });
        return scene;
    }

    /** The frame at which the playback stands. */
    public Image picture() {
        Stage stage = new Stage();
        stage.setScene(scene);
        visualiser.load(playback, false);
        stage.show();
        // The editor measures its lines in one pass, and scrolls to the lit one in the next.
        for (int pass = 0; pass < 3; pass++) {
            scene.getRoot().applyCss();
            scene.getRoot().layout();
            source.follow();
        }
        Image image = scene.snapshot(null);
        stage.close();
        return image;
    }
}
