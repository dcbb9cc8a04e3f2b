package backtrack.ui.maths;

import static backtrack.ui.theme.CommonControls.styled;
import static backtrack.ui.theme.CommonControls.vbox;

import backtrack.ui.theme.CommonControls;
import backtrack.ui.theme.KeyboardScrollPane;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;

/** A picture with a sentence under it, beside a question, its answer and the controls. */
abstract class MathsPage extends BorderPane {
    private final Label caption = CommonControls.paragraph("", "maths-caption");

    final void lay(Node picture, String question, Node... notes) {
        VBox side = vbox("notes", CommonControls.paragraph(question, "question"));
        side.getChildren().addAll(notes);
        setLeft(styled(new KeyboardScrollPane(side), "notes-scroll"));
        caption.setMaxWidth(Double.MAX_VALUE);
        setCenter(new BorderPane(picture, null, null, caption, null));
    }

    /** Says what the picture shows now, to the eye and to a screen reader. */
    final void say(String sentence, Node picture) {
        caption.setText(sentence);
        picture.setAccessibleText(sentence);
    }
}
