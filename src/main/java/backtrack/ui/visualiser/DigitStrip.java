package backtrack.ui.visualiser;

import backtrack.puzzle.Sudoku;
import backtrack.search.moves.SearchMove;
import backtrack.search.playback.PuzzleScene;
import backtrack.ui.theme.CommonControls;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

import java.util.Optional;

/** The digits for a Sudoku's current cell, crossed off from left to right as they are tried. */
final class DigitStrip extends HBox {
    private static final int MOST_DIGITS = 9;

    private final WhyNotAnswers whyNot;

    DigitStrip(WhyNotAnswers whyNot) {
        this.whyNot = whyNot;
        setOnMouseExited(_ -> whyNot.point(_ -> Optional.empty()));
        setOnMouseClicked(_ -> whyNot.keep());
        getStyleClass().add("digits");
        setMinWidth(USE_PREF_SIZE);
    }

    void show(PuzzleScene scene) {
        int size = scene.puzzle() instanceof Sudoku sudoku ? sudoku.symbols() : 0;
        SearchMove move = scene.move();
        CommonControls.showIf(size > 0 && size <= MOST_DIGITS, this);
        setVisible(isManaged() && move != null);
        if (!isVisible() || move == null) {
            return;
        }
        while (getChildren().size() < size) {
            int digit = getChildren().size() + 1;
            Label label = new Label(String.valueOf(digit));
            label.setOnMouseEntered(_ -> whyNot.point(it -> it.of(digit)));
            getChildren().add(label);
        }
        getChildren().remove(size, getChildren().size());
        for (int digit = 1; digit <= size; digit++) {
            int wanted = digit;
            String state =
                    digit == move.piece()
                            ? CommonControls.styleOf(move.kind())
                            : scene.tried().stream().anyMatch(it -> it.piece() == wanted)
                                    ? "tried"
                                    : "untried";
            Node label = getChildren().get(digit - 1);
            if (!label.getStyleClass().contains(state)) {
                label.getStyleClass().setAll("label", "mono", state);
            }
        }
    }
}
