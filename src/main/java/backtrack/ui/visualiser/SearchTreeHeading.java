package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.number;
import static backtrack.ui.theme.CommonControls.rigid;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.search.moves.MoveList;
import backtrack.search.playback.FoundSolutions;
import backtrack.search.playback.SearchScene;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Icon;
import backtrack.ui.theme.Shortcut;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;

/** The line under the search tree: its fold and its zoom, the counts, and Ask me. */
final class SearchTreeHeading extends HBox {
    private final Button fold =
            Icon.FOLD.labelled("TREE", () -> {}, "quiet", "eyebrow", "tree-toggle");
    private final Node out;
    private final Node in;
    private final Label counters = label("", "muted", "small", "counters");
    private final Button solutions;
    private boolean open = true;
    private boolean chosen;

    SearchTreeHeading(SearchTreeView tree, PlaybackTimer player, Runnable folded, Runnable listed) {
        solutions = rigid(CommonControls.button("", listed, "quiet", "small", "all-solutions"));
        solutions.setTooltip(new Tooltip(Shortcut.ALL_SOLUTIONS.tip()));
        getStyleClass().add("tree-heading");
        out = Icon.MINUS.button("Zoom out of the tree", () -> tree.zoomBy(-1));
        in = Icon.PLUS.button("Zoom into the tree", () -> tree.zoomBy(1));
        fold.setOnAction(
                _ -> {
                    chosen = true;
                    setOpen(!open);
                    folded.run();
                });
        CheckBox askMe = rigid(styled(new CheckBox("Ask me"), "ask-me"));
        askMe.setTooltip(new Tooltip("Stop before each placement, and ask for it"));
        askMe.setOnAction(_ -> player.askAlways(askMe.isSelected()));
        getChildren().addAll(fold, out, in, CommonControls.gap(), counters, solutions, askMe);
    }

    /** Opens or folds the tree, unless the viewer has chosen. */
    void suggest(boolean wanted) {
        if (!chosen && wanted != open) {
            setOpen(wanted);
        }
    }

    boolean isOpen() {
        return open;
    }

    private void setOpen(boolean wanted) {
        open = wanted;
        fold.setGraphic((open ? Icon.FOLD : Icon.OPEN).node());
    }

    /** The tree cannot be folded or opened while one part fills the pane. */
    void offerFold(boolean offered, boolean treeShown) {
        CommonControls.showIf(offered, fold);
        CommonControls.showIf(treeShown, out, in);
    }

    void show(SearchScene scene, FoundSolutions found) {
        MoveList.Counts counts = scene.counts();
        CommonControls.showIf(found.known() > 1, solutions);
        solutions.setText(scene.solved() ? found.place() : found.tally());
        counters.setText(
                number(counts.placed())
                        + " placed  ·  "
                        + number(counts.undone())
                        + " abandoned  ·"
                        + (found.known() > 1
                                ? ""
                                : "  " + number(counts.rejected()) + " rejected"));
    }
}
