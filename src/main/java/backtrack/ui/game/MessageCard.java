package backtrack.ui.game;

import static backtrack.ui.theme.CommonControls.hbox;
import static backtrack.ui.theme.CommonControls.styled;

import backtrack.ui.theme.CommonControls;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The card on which the game talks to the player. It may offer one thing to do next. */
final class MessageCard extends VBox {
    private final Label heading = CommonControls.paragraph("", "heading");
    private final Label body = CommonControls.paragraph("", "body");
    private final Button offer = styled(new Button(), "accent", "offer");

    MessageCard() {
        offer.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(hbox("controls", heading, CommonControls.gap(), offer), body);
    }

    void show(MessageKind tone, String title, String text) {
        getStyleClass().setAll("message", CommonControls.styleOf(tone));
        heading.setText(title);
        body.setText(text);
        CommonControls.showIf(!text.isEmpty(), body);
        CommonControls.showIf(false, offer);
    }

    void offer(String name, Runnable action) {
        offer.setText(name);
        offer.setOnAction(_ -> action.run());
        CommonControls.showIf(true, offer);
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
