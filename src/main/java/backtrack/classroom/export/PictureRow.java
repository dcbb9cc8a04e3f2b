package backtrack.classroom.export;

import backtrack.drawing.Colour;
import backtrack.drawing.Drawing;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.TextStyle;

import java.util.ArrayList;
import java.util.List;

/** Pictures side by side, each over its caption: a filmstrip, or diagrams that belong together. */
final class PictureRow {
    /** A picture at a width, with its caption and perhaps a line of code. */
    record Panel(Drawing picture, double width, String caption, String code) {}

    /** In pixels. It is the width of a page's text. */
    static final int WIDTH = 720;

    static final int GAP = 16;
    private static final int TYPE = 11;
    private static final TextStyle CODE = TextStyle.code(9, Colour.MUTED);
    private static final int LEADING = 14;
    private static final int NARROWEST = 160;

    private PictureRow() {}

    /** One picture for each row, so that a page can end between two. */
    static List<Drawing> rows(List<Panel> panels) {
        List<Drawing> rows = new ArrayList<>();
        List<Panel> row = new ArrayList<>();
        for (Panel panel : panels) {
            if (!row.isEmpty() && width(row) + GAP + room(panel) > WIDTH + 1) {
                rows.add(draw(row));
                row.clear();
            }
            row.add(panel);
        }
        if (!row.isEmpty()) {
            rows.add(draw(row));
        }
        return rows;
    }

    private static double room(Panel panel) {
        return Math.max(panel.width(), panel.caption().isEmpty() ? 0 : NARROWEST);
    }

    private static double width(List<Panel> row) {
        return row.stream().mapToDouble(panel -> room(panel) + GAP).sum() - GAP;
    }

    private static double height(Panel panel) {
        return panel.picture().height() * panel.width() / panel.picture().width();
    }

    private static List<String> caption(Panel panel) {
        return ExportText.wrapped(panel.caption(), (int) (room(panel) / (TYPE * 0.56)));
    }

    private static List<String> code(Panel panel) {
        int columns = (int) (room(panel) / CODE.width("m"));
        return ExportText.wrapped(ExportText.shortened(panel.code(), 2 * columns), columns).stream()
                .map(line -> ExportText.shortened(line, columns))
                .toList();
    }

    private static Drawing draw(List<Panel> row) {
        double top = row.stream().mapToDouble(PictureRow::height).max().orElse(0);
        int lines =
                row.stream().mapToInt(it -> caption(it).size() + code(it).size()).max().orElse(0);
        DrawingBuilder picture = new DrawingBuilder();
        double x = 0;
        for (Panel panel : row) {
            picture.place(panel.picture(), x, 0, panel.width() / panel.picture().width());
            double y = top + 10;
            for (String line : caption(panel)) {
                picture.text(line, x + 2, y, TextStyle.prose(TYPE, Colour.TEXT));
                y += LEADING;
            }
            for (String line : code(panel)) {
                picture.text(line, x + 2, y, CODE);
                y += LEADING;
            }
            x += room(panel) + GAP;
        }
        return picture.build(width(row), top + 6 + lines * LEADING, "");
    }
}
