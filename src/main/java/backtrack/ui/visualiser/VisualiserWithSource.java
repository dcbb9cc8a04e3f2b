package backtrack.ui.visualiser;

import backtrack.kernel.protocol.CellProblem;
import backtrack.notebook.program.ProgramSources;
import backtrack.run.RunView;
import backtrack.search.SearchAnalysis;
import backtrack.search.detect.SearchHints;
import backtrack.search.findings.Finding;
import backtrack.search.playback.Playback;
import backtrack.trace.Symbol;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.FocusRing;
import backtrack.ui.theme.FxThread;
import backtrack.ui.theme.KeyboardShortcuts;
import backtrack.ui.theme.MessageBanner;
import backtrack.ui.theme.Shortcut;
import backtrack.ui.theme.ShortcutGroup.Place;
import backtrack.ui.theme.TextZoom;
import backtrack.ui.theme.Theme;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The visualiser alone, with the program's text beside it. */
public final class VisualiserWithSource {
    private static final int MOST_FRAMES = 80;

    final Visualiser visualiser = new Visualiser();
    final ProgramFilesView files = new ProgramFilesView(visualiser::jump);
    final VBox underCode = new VBox();
    private final VBox mistakes = new VBox();
    private final Label title = CommonControls.label("", "source-title");
    private final MessageBanner banner = new MessageBanner();
    private final Settings settings;
    private Optional<ShownRun.Rival> rival = Optional.empty();
    private @Nullable Playback playback;
    private Consumer<SearchHints> hintsChosen = _ -> {};
    private Consumer<String> windowTitle = _ -> {};

    /** With no run yet. */
    VisualiserWithSource(Settings settings) {
        this.settings = settings;
        visualiser.apply(settings);
        visualiser.setHeading(title);
        visualiser.onFrame(files::show);
        visualiser.onReadAgain(this::readAgain);
        visualiser.setVisible(false);
        underCode.getChildren().add(mistakes);
        files.setBottom(underCode);
    }

    public VisualiserWithSource(ShownRun showing, Settings settings) {
        this(settings);
        take(showing);
    }

    private void take(ShownRun showing) {
        playback = showing.playback();
        rival = showing.rival();
        title.setText(showing.title());
        files.open(
                new Symbol.Source(showing.file(), showing.source()),
                playback.analysis().recording().symbols().files());
        visualiser.setVisible(true);
    }

    /** Shows a run in place of the last, playing unless it stands further on or has no board. */
    void show(ShownRun showing) {
        take(showing);
        start();
    }

    private void start() {
        load(current().step() == 0 && current().analysis().hasSearch());
        visualiser.focusControls();
        windowTitle.accept(title.getText() + " – backtrack");
    }

    /** For a program that has never run: the line that is wrong. */
    void showFault(ProgramSources program, CellProblem problem) {
        String file = program.fileOf(problem);
        files.open(new Symbol.Source(file, program.textOf(file)), List.of());
        files.shown().light(problem.line());
    }

    Optional<Playback> playback() {
        return Optional.ofNullable(playback);
    }

    private Playback current() {
        return playback().orElseThrow();
    }

    private Scene beside() {
        visualiser.putOutputIn(underCode);
        SplitPane split = new SplitPane(files, visualiser);
        split.setDividerPositions(0.44);
        BorderPane frame = new BorderPane(split, banner, null, null, null);
        return themed(new Scene(new TextZoom(frame, settings.textPercent()), 1440, 900));
    }

    private Scene themed(Scene scene) {
        Theme.of(settings).apply(scene);
        return scene;
    }

    /** Tells when the viewer has the run read in another way. */
    void onReadAgain(Consumer<SearchHints> action) {
        hintsChosen = action;
    }

    private void readAgain(SearchAnalysis shown, SearchHints hints) {
        Playback next = new Playback(SearchAnalysis.start(shown.recording(), hints));
        playback().ifPresent(old -> next.setBackground(old.background()));
        playback = next;
        hintsChosen.accept(hints);
        FxThread.after(
                next.analysis().choices(),
                () -> {
                    if (next.equals(playback)) {
                        load(next.analysis().hasSearch());
                    }
                });
    }

    private void load(boolean play) {
        visualiser.load(playback, play);
        rival.ifPresent(visualiser.compare::with);
        listMistakes();
        FxThread.after(current().analysis().done(), this::listMistakes);
    }

    private void listMistakes() {
        mistakes.getChildren().clear();
        MistakeView.ofFailure(current().analysis()).ifPresent(mistakes.getChildren()::add);
        for (Finding mistake : current().analysis().findingsFound()) {
            mistakes.getChildren().add(new MistakeView(mistake, () -> showMe(mistake)));
        }
    }

    private void showMe(Finding mistake) {
        visualiser.show(mistake);
        visualiser.focusControls();
    }

    /** Saves the viewer's marks there. */
    public VisualiserWithSource keepingMarksIn(Workspace workspace) {
        visualiser.keepMarksIn(workspace);
        return this;
    }

    /** Fills a window, and starts its run if it has one. */
    public void fill(Stage stage) {
        windowTitle = stage::setTitle;
        stage.setScene(beside());
        // The controls can take the keyboard only once the split pane has its skin.
        stage.getScene().getRoot().applyCss();
        FocusRing.follow(stage);
        if (playback != null) {
            start();
        }
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, _ -> visualiser.load(null, false));
        stage.addEventFilter(KeyEvent.KEY_PRESSED, KeyboardShortcuts.consuming(this::press));
    }

    private boolean press(KeyEvent key) {
        if (Shortcut.KEYS.matches(key)) {
            banner.toggleKeys(Shortcut.in(Place.PROGRAM));
            return true;
        }
        return (key.getCode() == KeyCode.ESCAPE && banner.dismissKeys())
                || visualiser.shortcut(key);
    }

    /** The frame at which the playback stands. */
    public Image picture() {
        Stage stage = open(beside());
        Image image = snapshot(stage.getScene());
        stage.close();
        return image;
    }

    /** Hands over every stop of a short run, or stops spread over a long one, and then its end. */
    public void drawFrames(Consumer<Image> frames) {
        Playback playback = current();
        boolean byMove = playback.view() == RunView.BOARD && playback.moves().size() > 0;
        List<Integer> stops = byMove ? spread(playback.moves().size()) : steps(playback);
        playback.seek(0);
        Stage stage = open(themed(new Scene(visualiser, 720, 760)));
        for (int frame = 0; frame <= stops.size(); frame++) {
            if (frame == stops.size()) {
                playback.seek(playback.analysis().steps());
            } else if (byMove) {
                playback.seekMove(stops.get(frame));
            } else {
                playback.seek(stops.get(frame));
            }
            visualiser.player().redraw(Duration.ZERO);
            frames.accept(snapshot(stage.getScene()));
        }
        stage.close();
    }

    /** The steps before the end at which stepping would stop, if there are few enough. */
    private static List<Integer> steps(Playback playback) {
        int end = playback.analysis().steps();
        Playback.Stride stride = playback.strideOfView();
        List<Integer> stops = new ArrayList<>();
        playback.seek(0);
        playback.forward(stride, 1);
        while (playback.step() < end && stops.size() < MOST_FRAMES) {
            stops.add(playback.step());
            playback.forward(stride, 1);
        }
        return stops.size() < MOST_FRAMES ? stops : spread(end - 1);
    }

    /** The numbers from 1 to the last, or as many as there are frames for, evenly apart. */
    private static List<Integer> spread(int last) {
        int count = Math.min(MOST_FRAMES - 1, last);
        return IntStream.rangeClosed(1, count)
                .mapToObj(it -> (int) ((long) last * it / count))
                .toList();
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
            files.shown().follow();
        }
        // A scroll pane keeps a picture of its contents, which only a pulse would renew.
        scene.getRoot().lookupAll(".viewport").forEach(viewport -> viewport.setCache(false));
        return scene.snapshot(null);
    }
}
