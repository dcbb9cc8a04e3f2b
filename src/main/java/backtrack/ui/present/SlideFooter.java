package backtrack.ui.present;

import static backtrack.ui.theme.CommonControls.label;
import static backtrack.ui.theme.CommonControls.rigid;
import static backtrack.ui.theme.CommonControls.showIf;

import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Shortcut;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;

import java.util.function.Consumer;

/** The foot of the screen: what the next press does, and the ways on for a mouse. */
final class SlideFooter extends HBox {
    private final Label section = label("", "muted");
    private final Label cue = rigid(label("", "cue"));
    private final Consumer<Shortcut> clicked;
    private final Button skip = button("Skip to the result", Shortcut.SKIP, "skip");
    private final Button next = button("Next slide ›", Shortcut.NEXT_SLIDE, "next-slide");
    private final Button leave = button("Leave", Shortcut.LEAVE, "leave");
    private final Button count = button("", Shortcut.OVERVIEW, "count");

    /** Each button does what its key does. */
    SlideFooter(Consumer<Shortcut> clicked) {
        this.clicked = clicked;
        getStyleClass().add("footer");
        Button previous = button("‹", Shortcut.PREVIOUS_SLIDE, "previous-slide");
        previous.setAccessibleText("The slide before");
        Button keys = button("Keys: F1", Shortcut.KEYS, "list-keys");
        getChildren()
                .addAll(
                        section,
                        CommonControls.gap(),
                        cue,
                        skip,
                        keys,
                        count,
                        previous,
                        next,
                        leave);
    }

    private Button button(String text, Shortcut does, String style) {
        Button button =
                rigid(CommonControls.button(text, () -> clicked.accept(does), "quiet", style));
        button.setFocusTraversable(false);
        button.setTooltip(new Tooltip(does.tip()));
        return button;
    }

    void show(SlideDeck deck, int step, String words, boolean animating) {
        int slides = deck.slides().size();
        section.setText(deck.slides().get(step).section());
        cue.setText(words);
        count.setText("Slide " + (step + 1) + " / " + slides);
        showIf(animating, skip);
        showIf(step + 1 < slides, next);
        showIf(step + 1 == slides, leave);
    }
}
