package backtrack.ui.visualiser;

import backtrack.run.RunView;
import backtrack.search.playback.JumpTarget;
import backtrack.ui.drawing.DrawingPane;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.KeyboardShortcuts;
import backtrack.ui.theme.Shortcut;

import javafx.event.EventTarget;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;

/**
 * The keys that step a run, jump in it and change its view, while the keyboard is in the
 * visualiser.
 */
final class VisualiserKeys {
    /** These work wherever the keyboard is. */
    final KeyboardShortcuts anywhere = new KeyboardShortcuts();

    private final KeyboardShortcuts inside = new KeyboardShortcuts();
    private final Visualiser visualiser;
    private final QuestionView question;
    private final ViewPanes panes;

    VisualiserKeys(Visualiser visualiser, QuestionView question, ViewPanes panes) {
        this.visualiser = visualiser;
        this.question = question;
        this.panes = panes;
        bind(visualiser.player());
        // A view's pane has keys of its own, so it sees each key first. Nothing else does.
        panes.addEventHandler(KeyEvent.KEY_PRESSED, KeyboardShortcuts.consuming(this::press));
        visualiser.addEventFilter(
                KeyEvent.KEY_PRESSED,
                KeyboardShortcuts.consuming(key -> !isInPane(key) && press(key)));
    }

    private boolean isInPane(KeyEvent key) {
        return key.getTarget() instanceof Node target
                && CommonControls.lineage(target).anyMatch(panes::equals);
    }

    private void bind(PlaybackTimer player) {
        anywhere.bind(Shortcut.STEP_BACK, player::back);
        anywhere.bind(Shortcut.PLAY, player::toggle);
        anywhere.bind(Shortcut.STEP_FORWARD, player::forward);
        inside.bind(Shortcut.ARROW_BACK, player::back);
        inside.bind(Shortcut.ARROW_FORWARD, player::forward);
        inside.bind(Shortcut.SPACE_PLAY, player::toggle);
        inside.bind(Shortcut.RUN_START, () -> player.go(it -> it.seek(0)));
        inside.bind(Shortcut.RUN_END, () -> player.go(it -> it.seek(Integer.MAX_VALUE)));
        inside.bind(Shortcut.SHOW_BOARD, () -> visualiser.choose(RunView.BOARD));
        inside.bind(Shortcut.SHOW_CALLS, () -> enter(RunView.CALLS));
        inside.bind(Shortcut.SHOW_MEMORY, () -> enter(RunView.MEMORY));
        inside.bind(Shortcut.SHOW_TABLE, () -> enter(RunView.TABLE));
        inside.bind(Shortcut.FILL, visualiser::fillNext);
        inside.bind(Shortcut.NEXT_SOLUTION, () -> visualiser.jump(new JumpTarget.NextSolution()));
        inside.bind(Shortcut.NEXT_BACKTRACK, () -> visualiser.jump(new JumpTarget.NextBacktrack()));
        inside.bind(Shortcut.END_OF_CALL, () -> visualiser.jump(new JumpTarget.EndOfCall()));
        inside.bind(Shortcut.UNDO_JUMP, player::undoJump);
        inside.bind(Shortcut.GO_TO_MOVE, visualiser::askForMove);
        inside.bind(Shortcut.MARK, visualiser.marks::toggle);
        inside.bind(Shortcut.NEXT_MARK, visualiser.marks::next);
        inside.bind(Shortcut.ALL_SOLUTIONS, visualiser::toggleSolutions);
        inside.bind(Shortcut.WHY_NOT, visualiser::whyNot);
        inside.bind(Shortcut.COMPARE, visualiser.compare::toggle);
    }

    /** Gives whether it had a use for the key. */
    boolean press(KeyEvent key) {
        if (key.isShortcutDown()
                || key.isAltDown()
                || key.getTarget() instanceof TextInputControl) {
            return false;
        }
        boolean slides =
                key.getTarget() instanceof Slider || key.getTarget() instanceof ToggleButton;
        return (!slides && question.press(key))
                || (!isForTarget(key, slides) && inside.handle(key));
    }

    /** A control keeps the keys that work it. */
    private static boolean isForTarget(KeyEvent key, boolean slides) {
        EventTarget target = key.getTarget();
        return switch (key.getCode()) {
            case SPACE -> !(target instanceof ScrubBar || target instanceof DrawingPane);
            case HOME, END -> target instanceof Slider;
            case LEFT, RIGHT ->
                    slides
                            || target instanceof BoardView
                            || target instanceof SearchTreeView
                            || (target instanceof Node it
                                    && it.getStyleClass().contains("solution"));
            default -> false;
        };
    }

    /** Whoever chose a view by its key will want its other keys next. */
    private void enter(RunView view) {
        visualiser.choose(view);
        panes.takeKeyboard();
    }
}
