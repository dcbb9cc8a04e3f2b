package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.item;
import static backtrack.ui.theme.CommonControls.rigid;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.notebook.TeachingSolver;
import backtrack.search.playback.JumpTarget;
import backtrack.search.playback.Playback;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Shortcut;

import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;

import java.util.Optional;
import java.util.function.Consumer;

/** The menus above the board: where to jump, and what to compare with. */
final class VisualiserMenus extends HBox {
    private final MenuButton jump = styled(new MenuButton("Jump"), "quiet", "jump");
    private final MenuButton compare = styled(new MenuButton("Compare"), "quiet", "compare");

    VisualiserMenus(Consumer<JumpTarget> jumped, Consumer<Optional<TeachingSolver>> compared) {
        getStyleClass().add("menus");
        MenuItem hint = ReadingMenu.note("Or click a line's number (F4), a cell or a node");
        add(jump, Shortcut.NEXT_SOLUTION.tip(), new JumpTarget.NextSolution(), jumped);
        add(jump, Shortcut.NEXT_BACKTRACK.tip(), new JumpTarget.NextBacktrack(), jumped);
        add(jump, Shortcut.END_OF_CALL.tip(), new JumpTarget.EndOfCall(), jumped);
        jump.getItems().addAll(new SeparatorMenuItem(), hint);
        add(
                compare,
                "With the kit's “rows”: top to bottom",
                Optional.of(TeachingSolver.ROWS),
                compared);
        add(
                compare,
                "With the kit's “fewest”: fewest choices first",
                Optional.of(TeachingSolver.FEWEST),
                compared);
        add(compare, "With nothing", Optional.empty(), compared);
        getChildren().addAll(rigid(jump), rigid(compare));
    }

    private static <T> void add(MenuButton menu, String text, T choice, Consumer<T> chosen) {
        menu.getItems().add(item(text, () -> chosen.accept(choice)));
    }

    void show(Playback playback) {
        // The kit has solvers to compare with only for its puzzles.
        CommonControls.showIf(
                playback.analysis().choices().isDone() && !playback.analysis().puzzles().isEmpty(),
                compare);
    }
}
