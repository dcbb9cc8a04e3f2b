import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

class QueensGauge {
    final Label count = new Label();
    final Label best = new Label();
    final HBox page = new HBox(16, count, best);
    final IntegerProperty deepest = new SimpleIntegerProperty();

    QueensGauge(IntegerProperty placed, int size) {
        count.textProperty().bind(placed.asString("%d of " + size + " queens"));
        best.textProperty().bind(deepest.asString("Deepest: %d"));
        deepest.set(placed.get());
        placed.addListener((property, old, now) -> reach(placed.get()));
    }

    void reach(int depth) {
        if (depth > deepest.get()) deepest.set(depth);
    }
}
