import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

import support.Example;
import support.Screen;

import java.util.List;

@ExtendWith(Screen.class)
class SharedGaugeTest {
    @Test
    void oneGaugeCounts() {
        Example example = Example.of("Make the gauge Placed, and add to it twice.");
        SharedGauge placed = example.run(() -> new SharedGauge("Placed"));
        Screen.show(placed.label);
        example.perform(() -> placed.add());
        example.perform(() -> placed.add());
        example.expect("the label says", "Placed: 2", placed.label.getText());
    }

    @Test
    void aNewGaugeStartsAtZero() {
        Example example = Example.of("Add to the gauge Placed. Then make the gauge Undone.");
        example.perform(() -> new SharedGauge("Placed").add());
        SharedGauge undone = example.run(() -> new SharedGauge("Undone"));
        example.expect("the new label says", "Undone: 0", undone.label.getText());
    }

    @Test
    void twoGaugesCountApart() {
        Example example = Example.of("Make two gauges. Add to Placed, Undone, and Placed again.");
        SharedGauge placed = example.run(() -> new SharedGauge("Placed"));
        SharedGauge undone = example.run(() -> new SharedGauge("Undone"));
        for (SharedGauge gauge : List.of(placed, undone, placed))
            example.perform(() -> gauge.add());
        example.expect("the first label says", "Placed: 2", placed.label.getText());
        example.expect("the second label says", "Undone: 1", undone.label.getText());
    }
}
