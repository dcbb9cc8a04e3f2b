package backtrack.classroom.export;

import backtrack.drawing.Drawing;
import backtrack.drawing.SvgPainter;

import java.io.Serializable;

/** A drawing that has been painted, with its width in pixels. */
record SvgPicture(String markup, double width) implements Serializable {
    static SvgPicture of(Drawing drawing) {
        return new SvgPicture(SvgPainter.paint(drawing), drawing.width());
    }
}
