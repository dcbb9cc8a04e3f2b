import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

import java.util.List;

class RegionLegend {
    final VBox pane = new VBox(4);
    private final String[] regions;
    private final Label[] labels;

    RegionLegend(String[] regions) {
        this.regions = regions;
        labels = new Label[regions.length];
        for (int i = 0; i < labels.length; i++) {
            labels[i] = new Label();
            pane.getChildren().add(labels[i]);
        }
        draw(List.of());
    }

    void draw(List<Integer> queens) {
        for (int i = 0; i < labels.length; i++) labels[i].setText("" + (char) ('A' + i));
        for (int row = 0; row < queens.size(); row++) {
            char letter = regions[row].charAt(queens.get(row));
            labels[letter - 'A'].setText(letter + ": done");
        }
    }
}
