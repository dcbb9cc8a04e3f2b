package backtrack.ui.prose;

import backtrack.lesson.Block;
import backtrack.lesson.TextSpan;
import backtrack.ui.theme.CommonControls;

import javafx.scene.Node;
import javafx.scene.layout.VBox;

import java.util.List;
import java.util.Set;

/** Blocks that would give a prediction away. While they wait, a line stands in their place. */
final class HeldBlocksView extends VBox {
    private final String cell;
    private final Node notice;
    private final Node content;
    private boolean waiting;

    HeldBlocksView(Block.Held held, ProseView prose) {
        cell = held.cell();
        getStyleClass().add("held");
        setMinWidth(0);
        notice =
                prose.words(
                        List.of(
                                TextSpan.of("More appears here once you have answered or skipped "),
                                new TextSpan("the prediction", Set.of(), "#" + cell, null),
                                TextSpan.of(".")),
                        "held-notice");
        content = prose.column(held.blocks());
        getChildren().addAll(notice, content);
    }

    String cell() {
        return cell;
    }

    boolean isWaiting() {
        return waiting;
    }

    void hold(boolean waits) {
        waiting = waits;
        CommonControls.showIf(waits, notice);
        CommonControls.showIf(!waits, content);
    }
}
