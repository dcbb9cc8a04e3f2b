package backtrack.ui.game;

import static backtrack.ui.theme.Parts.styled;

import backtrack.ui.theme.Parts;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The card on which the game talks to the player. It may offer one thing to do next. */
final class Message extends VBox {
    private final Label heading = Parts.paragraph("", "heading");
    private final Label body = Parts.paragraph("", "body");
    private final Button offer = styled(new Button(), "accent", "offer");

    Message() {
        offer.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(styled(new HBox(heading, Parts.gap(), offer), "controls"), body);
    }

    void show(Tone tone, String title, String text) {
        getStyleClass().setAll("message", Parts.styleOf(tone));
        heading.setText(title);
        body.setText(text);
        Parts.showIf(!text.isEmpty(), body);
        Parts.showIf(false, offer);
    }

    void offer(String name, Runnable action) {
        offer.setText(name);
        offer.setOnAction(_ -> action.run());
        Parts.showIf(true, offer);
    }

    /** Takes up the offer, and says whether there was one. */
    boolean accept() {
        boolean offered = offer.isVisible();
        if (offered) {
            offer.fire();
        }
        return offered;
    }

    String words() {
        return heading.getText() + ". " + body.getText();
    }
}
