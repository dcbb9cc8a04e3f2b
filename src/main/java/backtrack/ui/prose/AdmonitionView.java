package backtrack.ui.prose;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.lesson.Block;
import backtrack.lesson.TextSpan;
import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.KeyboardShortcuts;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

import org.jspecify.annotations.Nullable;

import java.util.List;

/** An admonition, a sidebar or an example. A folded one builds its content when first opened. */
final class AdmonitionView extends VBox {
    private final Block.Box box;
    private final ProseView prose;
    private final @Nullable ToggleButton toggle;
    private @Nullable Node content;

    AdmonitionView(Block.Box box, ProseView prose) {
        this.box = box;
        this.prose = prose;
        getStyleClass().addAll("prose-box", "kind-" + CommonControls.styleOf(box.kind()));
        setMinWidth(0);
        if (!box.kind().label().isEmpty()) {
            getChildren().add(styled(new Label(box.kind().label(), icon(box.kind())), "box-label"));
        }
        if (box.folded() || box.kind() == Block.Box.Kind.REVEAL) {
            toggle = toggle(box);
            toggle.selectedProperty().addListener((_, _, open) -> show(open));
            getChildren().add(toggle);
        } else {
            toggle = null;
            if (!box.title().isEmpty()) {
                getChildren().add(prose.words(box.title(), "box-title"));
            }
        }
        if (!box.folded()) {
            open();
        } else if (!Block.cellsIn(box.blocks()).isEmpty()) {
            // A cell takes part in the lesson even while it is out of sight.
            show(false);
        }
    }

    List<Block> blocks() {
        return box.blocks();
    }

    boolean isUnfolded() {
        return toggle != null && toggle.isSelected();
    }

    void open() {
        if (toggle != null) {
            toggle.setSelected(true);
        }
        show(true);
    }

    private void show(boolean open) {
        if (content == null) {
            content = prose.column(box.blocks());
            getChildren().add(content);
        }
        CommonControls.showIf(open, content);
    }

    private static ToggleButton toggle(Block.Box box) {
        String title = TextSpan.textOf(box.title());
        String fallback = box.kind() == Block.Box.Kind.TEACHER ? "Show the notes" : "Show";
        ToggleButton toggle =
                new ToggleButton(
                        title.isEmpty() ? fallback : title, styled(new Region(), "chevron"));
        toggle.getStyleClass().setAll("reveal");
        toggle.setMnemonicParsing(false);
        toggle.setWrapText(true);
        toggle.setMinHeight(USE_PREF_SIZE);
        // The same keys as a link, on every system.
        toggle.addEventFilter(KeyEvent.KEY_PRESSED, KeyboardShortcuts.onEnterOrSpace(toggle::fire));
        return toggle;
    }

    private static @Nullable Node icon(Block.Box.Kind kind) {
        return switch (kind) {
            case NOTE, TIP, IMPORTANT, WARNING, CAUTION -> styled(new Region(), "box-icon");
            default -> null;
        };
    }
}
