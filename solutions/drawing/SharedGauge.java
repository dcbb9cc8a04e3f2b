import javafx.scene.control.Label;

class SharedGauge {
    final Label label = new Label();
    private final String name;
    private int count = 0;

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
