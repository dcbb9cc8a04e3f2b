// Make a gauge that follows a Queens search as it plays.
//
// The property `placed` is how many queens are on the board. It goes up and down as
// the animation plays, and other code sets it. Make the gauge follow it:
//
//   - `count` says, for example, "3 of 8 queens".
//   - `best` says "Deepest: 5", with the most queens there have been so far.
//
// Both must be right from the start, when there may be queens on the board already.

import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

class QueensGauge {
    final Label count = new Label();
    final Label best = new Label();
    final HBox page = new HBox(16, count, best);

    QueensGauge(IntegerProperty placed, int size) {
        // TODO: bind, or listen. Add any fields and methods that you need.
    }
}
