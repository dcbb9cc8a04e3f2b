package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.item;
import static backtrack.ui.theme.CommonControls.rigid;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.notebook.TeachingSolver;
import backtrack.search.moves.Search;
import backtrack.search.playback.JumpTarget;
import backtrack.search.playback.MarkedMoment;
import backtrack.search.playback.Playback;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Shortcut;

import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;

import java.util.List;

/** The menus above the board: where to jump, and what to compare with. */
final class VisualiserMenus extends HBox {
    private static final int LONGEST_NAME = 60;

    private final MenuButton jump = styled(new MenuButton("Jump"), "quiet", "jump");
    private final MenuButton compare = styled(new MenuButton("Compare"), "quiet", "compare");
    private final Visualiser visualiser;

    /** Each menu is filled as it opens, with what the run on show has to offer. */
    VisualiserMenus(Visualiser visualiser) {
        this.visualiser = visualiser;
        getStyleClass().add("menus");
        jump.setOnShowing(_ -> visualiser.player().playback().ifPresent(this::listJumps));
        compare.setOnShowing(_ -> visualiser.player().playback().ifPresent(this::listRivals));
        getChildren().addAll(rigid(jump), rigid(compare));
    }

    private void listJumps(Playback playback) {
        RunMarks marks = visualiser.marks;
        List<MenuItem> items = jump.getItems();
        items.clear();
        PositionField.wayBack(playback)
                .map(it -> item(Shortcut.UNDO_JUMP.tip(it), visualiser.player()::undoJump))
                .ifPresent(items::add);
        items.add(jump(Shortcut.NEXT_SOLUTION, new JumpTarget.NextSolution()));
        items.add(jump(Shortcut.NEXT_BACKTRACK, new JumpTarget.NextBacktrack()));
        items.add(jump(Shortcut.END_OF_CALL, new JumpTarget.EndOfCall()));
        String byNumber = "Go to a " + PositionField.unit(playback) + " by its number";
        items.add(item(Shortcut.GO_TO_MOVE.tip(byNumber), visualiser::askForMove));
        if (playback.search().isPresent()) {
            items.add(Shortcut.ALL_SOLUTIONS.item(visualiser::toggleSolutions));
            items.add(item(Shortcut.WHY_NOT.tip("Why not the earlier tries?"), visualiser::whyNot));
        }
        items.add(new SeparatorMenuItem());
        for (MarkedMoment mark : marks.all(playback)) {
            items.add(item(name(mark, playback), () -> marks.goTo(mark)));
            items.getLast().setMnemonicParsing(false);
        }
        String toggle =
                marks.ownHere(playback).isPresent() ? "Remove this mark" : "Mark this moment";
        items.add(item(Shortcut.MARK.tip(toggle), marks::toggle));
        items.add(new SeparatorMenuItem());
        items.add(ReadingMenu.note("Or click a line's number or the tree, or Shift+click a cell"));
    }

    private MenuItem jump(Shortcut key, JumpTarget target) {
        return key.item(() -> visualiser.jump(target));
    }

    private static String name(MarkedMoment mark, Playback playback) {
        int count = playback.moves().size() == 0 ? mark.steps() : mark.move();
        String name = mark.name();
        return CommonControls.number(count)
                + "  "
                + (name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME) + "…" : name);
    }

    private void listRivals(Playback playback) {
        List<MenuItem> items = compare.getItems();
        items.clear();
        if (playback.background().keepsVersions()) {
            String words = Shortcut.COMPARE.tip("With my previous version");
            items.add(item(words, visualiser.compare::withPrevious));
        }
        // The kit has solvers of its own only for its puzzles.
        if (playback.search().flatMap(Search::puzzle).isPresent()) {
            items.add(rival("With the kit's “rows”: top to bottom", TeachingSolver.ROWS));
            items.add(
                    rival("With the kit's “fewest”: fewest choices first", TeachingSolver.FEWEST));
        }
        items.add(item("With nothing", visualiser.compare::stop));
    }

    private MenuItem rival(String words, TeachingSolver solver) {
        return item(words, () -> visualiser.compare.with(solver));
    }

    void show(Playback playback) {
        CommonControls.showIf(
                playback.search()
                        .filter(
                                it ->
                                        it.puzzle().isPresent()
                                                || playback.background().keepsVersions())
                        .isPresent(),
                compare);
    }
}
