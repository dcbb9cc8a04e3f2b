package backtrack.ui.present;

import static backtrack.ui.theme.CommonControls.button;
import static backtrack.ui.theme.CommonControls.label;

import backtrack.ui.theme.CommonControls;

import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

import java.util.function.IntConsumer;

/** Every slide by its number and first words, under its section. A click or Enter goes there. */
final class SlideOverview extends ScrollPane {
    private final VBox sections = CommonControls.vbox("sections");

    SlideOverview(SlideDeck deck, int current, IntConsumer chosen) {
        getStyleClass().addAll("overview", "key-list");
        setContent(sections);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        FlowPane row = new FlowPane();
        for (int at = 0; at < deck.slides().size(); at++) {
            String section = deck.slides().get(at).section();
            if (at == 0 || !section.equals(deck.slides().get(at - 1).section())) {
                row = new FlowPane();
                sections.getChildren().addAll(label(section, "section-name"), row);
            }
            int step = at;
            Button tile =
                    button(
                            (at + 1) + "  " + deck.nameOf(at),
                            () -> chosen.accept(step),
                            "slide-tile");
            tile.setId("slide-" + (at + 1));
            tile.setMnemonicParsing(false);
            CommonControls.markIf(deck.slides().get(at).cell().isPresent(), tile, "has-cell");
            CommonControls.markIf(at == current, tile, "accent");
            tile.focusedProperty().subscribe((_, focused) -> reveal(tile, focused));
            row.getChildren().add(tile);
            if (at == current) {
                // It can take the keyboard only once it is on the screen.
                Platform.runLater(tile::requestFocus);
            }
        }
    }

    private void reveal(Node tile, boolean wanted) {
        double room = getViewportBounds().getHeight();
        double hidden = sections.getHeight() - room;
        Bounds at = sections.sceneToLocal(tile.localToScene(tile.getLayoutBounds()));
        double top = getVvalue() * hidden;
        if (wanted && hidden > 0 && (at.getMinY() < top || at.getMaxY() > top + room)) {
            setVvalue(Math.clamp((at.getCenterY() - room / 2) / hidden, 0, 1));
        }
    }
}
