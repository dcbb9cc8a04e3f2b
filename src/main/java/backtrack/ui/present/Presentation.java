package backtrack.ui.present;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.lesson.Lesson;
import backtrack.notebook.Notebook;
import backtrack.ui.cell.CellView;
import backtrack.ui.drawing.DrawingPane;
import backtrack.ui.editor.CodeEditor;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.KeyboardShortcuts;
import backtrack.ui.theme.Shortcut;
import backtrack.ui.theme.ShortcutGroup.Place;
import backtrack.ui.theme.ShortcutTableView;
import backtrack.ui.theme.Theme;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** A lesson being presented: its two windows, their keys, and the way out. */
public final class Presentation {
    /**
     * How a presentation ended.
     *
     * @param block the index, among the lesson's own blocks, of the first on the last step shown
     * @param kept whether the notebook's cells were changed
     */
    public record Ending(int block, boolean kept) {}

    private final Stage stage = new Stage();
    private final AtomicBoolean refreshDue = new AtomicBoolean();
    private final SlideAnimation animation = new SlideAnimation();

    /** These work in an editor too. */
    private final KeyboardShortcuts anywhere = new KeyboardShortcuts();

    private final KeyboardShortcuts plain = new KeyboardShortcuts();
    private final SlideFooter footer = new SlideFooter(this::click);
    private final AudienceView screen = new AudienceView(animation.view, footer);
    private final PresentedLessonCopy draft;
    private final SlideNavigator navigator;
    private final SpeakerNotesWindow notes;
    private final Consumer<Ending> ended;
    private volatile PresentationScreens screens;
    private boolean closed;

    /** Whether the latest key was a command, whose letter must not then land in an editor. */
    private boolean commanded;

    /** Presents a copy of a notebook, which changes only if the teacher keeps their edits. */
    public Presentation(
            Window from,
            Lesson lesson,
            Notebook notebook,
            Settings settings,
            Consumer<Ending> ended) {
        this.ended = ended;
        draft =
                new PresentedLessonCopy(
                        lesson,
                        notebook,
                        this::refreshSoon,
                        key -> Platform.runLater(() -> pressElsewhere(key)),
                        () -> screens.steps());
        navigator = new SlideNavigator(lesson, draft, animation, screen, this::refreshSoon);
        notes = new SpeakerNotesWindow(lesson.title());
        screens =
                PresentationScreens.choose(
                        Screen.getPrimary().getBounds(),
                        Screen.getScreens().stream().map(Screen::getBounds).toList(),
                        from.getX() + from.getWidth() / 2,
                        from.getY() + from.getHeight() / 2);
        animation.view.apply(settings);
        stage.setScene(new Scene(screen));
        stage.setTitle("Presenting: " + lesson.title());
        stage.setFullScreenExitHint("");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setOnCloseRequest(
                request -> {
                    request.consume();
                    leave();
                });
        for (Stage each : List.of(stage, notes.stage)) {
            Theme.style(each.getScene().getRoot(), CellView.class, "notebook.css");
            Theme.style(each.getScene().getRoot(), Presentation.class, "present.css");
            Theme.of(settings).apply(each.getScene());
            each.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        }
        stage.addEventFilter(KeyEvent.KEY_TYPED, KeyboardShortcuts.consuming(_ -> commanded));
        stage.addEventHandler(KeyEvent.KEY_PRESSED, this::pressUnused);
        bindKeys();
    }

    /** Starts at the step that shows the lesson's block with this index. */
    public void start(int block) {
        place();
        navigator.goTo(navigator.deck().stepAt(block));
        draft.notebook().warmUp();
        draft.tasks().warmUp();
    }

    private void place() {
        stage.hide();
        stage.setFullScreen(false);
        notes.open(screens.notes(), screens.isShared());
        stage.setX(screens.steps().getMinX());
        stage.setY(screens.steps().getMinY());
        stage.setWidth(screens.steps().getWidth());
        stage.setHeight(screens.steps().getHeight());
        stage.setFullScreen(true);
        stage.show();
        toFront();
    }

    /** A mark is saved at once, unlike an edit: it is made in a rehearsal, for the lecture. */
    public void keepMarksIn(Workspace workspace) {
        animation.view.keepMarksIn(workspace);
    }

    public void toFront() {
        stage.toFront();
        stage.requestFocus();
    }

    private void bindKeys() {
        anywhere.bind(Shortcut.NEXT, navigator::forward);
        anywhere.bind(Shortcut.BACK, navigator::back);
        anywhere.bind(Shortcut.NEXT_SLIDE, () -> navigator.goTo(navigator.step() + 1));
        anywhere.bind(Shortcut.PREVIOUS_SLIDE, () -> navigator.goTo(navigator.step() - 1));
        anywhere.bind(Shortcut.ADD_SLIDE, navigator::addCell);
        anywhere.bind(Shortcut.STOP_SLIDE, draft.notebook()::stop);
        anywhere.bind(Shortcut.ENTER_ANIMATION, this::focusBoard);
        anywhere.bind(Shortcut.KEYS, this::showKeys);
        plain.bind(Shortcut.LEAVE, this::escape);
        plain.bind(Shortcut.SKIP, navigator::skip);
        plain.bind(Shortcut.OVERVIEW, this::showOverview);
        plain.bind(Shortcut.NEXT_BY_ARROW, navigator::forward);
        plain.bind(Shortcut.BACK_BY_ARROW, navigator::back);
        plain.bind(Shortcut.BLANK, () -> screen.blank(true));
        plain.bind(Shortcut.FIRST_SLIDE, () -> navigator.goTo(0));
        plain.bind(Shortcut.LAST_SLIDE, () -> navigator.goTo(Integer.MAX_VALUE));
        plain.bind(Shortcut.RUN_SLIDE, navigator::run);
        plain.bind(Shortcut.EDIT_SLIDE, navigator::edit);
        plain.bind(Shortcut.FLIP, navigator::flip);
        plain.bind(Shortcut.NEXT_VIEW, animation.view::nextView);
        plain.bind(Shortcut.NOTES, this::flipNotes);
        plain.bind(Shortcut.SWAP_SCREENS, this::swap);
    }

    private void press(KeyEvent key) {
        commanded = false;
        if (key.getCode().isModifierKey()) {
            return;
        }
        if (screen.isBlank()) {
            screen.blank(false);
            key.consume();
        } else if (screen.isCovered() ? answer(key) : steer(key)) {
            key.consume();
        }
        commanded = key.isConsumed();
        refreshSoon();
    }

    private void pressElsewhere(ForwardedClickerPress key) {
        if (closed) {
            return;
        }
        toFront();
        if (screen.isBlank() || screen.isCovered()) {
            screen.blank(false);
        } else if (key == ForwardedClickerPress.PAGE_DOWN) {
            navigator.forward();
        } else {
            navigator.back();
        }
    }

    private void click(Shortcut button) {
        if (button == Shortcut.LEAVE) {
            leave();
        } else {
            (anywhere.rows().contains(button) ? anywhere : plain).run(button);
        }
        refreshSoon();
    }

    /** An animation's keys come before the slides' own, but for those that a clicker may send. */
    private boolean steer(KeyEvent key) {
        Node target = key.getTarget() instanceof Node node ? node : screen;
        boolean animating = screen.showsBoard();
        if (anywhere.handle(key) || (animating && animation.view.shortcut(key))) {
            return true;
        } else if (isTyping(target) || isIn("in-lesson", target)) {
            return false;
        }
        boolean asked = target.getStyleClass().contains("question") && animation.isAsking();
        boolean vertical = key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN;
        boolean steered =
                asked
                        || target instanceof DrawingPane
                        || (vertical && isIn("shuffled-line", target));
        if (key.getCode() == KeyCode.ESCAPE) {
            return !steered && plain.handle(key);
        } else if (key.getCode().isArrowKey() || key.getCode() == KeyCode.SPACE) {
            // A control that was reached with the keyboard keeps the keys that work it.
            return !steered && !target.isFocusVisible() && plain.handle(key);
        }
        return !isInAnimation(target)
                && ((animating && animation.view.press(key)) || plain.handle(key));
    }

    /** A key that an editor or a part of the animation has seen, and had no use for. */
    private void pressUnused(KeyEvent key) {
        Node target = key.getTarget() instanceof Node node ? node : screen;
        if (key.getCode() == KeyCode.ESCAPE) {
            screen.requestFocus();
        } else if (isInAnimation(target)
                && !isTyping(target)
                && !key.getCode().isArrowKey()
                && key.getCode() != KeyCode.SPACE) {
            commanded = plain.handle(key);
        }
    }

    private static boolean isIn(String style, Node target) {
        return CommonControls.lineage(target).anyMatch(it -> it.getStyleClass().contains(style));
    }

    private boolean isInAnimation(Node target) {
        return CommonControls.lineage(target).anyMatch(animation.view::equals);
    }

    /** A clicker's start button sends Esc and F5 by turns, so either one skips an animation. */
    private void escape() {
        if (screen.showsBoard()) {
            navigator.skip();
        } else {
            leave();
        }
    }

    private static boolean isTyping(Node target) {
        return CommonControls.lineage(target)
                .anyMatch(it -> it instanceof CodeEditor || it instanceof TextInputControl);
    }

    /** A key while a panel is up. No key of a clicker's keeps or loses an edit. */
    private boolean answer(KeyEvent key) {
        boolean asking = screen.lookup(".leaving") != null;
        switch (key.getCode()) {
            case K, T -> {
                if (asking) {
                    end(key.getCode() == KeyCode.K);
                }
            }
            case ESCAPE, F1, F5, O, PAGE_DOWN, PAGE_UP -> screen.uncover();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void focusBoard() {
        if (screen.showsBoard()) {
            animation.view.focusControls();
        }
    }

    private void flipNotes() {
        if (notes.isCovered() || !notes.stage.isFocused()) {
            notes.bringUp();
        } else {
            if (screens.isShared()) {
                notes.open(screens.notes(), true);
            }
            toFront();
        }
    }

    private void swap() {
        if (!screens.isShared()) {
            screens = screens.swapped();
            notes.stage.hide();
            place();
        }
    }

    private void showKeys() {
        Label rule = label("While an animation is on show, its own keys come first.", "muted");
        cover(
                "Keys",
                rule,
                new ShortcutTableView(Shortcut.in(Place.PRESENTATION), Double.MAX_VALUE));
    }

    private void showOverview() {
        IntConsumer chosen =
                step -> {
                    screen.uncover();
                    navigator.goTo(step);
                };
        cover(
                "Slides",
                button("Leave the presentation", this::leave, "quiet", "leave"),
                new SlideOverview(navigator.deck(), navigator.step(), chosen));
    }

    private void cover(String title, Node beside, Region list) {
        VBox.setVgrow(list, Priority.ALWAYS);
        HBox heading =
                CommonControls.hbox(
                        "panel-heading",
                        label(title, "panel-title"),
                        CommonControls.gap(),
                        beside,
                        Icon.CLOSE.button("Close (Esc)", screen::uncover, "close-panel"));
        screen.cover(new VBox(heading, list), true);
        screen.settle();
        list.requestFocus();
    }

    /** Asks about any edits first, and ends only if there are none. */
    public void leave() {
        if (draft.changes() == 0) {
            end(false);
            return;
        }
        HBox buttons =
                new HBox(
                        button("Keep (K)", () -> end(true), "accent", "keep"),
                        button("Throw away (T)", () -> end(false), "throw-away"),
                        button("Go on presenting (Esc)", screen::uncover));
        String question =
                "Keep your changes to " + CommonControls.count(draft.changes(), "cell") + "?";
        VBox panel =
                new VBox(
                        label(question, "panel-title"),
                        label("They are not saved yet. Your notebook is as you left it.", "muted"),
                        buttons);
        panel.setAccessibleText(question + " K keeps them, and T throws them away.");
        screen.blank(false);
        screen.cover(styled(panel, "leaving"), false);
        toFront();
    }

    private void end(boolean keep) {
        if (keep) {
            draft.keep();
        }
        close();
        ended.accept(new Ending(navigator.slide().first(), keep));
    }

    /** Ends at once, and keeps nothing. */
    public void close() {
        closed = true;
        animation.close();
        notes.stage.close();
        stage.close();
        draft.close();
    }

    /** Any number of changes, from any thread, make one refresh. */
    private void refreshSoon() {
        if (refreshDue.compareAndSet(false, true)) {
            Platform.runLater(this::refresh);
        }
    }

    private void refresh() {
        refreshDue.set(false);
        if (!closed) {
            navigator.refresh();
            if (!screen.showsBoard()) {
                // The cue depends on whether a new result has pushed anything out of sight.
                screen.settle();
            }
            String cue = navigator.cue();
            footer.show(navigator.deck(), navigator.step(), cue, screen.showsBoard());
            notes.show(
                    navigator.deck(),
                    navigator.step(),
                    screen.isBlank() ? "The screen is blank" : cue);
        }
    }
}
