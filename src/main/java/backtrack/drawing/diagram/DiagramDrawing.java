package backtrack.drawing.diagram;

import backtrack.drawing.Drawing;
import backtrack.lesson.diagram.DiagramContent;
import backtrack.lesson.diagram.DiagramDescription;

/** A lesson's diagram as a picture, for the window, the site and the PDF. */
public final class DiagramDrawing {
    private DiagramDrawing() {}

    public static Drawing of(DiagramContent content) {
        String description = DiagramDescription.of(content);
        return switch (content) {
            case DiagramContent.Grid grid -> new BoardDiagramLayout(grid).drawing(description);
            case DiagramContent.Tree tree -> new TreeDiagramLayout(tree).drawing(description);
            case DiagramContent.Boxes boxes -> new BoxDiagramLayout(boxes).drawing(description);
        };
    }
}
