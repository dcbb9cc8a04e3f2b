package backtrack.ui.game;

import javafx.scene.layout.VBox;

/** The mouse, keys and controls with which one kind of move is made on a page's board. */
abstract class MoveControls extends VBox {
    final GamePage page;

    MoveControls(GamePage page) {
        this.page = page;
        getStyleClass().add("tools");
    }

    /** Brings the controls up to date with the page's game. */
    void refresh() {}

    /** How to use them, for someone who has not before. */
    abstract String advice();
}
