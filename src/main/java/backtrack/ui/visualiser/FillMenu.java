package backtrack.ui.visualiser;

import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.Shortcut;

import javafx.scene.control.MenuButton;
import javafx.scene.control.Tooltip;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Chooses one part of the visualiser to have all of its room. */
final class FillMenu extends MenuButton {
    enum Part {
        ALL("Everything together"),
        PICTURE("Only the picture"),
        TREE("Only the search tree"),
        STACK("Only the call stack"),
        CODE("Only the code"),
        OUTPUT("Only the output");

        private final String words;

        Part(String words) {
            this.words = words;
        }
    }

    /** The parts on offer are those that the run has when the menu opens. */
    FillMenu(Supplier<List<Part>> offered, Consumer<Part> chosen) {
        super("Fill");
        getStyleClass().addAll("quiet", "fill");
        setMinWidth(USE_PREF_SIZE);
        setTooltip(new Tooltip(Shortcut.FILL.tip()));
        for (Part part : Part.values()) {
            getItems().add(CommonControls.item(part.words, () -> chosen.accept(part)));
        }
        setOnShowing(
                _ -> {
                    List<Part> parts = offered.get();
                    for (Part part : Part.values()) {
                        getItems().get(part.ordinal()).setVisible(parts.contains(part));
                    }
                });
    }

    void show(Part part) {
        CommonControls.markIf(part != Part.ALL, this, "filling");
    }
}
