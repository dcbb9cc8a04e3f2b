package backtrack.drawing.table;

import backtrack.drawing.Area;
import backtrack.drawing.Colour;
import backtrack.drawing.Drawing;
import backtrack.drawing.DrawingBuilder;
import backtrack.drawing.ShapeStyle;
import backtrack.drawing.TextStyle;
import backtrack.run.table.TraceColumn.Kind;
import backtrack.run.table.TracePage;
import backtrack.run.table.TraceTable;

import java.util.Optional;

/**
 * A page of the trace table, on ruled lines. A row's click target has the row's place on the page.
 */
public final class TraceTableDrawing {
    public static final double ROW = 22;

    private static final double HEADER = 26;
    private static final TextStyle CODE = TextStyle.code(12.5, Colour.TEXT);
    private static final double CHARACTER = CODE.width("0");
    private static final double PADDING = TracePage.GAP * CHARACTER / 2;
    private static final ShapeStyle RULE = ShapeStyle.stroked(Colour.FAINT_LINE, 1);

    private final TracePage page;
    private final DrawingBuilder out = new DrawingBuilder();
    private final double width;
    private final double height;

    private TraceTableDrawing(TracePage page) {
        this.page = page;
        width = page.columns().stream().mapToDouble(TraceTableDrawing::width).sum();
        height = HEADER + ROW * page.lines().size();
    }

    /** The page at a step that suits so many pixels. */
    public static TracePage page(TraceTable table, int step, double width, double height) {
        return table.page(
                step,
                Math.max(1, (int) ((height - HEADER - 1) / ROW)),
                (int) ((width - 1) / CHARACTER));
    }

    /** The height that has room for so many rows. */
    public static double heightOf(int rows) {
        return HEADER + 1 + ROW * rows;
    }

    /** Draws a page, with a ring round the line that the keyboard is on, or for -1 with none. */
    public static Drawing of(TracePage page, int selected) {
        if (page.columns().isEmpty()) {
            String words = TracePage.NO_ROWS;
            TextStyle style = TextStyle.prose(13, Colour.MUTED);
            return new DrawingBuilder()
                    .text(words, 0, ROW / 2, style)
                    .build(style.width(words), ROW, words);
        }
        return new TraceTableDrawing(page).draw(selected);
    }

    /** The columns that were written last, for a table that is wider than its room. */
    public static Optional<Area> latestColumns(TracePage page) {
        Area found = null;
        double x = 0;
        for (int at = 0; at < page.columns().size(); at++) {
            double width = width(page.columns().get(at));
            for (TracePage.Line line : page.lines()) {
                if (line.cells().get(at).ink() == TracePage.Ink.LATEST) {
                    double left = found == null ? x : found.x();
                    found = new Area(left, 0, x + width - left, HEADER);
                }
            }
            x += width;
        }
        return Optional.ofNullable(found);
    }

    private static double width(TracePage.Column column) {
        return Math.ceil((column.width() + TracePage.GAP) * CHARACTER - 0.5);
    }

    private Area line(int number) {
        return new Area(0.5, 0.5 + HEADER + ROW * number, width, ROW);
    }

    private Drawing draw(int selected) {
        out.box(new Area(0.5, 0.5, width, HEADER), 0, ShapeStyle.filled(Colour.PLAIN_FILL));
        for (int at = 0; at < page.lines().size(); at++) {
            TracePage.Line line = page.lines().get(at);
            if (line.current()) {
                out.box(line(at), 0, ShapeStyle.filled(Colour.HIGHLIGHT_FILL));
            }
            out.line(0.5, line(at).y(), 0.5 + width, line(at).y(), RULE);
            out.target(line(at), at, (line.row().code() + "\n" + line.sentence()).strip());
        }
        double x = 0.5;
        for (int at = 0; at < page.columns().size(); at++) {
            column(at, x);
            x += width(page.columns().get(at));
        }
        out.box(new Area(0.5, 0.5, width, height), 0, RULE);
        if (page.hasEarlier()) {
            ShapeStyle torn = ShapeStyle.stroked(Colour.LINE, 1.5).dashed(3, 4);
            out.line(0.5, 0.5 + HEADER, 0.5 + width, 0.5 + HEADER, torn);
        }
        String description = page.description();
        if (selected >= 0 && selected < page.lines().size()) {
            TracePage.Line line = page.lines().get(selected);
            out.box(line(selected).grown(-1), 3, ShapeStyle.stroked(Colour.ACCENT, 2));
            description =
                    line.sentence().isEmpty()
                            ? "Line " + line.row().place() + ", still to run."
                            : line.sentence();
        }
        return out.build(width + 1, height + 1, description);
    }

    private void column(int number, double left) {
        TracePage.Column column = page.columns().get(number);
        if (number > 0 && column.kind() != Kind.OUTCOME) {
            out.line(left, 0.5, left, 0.5 + height, RULE);
        }
        TextStyle heading =
                column.kind() == Kind.VARIABLE
                        ? CODE.bolded()
                        : TextStyle.prose(11.5, Colour.MUTED).bolded();
        double room = width(column) - PADDING * 1.5;
        out.text(
                heading.shortened(column.heading(), room), left + PADDING, HEADER / 2 + 1, heading);
        for (int at = 0; at < page.lines().size(); at++) {
            TracePage.Cell cell = page.lines().get(at).cells().get(number);
            Area line = line(at);
            TextStyle style = style(column.kind(), cell);
            double indent = cell.indent() * CHARACTER;
            String text = style.shortened(cell.text(), Math.max(2 * CHARACTER, room - indent));
            if (column.kind() == Kind.LINE) {
                out.text(
                        text, left + width(column) - PADDING, line.centreY(), style.rightAligned());
            } else {
                out.text(text, left + PADDING + indent, line.centreY(), style);
            }
        }
    }

    private static TextStyle style(Kind kind, TracePage.Cell cell) {
        Colour colour =
                kind != Kind.OUTCOME
                        ? Colour.TEXT
                        : switch (cell.text()) {
                            case "true" -> Colour.GOOD;
                            case "false" -> Colour.BAD;
                            default -> Colour.TEXT;
                        };
        return switch (cell.ink()) {
            case WRITTEN -> CODE.coloured(colour);
            case LATEST -> CODE.coloured(kind == Kind.VARIABLE ? Colour.ACCENT : colour).bolded();
            case HELD, AHEAD -> CODE.coloured(Colour.MUTED);
        };
    }
}
