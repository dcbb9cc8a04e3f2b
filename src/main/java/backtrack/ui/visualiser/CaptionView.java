package backtrack.ui.visualiser;

import static backtrack.ui.theme.CommonControls.styled;

import backtrack.search.playback.AnimationFrame;
import backtrack.search.playback.PuzzleScene;
import backtrack.ui.theme.CommonControls;

import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Under the board: the sentence for this step, and a Sudoku's tried digits. */
final class CaptionView extends HBox {
    private static final int LONG = 84;

    private final Text lead = styled(new Text(), "lead");
    private final Text point = styled(new Text(), "point");
    private final TextFlow caption = styled(new TextFlow(lead, point), "caption");
    private final DigitStrip digits;

    CaptionView(WhyNotAnswers whyNot) {
        digits = new DigitStrip(whyNot);
        caption.setPrefWidth(0);
        caption.setMinWidth(0);
        HBox.setHgrow(caption, Priority.ALWAYS);
        getChildren().addAll(caption, digits);
    }

    /** An answer about an earlier try is set apart from the story of the run. */
    void show(AnimationFrame frame, boolean isAnswer) {
        CommonControls.markIf(isAnswer, this, "why-not");
        say(frame.caption());
        if (frame.scene() instanceof PuzzleScene board) {
            digits.show(board);
        } else {
            CommonControls.showIf(false, digits);
        }
    }

    void say(AnimationFrame.Caption said) {
        lead.setText(said.lead());
        point.setText(said.point());
        CommonControls.markIf(said.text().length() > LONG, caption, "long");
        for (AnimationFrame.Caption.Tone tone : AnimationFrame.Caption.Tone.values()) {
            CommonControls.markIf(tone == said.tone(), point, CommonControls.styleOf(tone));
        }
    }
}
