package backtrack.ui.game;

import backtrack.kernel.window.WindowPlacement;
import backtrack.notebook.PuzzleDeclaration;
import backtrack.puzzle.PuzzleText.Kind;
import backtrack.workspace.Settings;
import backtrack.workspace.Workspace;

import javafx.stage.Stage;
import javafx.stage.WindowEvent;

import org.jspecify.annotations.Nullable;

import java.util.function.Predicate;

/** Opens the games from another window. They share one window, which closes with that one. */
public final class GameWindowOpener {
    private record Open(Stage stage, GameWindow window) {}

    private final Stage home;
    private final Workspace workspace;
    private final Predicate<PuzzleDeclaration> codeCell;
    private @Nullable Open open;

    /** The action puts a puzzle in a code cell, and gives whether it found one. */
    public GameWindowOpener(
            Stage home, Workspace workspace, Predicate<PuzzleDeclaration> codeCell) {
        this.codeCell = codeCell;
        this.home = home;
        this.workspace = workspace;
        home.addEventHandler(
                WindowEvent.WINDOW_HIDDEN,
                _ -> {
                    if (open != null) {
                        open.stage().close();
                    }
                });
    }

    public void open(Kind kind, Settings settings) {
        if (open == null || !open.stage().isShowing()) {
            Stage stage = new Stage();
            WindowPlacement.over(home, stage, home.getHeight() + 400);
            stage.setMinWidth(Math.min(stage.getWidth(), 900));
            stage.setMinHeight(Math.min(stage.getHeight(), 560));
            open = new Open(stage, new GameWindow(stage, workspace, settings));
            open.window().offerCodeCell(codeCell);
        }
        open.window().resume(kind);
        open.stage().show();
        open.stage().setIconified(false);
        open.stage().toFront();
        open.stage().requestFocus();
    }

    public void apply(Settings settings) {
        if (open != null) {
            open.window().apply(settings);
        }
    }
}
