// Give each gauge its own count.
//
// A gauge is a Label that counts, and shows its name and its count, as in
// "Placed: 2". Each call of `add` should add one to that gauge alone.
//
// One gauge works. With two side by side, both names and numbers go wrong.

import javafx.scene.control.Label;

class SharedGauge {
    final Label label = new Label();
    private static String name;
    private static int count = 0;

    SharedGauge(String title) {
        name = title;
        draw();
    }

    void add() {
        count++;
        draw();
    }

    private void draw() {
        label.setText(name + ": " + count);
    }
}
