package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.hbox;

import backtrack.run.RunView;
import backtrack.run.SourceLine;
import backtrack.search.SearchAnalysis;
import backtrack.search.detect.SearchHints;
import backtrack.search.findings.Finding;
import backtrack.search.moves.VariableShape;
import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.JumpTarget;
import backtrack.search.playback.NextMoveQuiz;
import backtrack.search.playback.PlainScene;
import backtrack.search.playback.Playback;
import backtrack.search.playback.SearchScene;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.FxThread;
import backtrack.ui.theme.Shortcut;
import backtrack.ui.theme.Theme;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

import org.jspecify.annotations.Nullable;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Plays one recorded run: the board, the calls, the variables, the caption and the search tree. */
public final class Visualiser extends BorderPane {
    private final PlaybackTimer player = new PlaybackTimer(this::draw, this::say);
    final RunMarks marks = new RunMarks(player);
    private final VisualiserBody body = new VisualiserBody(player, this::arrange);
    private final PlaybackControls controls = new PlaybackControls(player, marks);
    private final ReadingMenu reading = new ReadingMenu(this::readAgain);
    private final ViewSwitch views = new ViewSwitch(this::choose, reading);
    private final VisualiserMenus menus = new VisualiserMenus(this);
    final CompareCommands compare =
            new CompareCommands(player, body, () -> choose(RunView.BOARD), this::arrange);
    private final FramePainter painter =
            new FramePainter(player, body, controls, marks, this::showMenus);
    private final FillMenu fill = new FillMenu(this::parts, this::fill);
    private final HBox header = hbox("header", CommonControls.gap(), menus);
    private final VisualiserKeys keys;
    private Consumer<AnimationFrame> listener = _ -> {};
    private BiConsumer<SearchAnalysis, SearchHints> readAgain =
            (analysis, hints) -> {
                SearchAnalysis again = SearchAnalysis.start(analysis.recording(), hints);
                FxThread.after(
                        again.choices(),
                        () -> {
                            NextMoveQuiz shown = player().quiz();
                            if (shown != null && shown.playback().analysis().equals(analysis)) {
                                load(new Playback(again), false);
                            }
                        });
            };
    private boolean hasBoard = true;
    private RunView view = RunView.BOARD;
    private FillMenu.Part filling = FillMenu.Part.ALL;
    private boolean projected;

    /** Whether the picture is a line of slots, which leaves the tree more height. */
    private boolean flat;

    public Visualiser() {
        getStyleClass().add("visualiser");
        Theme.style(this, Visualiser.class, "visualiser.css");
        menus.getChildren().add(fill);
        body.code.onJump(this::jump);
        setTop(new VBox(header, views));
        setCenter(body);
        setBottom(controls);
        setMinSize(440, 0);
        keys = new VisualiserKeys(this, body.question, body.panes);
        // After a click on a tab, the arrows step the run.
        views.getChildren()
                .getFirst()
                .addEventFilter(MouseEvent.MOUSE_CLICKED, _ -> focusControls());
    }

    private void arrange() {
        if (!parts().contains(filling)) {
            filling = FillMenu.Part.ALL;
        }
        boolean inGallery =
                CommonControls.hasKeyboard(body.solutions) && !body.solutions.isWanted();
        views.show(view, hasBoard);
        fill.show(filling);
        body.treeHeading.suggest(flat || !projected);
        body.arrange(view, filling, flat);
        if (inGallery) {
            focusControls();
        }
        player.redraw(Duration.ZERO);
    }

    private List<FillMenu.Part> parts() {
        return body.parts(view);
    }

    private void fill(FillMenu.Part part) {
        boolean hadKeyboard = CommonControls.hasKeyboard(body);
        filling = part;
        arrange();
        if (hadKeyboard) {
            focusControls();
        }
    }

    /** Lets each part in turn fill the pane, and then shows them all again. */
    public void fillNext() {
        List<FillMenu.Part> parts = parts();
        fill(parts.get((parts.indexOf(filling) + 1) % parts.size()));
    }

    /** Moves the output to the end of a box outside, which has more room for it. */
    void putOutputIn(VBox box) {
        body.putOutputIn(box);
    }

    /** Says what a line's cell is called, and whether the viewer can see the line there. */
    public void locateCode(Function<SourceLine, String> nameOfCell, Predicate<SourceLine> inSight) {
        body.code.locate(nameOfCell, inSight);
    }

    /** To be told when other lines may have come into sight. */
    public void codeMoved() {
        body.code.lookAgain();
    }

    /** Shows the run in another view, at the same step. */
    public void choose(RunView wanted) {
        NextMoveQuiz quiz = player.quiz();
        if (quiz != null && (hasBoard || wanted != RunView.BOARD)) {
            boolean hadKeyboard = CommonControls.hasKeyboard(getCenter());
            if (wanted != RunView.BOARD) {
                quiz.skip();
            }
            body.solutions.dismiss();
            quiz.playback().setView(wanted);
            view = wanted;
            filling = filling == FillMenu.Part.PICTURE ? filling : FillMenu.Part.ALL;
            arrange();
            if (hadKeyboard) {
                focusControls();
            }
        }
    }

    /** Goes round the views that the run has. */
    public void nextView() {
        choose(view.next(hasBoard));
    }

    /** For a projector: the tree starts folded, to leave a grid its room, and opens at any size. */
    public void project() {
        projected = true;
        // The tabs and the menus share one row, and a presenter has a key for this.
        CommonControls.showIf(false, fill);
        header.getChildren().add(header.getChildren().indexOf(menus), views);
        header.getChildren().add(reading);
        arrange();
    }

    /** Puts a title or tabs at the top left. */
    public void setHeading(Node heading) {
        header.getChildren().addFirst(heading);
    }

    /** Tells of every frame as it is drawn. */
    public void onFrame(Consumer<AnimationFrame> action) {
        listener = action;
    }

    /** Tells when the viewer wants the run on show read by other rules, or another variable. */
    public void onReadAgain(BiConsumer<SearchAnalysis, SearchHints> action) {
        readAgain = action;
    }

    private void readAgain(SearchHints hints) {
        NextMoveQuiz quiz = player.quiz();
        if (quiz != null) {
            readAgain.accept(quiz.playback().analysis(), hints);
        }
    }

    public void apply(Settings settings) {
        player.setReducedMotion(settings.reducedMotion());
        body.board.showLetters(settings.regionLetters());
        body.rival.board.showLetters(settings.regionLetters());
    }

    /** Shows a run from where its playback stands, or with null lets go of the one it had. */
    public void load(@Nullable Playback playback, boolean play) {
        ask(playback == null ? null : new NextMoveQuiz(playback, Set.of()), play);
    }

    /** The same, stopping to ask the quiz's questions. */
    public void ask(@Nullable NextMoveQuiz quiz, boolean play) {
        player.load(null, false);
        body.rival.dismiss();
        body.solutions.dismiss();
        body.whyNot.clear();
        marks.clear();
        body.panes.clear();
        body.calls.clear();
        body.code.clear();
        views.progress.follow(quiz == null ? null : quiz.playback().analysis());
        if (quiz != null) {
            hasBoard = hasSearch(quiz.playback());
            view = quiz.playback().view();
            filling = FillMenu.Part.ALL;
            arrange();
            player.load(quiz, play);
        }
    }

    /** Steps by line until another run is shown. */
    public void stepByLine() {
        player.borrowStride(Playback.Stride.LINE);
        player.redraw(Duration.ZERO);
    }

    public PlaybackTimer player() {
        return player;
    }

    /** Goes on to a place, or says that there is none. */
    public void jump(JumpTarget jump) {
        player.jump(jump);
    }

    private void say(String words) {
        body.whyNot.clear();
        player.redraw(Duration.ZERO);
        body.caption.say(new AnimationFrame.Caption(words, "", AnimationFrame.Caption.Tone.PLAIN));
    }

    /** Saves the viewer's marks there, and offers those of earlier days. */
    public void keepMarksIn(Workspace workspace) {
        marks.keepIn(workspace);
        player.redraw(Duration.ZERO);
    }

    void askForMove() {
        // A menu that is closing takes the focus back first.
        Platform.runLater(controls.position::ask);
    }

    void toggleSolutions() {
        body.solutions.toggle();
    }

    void whyNot() {
        if (view != RunView.BOARD) {
            choose(RunView.BOARD);
        }
        body.whyNot.next();
    }

    /** Pauses at the first step that shows a finding of the run on show. */
    public void show(Finding finding) {
        if (!finding.marks().isEmpty()) {
            choose(RunView.BOARD);
        }
        player.go(it -> it.show(finding));
    }

    /** F7, F8 and F9 work wherever the keyboard is, as F6 does while a question is asked. */
    public boolean shortcut(KeyEvent key) {
        if (Shortcut.ENTER_ANIMATION.matches(key)
                && body.question.isVisible()
                && !body.question.isFocusWithin()) {
            focusControls();
            return true;
        }
        return keys.anywhere.handle(key);
    }

    /** Takes a key as if the keyboard were in the visualiser, and gives whether it had a use. */
    public boolean press(KeyEvent key) {
        return keys.press(key);
    }

    /** Puts the keyboard on the scrub bar, where Space and the arrows work. */
    public void focusControls() {
        if (body.question.isVisible()) {
            body.question.requestFocus();
        } else {
            controls.focusScrubBar();
        }
    }

    private void draw(NextMoveQuiz quiz, Duration animation) {
        boolean pictured = filling == FillMenu.Part.ALL || filling == FillMenu.Part.PICTURE;
        if (quiz.question().isPresent() && (view != RunView.BOARD || !pictured)) {
            // A question is answered on the board.
            choose(RunView.BOARD);
            return;
        }
        Playback playback = quiz.playback();
        if (hasBoard != hasSearch(playback)) {
            // The early reading of a slow run has given way to the final one.
            hasBoard = !hasBoard;
            view = playback.view();
            arrange();
            return;
        }
        if (body.solutions.isLeftBehind()) {
            body.solutions.toggle();
            return;
        }
        Optional<AnimationFrame> answer = body.whyNot.frame(quiz);
        AnimationFrame frame = answer.orElseGet(quiz::frame);
        boolean hadKeyboard = body.question.isFocusWithin();
        body.question.show(quiz);
        body.code.setBrief(projected && body.question.isVisible());
        CommonControls.showIf(!body.solutions.isWanted(), body.caption);
        if (hadKeyboard && !body.question.isVisible()) {
            focusControls();
        }
        SearchScene scene = view == RunView.BOARD ? frame.scene() : null;
        if (scene != null
                && flat != (scene instanceof PlainScene it && it.shape() != VariableShape.GRID)) {
            flat = !flat;
            arrange();
            return;
        }
        if (painter.paint(quiz, frame, answer.isPresent(), scene, animation)) {
            listener.accept(frame);
        }
    }

    private void showMenus(Playback playback) {
        menus.show(playback);
        reading.show(playback);
    }

    private static boolean hasSearch(Playback playback) {
        return !playback.analysis().choices().getNow(List.of()).isEmpty();
    }
}
