package backtrack.run.table;

import java.util.List;

/**
 * The part of the trace table that is in view at a step, cut to fit. The window, the exports and
 * the terminal all show this.
 *
 * @param hasEarlier whether there are rows above it
 */
public record TracePage(List<Column> columns, List<Line> lines, boolean hasEarlier) {
    /** The characters between the texts of two columns. */
    public static final int GAP = 2;

    /** What to say of a page that has no columns. */
    public static final String NO_ROWS = "No line of this run changes, decides or prints anything.";

    /** A column, whose width is in characters. */
    public record Column(TraceColumn.Kind kind, String heading, int width) {}

    /**
     * A row, with a cell for each column.
     *
     * @param current whether the step is in it
     * @param sentence what has been written in it, in words
     */
    public record Line(TraceRow row, List<Cell> cells, boolean current, String sentence) {}

    /** A cell, whose text is set in by a character for each call that waits. */
    public record Cell(String text, String brief, int indent, Ink ink) {
        static final Cell BLANK = new Cell("", 0, Ink.WRITTEN);

        Cell(String text, int indent, Ink ink) {
            this(text, text, indent, ink);
        }

        /** Cutting the end off a text could hide the very part that changed. */
        Cell within(int room) {
            return width() > room ? new Cell(brief, indent, ink) : this;
        }

        int width() {
            return indent + text.length();
        }
    }

    /** How a cell stands to the step. */
    public enum Ink {
        WRITTEN,
        /** Written last. */
        LATEST,
        /** Not changed by this row, but repeated to remind the reader. */
        HELD,
        /** Seen before, and since then stepped back over. */
        AHEAD
    }

    /** What a screen reader says: the row that was written last. */
    public String description() {
        return lines.reversed().stream()
                .map(Line::sentence)
                .filter(it -> !it.isEmpty())
                .findFirst()
                .map(it -> "Trace table. " + it)
                .orElse("Trace table. Nothing has changed yet.");
    }
}
