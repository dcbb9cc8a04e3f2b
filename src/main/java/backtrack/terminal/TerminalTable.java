package backtrack.terminal;

import backtrack.run.RecordedValueText;
import backtrack.run.table.TraceColumn.Kind;
import backtrack.run.table.TracePage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A page of the trace table as lines of text. The step's row has an arrow. */
record TerminalTable(TracePage page, TerminalStreams streams) {
    /** The lines that are not rows: the headings, their rule, and the note of earlier rows. */
    static final int HEADING_LINES = 3;

    /** The characters before the first column. */
    static final int MARGIN = 2;

    private static final String GAP = " ".repeat(TracePage.GAP);

    List<String> lines() {
        if (page.columns().isEmpty()) {
            return List.of(TracePage.NO_ROWS);
        }
        List<String> lines = new ArrayList<>();
        lines.add(
                streams.styled(
                        "1",
                        page.columns().stream()
                                .map(it -> fitted(it.heading(), it))
                                .collect(Collectors.joining(GAP, "  ", ""))
                                .stripTrailing()));
        lines.add(
                page.columns().stream()
                        .map(it -> "─".repeat(it.width()))
                        .collect(Collectors.joining(GAP, "  ", "")));
        if (page.hasEarlier()) {
            lines.add(streams.styled("2", "  … earlier rows"));
        }
        page.lines().forEach(line -> lines.add(row(line)));
        return lines;
    }

    private String row(TracePage.Line line) {
        List<String> cells = new ArrayList<>();
        for (int at = 0; at < line.cells().size(); at++) {
            TracePage.Cell cell = line.cells().get(at);
            TracePage.Column column = page.columns().get(at);
            String text = " ".repeat(cell.indent()) + cell.text();
            // Without colour, a reminder or a step that was taken back would pass for a change.
            boolean faint =
                    cell.ink() == TracePage.Ink.AHEAD
                            || (cell.ink() == TracePage.Ink.HELD && column.kind() == Kind.VARIABLE);
            String padded = fitted(faint && !streams.hasColour() ? "" : text, column);
            String style = faint ? "2" : cell.ink() == TracePage.Ink.LATEST ? "1" : "";
            cells.add(style.isEmpty() ? padded : streams.styled(style, padded));
        }
        return ((line.current() ? "▶ " : "  ") + String.join(GAP, cells)).stripTrailing();
    }

    private static String fitted(String text, TracePage.Column column) {
        String cut = text;
        if (text.codePointCount(0, text.length()) > column.width()) {
            cut = RecordedValueText.cutAt(text, text.offsetByCodePoints(0, column.width() - 1));
        }
        String padding = " ".repeat(Math.max(0, column.width() - SafeTerminalWriter.width(cut)));
        return column.kind() == Kind.LINE ? padding + cut : cut + padding;
    }
}
