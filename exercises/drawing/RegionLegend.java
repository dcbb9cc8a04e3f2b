// Finish a class that lists the regions of a Queens board.
//
// The constructor should fill `pane` with one Label for each region, with the text
// "A", "B" and so on, in that order. A board with five rows has five regions.
//
// `draw` gets a column for each of the first rows. It makes the Label of each region
// with a queen say, for example, "B: done". Every other Label says only its letter.

import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

import java.util.List;

class RegionLegend {
    final VBox pane = new VBox(4);

    // TODO: add the fields that you need.

    RegionLegend(String[] regions) {
        // TODO: make the Labels, and add them to the children of `pane`.
    }

    void draw(List<Integer> queens) {
        // TODO: set the text of every Label.
    }
}
